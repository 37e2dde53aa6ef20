"""The bundled font's ASCII is put together from remembered pairs, which must give what HarfBuzz does."""

import random

import pytest

from glazier.core.style import Style
from glazier.text.catalog import Catalog
from glazier.text.font_set import FontProperties, FontSet
from glazier.text.pairs import LONGEST
from glazier.text.paragraph import Paragraph

ASCII = [chr(code) for code in range(32, 127)]


def font_set(size, weight, italic, tabular):
    properties = FontProperties(Style().font_family, size, weight, italic, 1.2, 0.0, tabular, False, "en")
    return FontSet(properties, Catalog(), None)


@pytest.mark.parametrize("look", [(14, 400, False, False), (13.3, 700, True, False), (20, 550, False, True)])
def test_text_from_pairs_is_what_shaping_gives(look):
    remembering, shaping = font_set(*look), font_set(*look)
    shaping.pairs = None
    for first in ASCII:
        Paragraph("".join(first + second for second in ASCII) + first, remembering)
    pick = random.Random(1)
    texts = ["", "office -> 2x3 != 1/2", "AVATAR, L'To.", "1st (A) ==> www"]
    texts += ["".join(pick.choices(ASCII, k=pick.randrange(LONGEST))) for _ in range(200)]
    for text in texts:
        assert remembering.pairs.recall(text) is not None
        made, wanted = Paragraph(text, remembering), Paragraph(text, shaping)
        assert (made.glyphs, made.edges, made.clusters) == (wanted.glyphs, wanted.edges, wanted.clusters)
        assert not wanted.offsets
