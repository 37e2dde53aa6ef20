"""Image files, Pillow images and arrays, all turned into premultiplied 8-bit sRGB."""

from __future__ import annotations

import io
import os
import re
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glazier import limits
from glazier.errors import AssetError, LimitError

if TYPE_CHECKING:
    from PIL.Image import Image

FileSource: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview

# Named, because some of Pillow's other formats start an outside program. TGA has no signature, so is last.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "DDS", "ICO", "PSD", "QOI", "PPM", "TGA")
_ANIMATED = ("GIF", "PNG", "WEBP")
_LEAST_FRAME = 64 * 64
"""How many pixels the smallest frame counts as, so that their number has a limit too."""
_SVG_START = re.compile(rb"\x1f\x8b\x08|(\xef\xbb\xbf|\xff\xfe|\xfe\xff\0)?(\s\0?)*<\0?[?!a-z]")
_OPAQUE = 0xFF000000
# Floats may overshoot 1 a little. Past this they were surely meant to run to 255.
_BRIGHTEST_FLOAT = 4.0


def check_size(width: int, height: int, name: str) -> None:
    """Refuse an image that is empty or past the limits."""
    if width <= 0 or height <= 0:
        raise AssetError(f"{name} is empty: {width}x{height} pixels.")
    if max(width, height) > limits.MAX_IMAGE_SIDE or width * height > limits.MAX_IMAGE_PIXELS:
        raise LimitError(
            f"{name} is {width}x{height} pixels. The limits are {limits.MAX_IMAGE_SIDE:,} on a side and "
            f"{limits.MAX_IMAGE_PIXELS:,} in all."
        )


def opened(source: FileSource) -> tuple[str | io.BytesIO, str]:
    """A path or a stream, and what errors call it."""
    if isinstance(source, str | os.PathLike):
        return os.fspath(source), f"The image {os.fspath(source)!r}"
    return io.BytesIO(source), f"The image of {len(source):,} bytes"


def is_svg(source: FileSource) -> bool:
    """Whether a file begins as XML does, or is compressed as an .svgz is."""
    file, _ = opened(source)
    try:
        with open(file, "rb") if isinstance(file, str) else file as stream:
            return _SVG_START.match(stream.read(256)) is not None
    except (OSError, ValueError):
        return False  # decoding it says why


def decode_file(source: FileSource) -> NDArray[np.uint8]:
    """The first picture in a file, or in a file's bytes."""
    image, name = _open(source)
    with image:
        return from_pillow(image, name)


def decode_frames(source: FileSource) -> list[tuple[NDArray[np.uint8], float]]:
    """Each picture of an animation, and for how many seconds it shows."""
    image, name = _open(source)
    frames: list[tuple[NDArray[np.uint8], float]] = []
    with image:
        # The first picture of such a PNG is only for programs that cannot play it.
        at = 1 if image.info.get("default_image") else 0
        while not frames or image.format in _ANIMATED:
            try:
                if at or frames:
                    image.seek(at + len(frames))
            except EOFError:
                break
            except Exception as error:
                raise AssetError(f"{name} is broken or cut short at frame {len(frames)}: {error}") from error
            if (len(frames) + 1) * max(image.width * image.height, _LEAST_FRAME) > limits.MAX_IMAGE_PIXELS:
                raise LimitError(
                    f"{name} has more than {limits.MAX_IMAGE_PIXELS:,} pixels in all its frames."
                )
            pixels, milliseconds = from_pillow(image, name), image.info.get("duration", 0)
            # As in browsers, a frame with next to no time gets a tenth of a second.
            frames.append((pixels, milliseconds / 1000 if milliseconds > 10 else 0.1))
    return frames


def _open(source: FileSource) -> tuple[Image, str]:
    from PIL import Image, UnidentifiedImageError

    file, name = opened(source)
    try:
        return Image.open(file, formats=_FORMATS), name
    except UnidentifiedImageError:
        raise AssetError(f"{name} is broken, or is none of {', '.join(_FORMATS)} and SVG.") from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise LimitError(f"{name} is past the limit of {limits.MAX_IMAGE_PIXELS:,} pixels.") from None
    except Exception as error:
        raise AssetError(f"{name} cannot be read: {error}") from error


def _scale_transparent_key(image: Image) -> None:
    """Pillow scales a PNG's samples to 8 bits, but not the one that stands for transparent."""
    key, tiles = image.info.get("transparency"), getattr(image, "tile", None)
    if image.format != "PNG" or key is None or not tiles:
        return
    if (most := {"1": 1, "L;2": 3, "L;4": 15}.get(tiles[0][3])) and key <= most:
        image.info["transparency"] = key * 255 // most
    elif tiles[0][3] == "RGB;16B":
        image.info["transparency"] = tuple(channel >> 8 for channel in key)


def from_pillow(image: Image, name: str = "The Pillow image") -> NDArray[np.uint8]:
    """An image of any mode, upright and in sRGB."""
    from PIL import ExifTags, ImageOps

    check_size(*image.size, name)
    is_deep = image.mode.startswith("I;16") or image.format in ("PNG", "PPM")
    try:
        _scale_transparent_key(image)
        image.load()
        if image.getexif().get(ExifTags.Base.Orientation, 1) != 1:
            image = ImageOps.exif_transpose(image)
    except Exception as error:  # Pillow's decoders raise many kinds.
        raise AssetError(f"{name} is broken or cut short: {error}") from error
    if image.mode == "F":
        # Files hold floats from 0 to 1, while Pillow's own conversion keeps 0 to 255.
        floats = np.asarray(image)
        return from_array(floats / 255 if _BRIGHTEST_FLOAT < np.fmax.reduce(floats, None) <= 255 else floats)
    if image.mode.startswith("I"):
        least, most = int(np.asarray(image).min()), int(np.asarray(image).max())
        if least < 0 or most > 65535:
            raise AssetError(f"{name} runs from {least} to {most}. Integers run from 0 to 255, or to 65535.")
        if most <= 255 and not is_deep:
            return from_array(np.asarray(image))
        # Pillow's own conversion clips 16 bits to 8 instead of scaling them.
        grey = np.asarray(image).astype(np.uint16)
        alpha = np.where(grey == image.info.get("transparency", -1), 0, 65535).astype(np.uint16)
        return from_array(np.dstack((grey, alpha)))
    if image.mode != "RGBa":
        image = _to_srgb(image.convert("LA") if image.mode == "La" else image).convert("RGBa")
    return np.asarray(image)


def _to_srgb(image: Image) -> Image:
    profile = image.info.get("icc_profile")
    if profile and image.mode != "CMYK":
        image = image.convert("RGBA")
    if profile:
        from PIL import ImageCms

        try:
            mode = "RGB" if image.mode == "CMYK" else "RGBA"
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
        except ImageCms.PyCMSError:
            pass  # As in browsers, a profile that is broken or does not fit the pixels is ignored.
    return image if image.mode == "RGBA" else image.convert("RGBA")


def from_array(array: NDArray[Any], spare: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
    """A copy of straight-alpha pixels of any layout and number type. It may be an earlier one, `spare`."""
    if array.ndim == 2:
        array = array[:, :, None]
    if array.ndim != 3 or not 1 <= array.shape[2] <= 4:
        raise AssetError(f"An image array is (height, width) or (height, width, 1 to 4), not {array.shape}.")
    height, width, channels = array.shape
    check_size(width, height, "The image array")
    array = np.ascontiguousarray(_to_bytes(array))
    pixels = spare
    if pixels is None or pixels.shape[:2] != (height, width) or not pixels.flags.writeable:
        pixels = np.empty((height, width, 4), np.uint8)
    words = pixels.reshape(-1).view("<u4")
    if channels == 3:
        # Overlapping words, three bytes apart, are several times quicker than copying by channel.
        np.bitwise_or(np.ndarray(len(words) - 1, "<u4", array, strides=3), _OPAQUE, out=words[:-1])
        pixels[-1, -1] = (*array[-1, -1], 255)
        return pixels
    if channels == 4:
        pixels[...] = array
    else:
        np.multiply(array[:, :, 0].reshape(-1), np.uint32(0x010101), out=words)
        pixels[:, :, 3] = array[:, :, 1] if channels == 2 else 255
    if words.min() >= _OPAQUE:
        return pixels
    from PIL import Image

    return np.asarray(Image.fromarray(pixels).convert("RGBa"))


def _to_bytes(array: NDArray[Any]) -> NDArray[np.uint8]:
    kind, size = array.dtype.kind, array.dtype.itemsize
    if kind == "u" and size == 1:
        return array
    if kind == "b":
        return np.where(array, np.uint8(255), np.uint8(0))
    if kind == "u" and size == 2:
        return ((array.astype(np.uint32) + 128) // 257).astype(np.uint8)
    if kind == "f":
        scaled: NDArray[np.float32] = np.fmax(array, 0, dtype=np.float32)  # Also turns NaN into 0.
        if _BRIGHTEST_FLOAT < (brightest := scaled.max()) < np.inf:
            raise AssetError(
                f"A float image runs from 0 to 1, but this one reaches {brightest:g}. Divide it by 255, or "
                "make it uint8."
            )
        np.minimum(scaled, 1, out=scaled)
        scaled *= 255
        scaled += 0.5
        return scaled.astype(np.uint8)
    if kind in "iu":
        if array.min() < 0 or array.max() > 255:
            raise AssetError(
                f"An image of {array.dtype} runs from 0 to 255, but this one runs from {array.min()} to "
                f"{array.max()}. Use uint16 for 16 bits."
            )
        return array.astype(np.uint8)
    raise AssetError(f"An image array holds integers or floats, not {array.dtype}.")
