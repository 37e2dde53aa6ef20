"""`ui.fonts`: the font files, inline icons and text effects that a game adds."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from glazier import checks
from glazier.images.icon import Icon
from glazier.images.texture import Texture, TextureSource, as_texture
from glazier.text import system_fonts
from glazier.text.catalog import Catalog
from glazier.text.effects import GlyphEffect
from glazier.text.faces import PRINTABLE_ASCII, Face, read_faces
from glazier.text.markup import RESERVED_TAGS, TAG_NAME, Vocabulary


class Fonts:
    """Registers fonts, icons and effects. Text that is already shown takes them up on the next frame."""

    def __init__(self, catalog: Catalog, vocabulary: Vocabulary, on_changed: Callable[[], None]) -> None:
        self._catalog = catalog
        self._vocabulary = vocabulary
        self._on_changed = on_changed

    def register(self, path: str | os.PathLike[str], family: str | None = None) -> str:
        """Add a TTF, OTF or TTC file, or a BMFont's .fnt or .xml, and return the name to give `font_family`.

        That is `family`, or else the file's own. Register a family's bold and italic files under the same
        name. A registered font also supplies characters that other fonts lack, ahead of the system's.
        Raises `AssetError` for a file that is missing, cut short or no font.
        """
        file = Path(path)
        if file.suffix.lower() not in (".fnt", ".xml", ".txt"):
            return self._add(read_faces(file), family, file)
        from glazier.text.bitmap_files import read_bmfont

        return self._add([read_bmfont(file)], family, file)

    def register_grid(
        self,
        path: Texture | TextureSource,
        cell_size: Sequence[int],
        characters: str = PRINTABLE_ASCII,
        *,
        family: str | None = None,
        proportional: bool = False,
    ) -> str:
        """Add a picture of equal cells as a font, and return the name to give `font_family`.

        `path` may be any source of a picture, such as an array. One that is no file needs a `family`.
        `characters` fill the cells row by row, and a line break starts the next row. The font's own size is
        the cell's height. With `proportional`, each character is as wide as its ink and one pixel more.
        """
        from glazier.text.bitmap_files import read_grid

        owner = "fonts.register_grid"
        checks.named(owner, "cell_size", checks.pair, cell_size)
        width, height = (checks.named(owner, "cell_size", checks.count, side) for side in cell_size)
        if not checks.named(owner, "characters", checks.text, characters).strip():
            raise ValueError(f"{owner}.characters: expected the characters in the picture, in order.")
        name = os.fspath(path) if isinstance(path, str | os.PathLike) else family
        if name is None:
            raise ValueError(f"{owner}.family: a picture that is no file needs a name for its font.")
        pixels = as_texture(path).pixels
        if pixels is None:
            raise TypeError(
                f"{owner}: expected a file, an array or a Pillow image, not {type(path).__name__}"
            )
        face = read_grid(pixels.copy(), name, characters.strip("\r\n"), (width, height), proportional)
        return self._add([face], family, Path(name))

    def preload(self) -> None:
        """Index the system's fonts and get ready for emoji now, as on a loading screen."""
        for step in preparations(self._catalog):
            step()

    def register_effect(self, name: str, effect: GlyphEffect) -> None:
        """Let rich text use `<name>` and `<name=2>`. `effect` gets each `TextGlyph` on every frame."""
        if not isinstance(name, str) or not re.fullmatch(TAG_NAME, name):
            raise ValueError(f"An effect's name is a letter and then letters, digits, _ or -, not {name!r}.")
        if name.lower() in RESERVED_TAGS:
            raise ValueError(f"<{name}> is a tag already. Give the effect another name.")
        self._vocabulary.effects[name.lower()] = checks.named(
            "fonts", "register_effect", checks.function, effect
        )
        self._on_changed()

    def register_icon(self, name: str, icon: Icon | Texture) -> None:
        """Let rich text show `<icon=name>`. An `Icon` takes the text's colour; a `Texture` keeps its own."""
        if not isinstance(name, str) or not re.fullmatch(r"[\w.:-]+", name):
            raise ValueError(f"An icon's name is letters, digits and any of _ . : -, not {name!r}.")
        if not isinstance(icon, Icon | Texture):
            raise TypeError(f"An inline icon is an Icon or a Texture, not {type(icon).__name__}.")
        if isinstance(icon, Icon):
            icon.validate()
        else:
            icon.watchers[self] = Fonts._texture_changed
        self._vocabulary.icons[name.lower()] = icon
        self._on_changed()

    def _texture_changed(self) -> None:
        self._on_changed()

    def _add(self, faces: list[Face], family: str | None, file: Path) -> str:
        if family is not None:  # a collection may hold several families, and one name can mean only one
            if not (isinstance(family, str) and family.strip()):
                raise ValueError(f"A font's family is a name, not {family!r}.")
            named = [face for face in faces if face.family.lower() == family.strip().lower()]
            faces = named or [face for face in faces if face.family == faces[0].family]
        names = [(family or face.family.strip() or file.stem).strip() for face in faces]
        registered, added = self._catalog.registered, set()
        for name, face in zip(map(str.lower, names), faces, strict=True):
            others = registered.get(name, [])
            if not any(other in added and other.has_style_of(face) for other in others):
                registered[name] = [*(other for other in others if not other.has_style_of(face)), face]
                added.add(face)
        self._on_changed()
        return names[0]


def preparations(catalog: Catalog) -> list[Callable[[], object]]:
    """What the first emoji would otherwise wait for, in steps."""
    return [
        system_fonts.find_more,
        lambda: next(catalog.covering("😀", 400, False), None),
        partial(import_module, "PIL.Image"),
        partial(import_module, "PIL.PngImagePlugin"),
    ]
