"""`ui.fonts`: the font files and inline icons that a game adds."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from glazier.text.catalog import Catalog
from glazier.text.faces import read_faces

if TYPE_CHECKING:
    from glazier.images.icon import Icon
    from glazier.images.texture import Texture


class Fonts:
    """Registers fonts and icons. Text that is already shown takes them up on the next frame."""

    def __init__(
        self, catalog: Catalog, icons: dict[str, Icon | Texture], on_changed: Callable[[], None]
    ) -> None:
        self._catalog = catalog
        self._icons = icons
        self._on_changed = on_changed

    def register(self, path: str | os.PathLike[str], family: str | None = None) -> str:
        """Add a TTF, OTF or TTC file, and return the name to give `font_family`.

        That is `family`, or else the file's own. Register a family's bold and italic files under the same
        name. A registered font also supplies characters that other fonts lack, ahead of the system's.
        Raises `AssetError` for a file that is missing, cut short or no font.
        """
        if family is not None and not (isinstance(family, str) and family.strip()):
            raise ValueError(f"A font's family is a name, not {family!r}.")
        file = Path(path)
        faces = read_faces(file)
        if family is not None:  # a collection may hold several families, and one name can mean only one
            named = [face for face in faces if face.family.lower() == family.strip().lower()]
            faces = named or [face for face in faces if face.family == faces[0].family]
        names = [(family or face.family or file.stem).strip() for face in faces]
        for name, face in reversed(list(zip(names, faces, strict=True))):  # of two alike, the first stays
            others = self._catalog.registered.get(name.lower(), [])
            kept = [other for other in others if not other.has_style_of(face)]
            self._catalog.registered[name.lower()] = [*kept, face]
        self._on_changed()
        return names[0]

    def register_icon(self, name: str, icon: Icon | Texture) -> None:
        """Let rich text show `<icon=name>`. An `Icon` takes the text's colour; a `Texture` keeps its own."""
        from glazier.images.icon import Icon
        from glazier.images.texture import Texture

        if not isinstance(name, str) or not re.fullmatch(r"[\w.:-]+", name):
            raise ValueError(f"An icon's name is letters, digits and any of _ . : -, not {name!r}.")
        if not isinstance(icon, Icon | Texture):
            raise TypeError(f"An inline icon is an Icon or a Texture, not {type(icon).__name__}.")
        if isinstance(icon, Icon):
            icon.validate()
        else:
            icon.watchers[self] = Fonts._texture_changed
        self._icons[name.lower()] = icon
        self._on_changed()

    def _texture_changed(self) -> None:
        self._on_changed()
