"""Reads bitmap fonts: BMFont's text and XML descriptions, and pictures that are a grid of characters."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat

import numpy as np
from numpy.typing import NDArray

from glazier.errors import AssetError, LimitError
from glazier.images.decode import decode_file
from glazier.text.bitmap_font import BitmapFace, BitmapGlyph

MAX_DESCRIPTION_BYTES = 32_000_000
MAX_CHARACTERS = 65_000
MAX_PAGES = 256
_LARGEST_METRIC = 16_384
_ONE_COLOR = 12
"""Ink whose channels vary by no more than this is one colour, and so takes the text's."""
_ATTRIBUTE = re.compile(r'(\w+) *= *(?:"(.*?)"(?=\s|$)|(\S*))')


class _Record(NamedTuple):
    """One line of a description, or one element of an XML one."""

    place: str
    tag: str
    values: dict[str, str]

    def error(self, reason: str) -> AssetError:
        return AssetError(f"{self.place}: {reason}")

    def number(self, name: str, default: int | None = None, most: int = _LARGEST_METRIC) -> int:
        text = self.values.get(name.lower())
        if text is None and default is not None:
            return default
        if text is None:
            raise self.error(f"'{self.tag}' has no '{name}'.")
        try:
            number = round(float(text.replace(",", ".")))
        except (ValueError, OverflowError):
            raise self.error(f"{name} must be a number, not {text[:40]!r}.") from None
        if abs(number) > most:
            raise self.error(f"{name}={number} is past the limit of {most:,}.")
        return number


class _Page(NamedTuple):
    pixels: NDArray[np.uint8]
    is_hard: bool


def read_bmfont(path: Path) -> BitmapFace:
    records: dict[str, list[_Record]] = {}
    for record in _records(path):
        records.setdefault(record.tag, []).append(record)
    for tag in ("common", "page", "char"):
        if tag not in records:
            raise AssetError(f"{path} is not a whole BMFont in UTF-8: it has no '{tag}' entry.")
    for tag, most in (("char", MAX_CHARACTERS), ("page", MAX_PAGES)):
        if len(records[tag]) > most:
            raise LimitError(f"The font {path} has more than {most:,} '{tag}' entries.")
    common = records["common"][0]
    info = records.get("info", [common])[0]
    if common.number("packed", 0):
        raise common.error("Characters are packed into colour channels. Export the font without packing.")
    # Some exporters count one too few or too many.
    for listed in records.get("chars", ()):
        if listed.number("count", 0, 10**9) > len(records["char"]) + 1:
            raise listed.error(
                f"The file is cut short: it has only {len(records['char'])} of these characters."
            )
    size = abs(info.number("size", 0)) or common.number("lineHeight")
    if size <= 0:
        raise common.error("lineHeight must be above 0.")
    pages = {page.number("id", 0): _page_of(page, path.parent) for page in records["page"]}
    base, glyphs, last_code = common.number("base"), {}, 0x10FFFF
    for char in records["char"]:
        x, y, width, height = map(char.number, ("x", "y", "width", "height"))
        page = pages.get(char.number("page", 0))
        if page is None:
            raise char.error(f"There is no page {char.number('page', 0)}.")
        rows, columns = page.pixels.shape[:2]
        if min(x, y, width, height) < 0 or (width and height and (x + width > columns or y + height > rows)):
            raise char.error(f"The character lies outside its page of {columns}x{rows} pixels.")
        glyphs[char.number("id", most=last_code)] = _trimmed(
            page.pixels[y : y + height, x : x + width],
            char.number("xoffset", 0), char.number("yoffset", 0) - base, char.number("xadvance"),
        )  # fmt: skip
    glyphs.setdefault(ord(" "), _space(size))
    kerning = {
        (pair.number("first", most=last_code), pair.number("second", most=last_code)): pair.number("amount")
        for pair in records.get("kerning", ())
    }
    is_hard = all(page.is_hard for page in pages.values())
    bold, italic = (bool(info.number(name, 0)) for name in ("bold", "italic"))
    return BitmapFace(info.values.get("face", ""), size, glyphs, kerning, is_hard, bold, italic)


def read_grid(
    picture: NDArray[np.uint8], name: str, characters: str, cell: tuple[int, int], proportional: bool
) -> BitmapFace:
    page, (width, height) = _ink_of(picture), cell
    rows, columns = page.pixels.shape[0] // height, page.pixels.shape[1] // width
    characters = unicodedata.normalize("NFC", characters)
    lines = characters.splitlines()
    if len(lines) == 1 and columns:
        lines = [lines[0][start : start + columns] for start in range(0, len(lines[0]), columns)]
    if len(lines) > rows or max(map(len, lines)) > columns:
        raise AssetError(
            f"The font {name} holds {rows} rows of {columns} cells of {width}x{height} pixels, which is too"
            f" few for {len(lines)} rows of up to {max(map(len, lines))} characters."
        )
    if len(characters) > MAX_CHARACTERS:
        raise LimitError(f"A font has at most {MAX_CHARACTERS:,} characters.")
    glyphs: dict[int, BitmapGlyph] = {}
    for row, line in enumerate(lines):
        for column, character in enumerate(line):
            pixels = page.pixels[row * height : (row + 1) * height, column * width : (column + 1) * width]
            glyph = _trimmed(pixels, 0, 0, width)
            if proportional:
                ink = glyph.pixels.shape[1]
                glyph = glyph._replace(left=0, advance=ink + 1) if ink else _space(height)
            glyphs.setdefault(ord(character), glyph)
    if not any(glyph.pixels.size for glyph in glyphs.values()):
        raise AssetError(f"The font {name} is blank in every one of its characters' cells.")
    glyphs.setdefault(ord(" "), _space(height) if proportional else _space(height)._replace(advance=width))
    standing = next((glyphs[code] for code in b"HEA0" if code in glyphs), None)
    base = standing.top + len(standing.pixels) if standing else height
    glyphs = {code: glyph._replace(top=glyph.top - base) for code, glyph in glyphs.items()}
    return BitmapFace("", height, glyphs, {}, page.is_hard)


def _records(path: Path) -> Iterator[_Record]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_DESCRIPTION_BYTES + 1)
    except OSError as error:
        raise AssetError(f"The font {path} cannot be read: {error.strerror}.") from error
    if len(data) > MAX_DESCRIPTION_BYTES:
        raise LimitError(f"The font {path} is past the limit of {MAX_DESCRIPTION_BYTES:,} bytes.")
    if data.startswith(b"BMF"):
        raise AssetError(f"The font {path} is a binary BMFont. Export it as text or XML.")
    text = data.decode("utf-8-sig", "replace")
    if text.lstrip().startswith("<"):
        yield from _xml_records(text, path)
        return
    for number, line in enumerate(re.split("\r\n|[\r\n]", text), 1):
        if words := line.split(None, 1):
            values = {name.lower(): quoted or bare for name, quoted, bare in _ATTRIBUTE.findall(line[:1024])}
            yield _Record(f"{path}, line {number}", words[0].lower(), values)


def _xml_records(text: str, path: Path) -> list[_Record]:
    parser, records = expat.ParserCreate(), []
    body = text.lstrip()
    skipped = text.count("\n", 0, len(text) - len(body))

    def place() -> str:
        return f"{path}, line {parser.CurrentLineNumber + skipped}"

    def element(tag: str, values: dict[str, str]) -> None:
        records.append(_Record(place(), tag.lower(), {name.lower(): each for name, each in values.items()}))

    def entity(*_: object) -> None:
        raise AssetError(f"{place()}: A font may not declare entities.")

    parser.StartElementHandler, parser.EntityDeclHandler = element, entity
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        raise AssetError(f"{place()}: The XML is broken: {expat.ErrorString(error.code)}.") from None
    return records


def _page_of(record: _Record, folder: Path) -> _Page:
    name = Path(record.values.get("file", "").strip().replace("\\", "/"))
    if not name.name or name.anchor or ".." in name.parts:
        raise record.error(f"A page is a file in the font's folder or under it, not {str(name)[:80]!r}.")
    try:
        return _ink_of(decode_file(folder / name))
    except AssetError as error:
        raise record.error(str(error)) from error


def _ink_of(pixels: NDArray[np.uint8]) -> _Page:
    """A picture without its background: coverage if the ink is of one colour, and else the colours."""
    if pixels[..., 3].min() == 255:  # the background is then the commonest colour
        packed = np.ascontiguousarray(pixels).view(np.uint32)[..., 0]
        colors, counts = np.unique(packed, return_counts=True)
        background = colors[counts.argmax()]
        if (pixels[..., :2] == pixels[..., 1:3]).all() and background.tobytes()[0] in (0, 255):
            coverage = np.abs(pixels[..., 0].astype(int) - background.tobytes()[0])
            return _page((coverage * 255 // max(coverage.max(), 1)).astype(np.uint8))
        pixels = pixels * (packed != background)[..., None]
    alpha = pixels[..., 3]
    ink = pixels[alpha >= 128].astype(np.float32)
    if not len(ink) or np.ptp(ink[:, :3] * 255 / ink[:, 3:], axis=0).max() <= _ONE_COLOR:
        return _page(alpha.copy())
    return _page(pixels)


def _page(pixels: NDArray[np.uint8]) -> _Page:
    alpha = _alpha(pixels)
    return _Page(pixels, not ((alpha > 0) & (alpha < 255)).any())


def _alpha(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return pixels[..., 3] if pixels.ndim == 3 else pixels


def _trimmed(pixels: NDArray[np.uint8], left: int, top: int, advance: int) -> BitmapGlyph:
    rows, columns = np.nonzero(_alpha(pixels))
    if not len(rows):
        return BitmapGlyph(pixels[:0, :0], left, top, advance)
    first = int(columns.min())
    ink = pixels[rows[0] : rows[-1] + 1, first : columns.max() + 1]
    return BitmapGlyph(ink, left + first, top + int(rows[0]), advance)


def _space(size: int) -> BitmapGlyph:
    return BitmapGlyph(np.zeros((0, 0), np.uint8), 0, 0, max(size // 3, 2))
