"""Images as artists save them, and a texture's life."""

import gc
import io
import struct
import subprocess
import sys
import weakref
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms

from glazier.errors import AssetError, LimitError
from glazier.images.texture import Texture, as_texture

ORANGE = (255, 128, 0)


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def png(width, height, depth, kind, rows, *extra):
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, 0)), *extra]
    chunks += [(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows))), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks
    )


def flat(mode, color):
    return Image.new(mode, (8, 8), color)


def swapped_profile():
    """sRGB with its red and blue primaries exchanged."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")


SOURCES = {
    "rgb": (saved(flat("RGB", ORANGE)), (*ORANGE, 255)),
    "rgba": (saved(flat("RGBA", (*ORANGE, 128))), (128, 64, 0, 128)),
    "rgb with a clear colour": (saved(flat("RGB", ORANGE), transparency=ORANGE), (0, 0, 0, 0)),
    "palette": (png(1, 1, 8, 3, [b"\0"], (b"PLTE", bytes(ORANGE))), (*ORANGE, 255)),
    "palette with alpha": (
        png(1, 1, 8, 3, [b"\0"], (b"PLTE", bytes(ORANGE)), (b"tRNS", b"\x80")),
        (128, 64, 0, 128),
    ),
    "one bit": (saved(flat("1", 1)), (255, 255, 255, 255)),
    "grey": (saved(flat("L", 100)), (100, 100, 100, 255)),
    "grey with alpha": (saved(flat("LA", (100, 128))), (50, 50, 50, 128)),
    "16-bit grey": (png(1, 1, 16, 0, [b"\x40\x40"]), (64, 64, 64, 255)),
    "16-bit grey, clear": (png(1, 1, 16, 0, [b"\x40\x40"], (b"tRNS", b"\x40\x40")), (0, 0, 0, 0)),
    "16-bit grey with alpha": (png(1, 1, 16, 4, [b"\x40\x40\x80\x80"]), (32, 32, 32, 128)),
    "16-bit rgba": (png(1, 1, 16, 6, [b"\xff\xff\x80\x80\0\0\x80\x80"]), (128, 64, 0, 128)),
    "jpeg": (saved(flat("RGB", ORANGE), "JPEG"), (*ORANGE, 255)),
    "cmyk jpeg": (saved(flat("CMYK", (0, 127, 255, 0)), "JPEG"), (*ORANGE, 255)),
    "profile": (saved(flat("RGBA", (*ORANGE, 128)), icc_profile=swapped_profile()), (0, 64, 128, 128)),
    "broken profile": (saved(flat("RGB", ORANGE), icc_profile=b"nonsense"), (*ORANGE, 255)),
    "gif": (saved(flat("RGB", ORANGE), "GIF"), (*ORANGE, 255)),
    "tga": (saved(flat("RGBA", (*ORANGE, 128)), "TGA"), (128, 64, 0, 128)),
    "webp": (saved(flat("RGB", ORANGE), "WEBP", lossless=True), (*ORANGE, 255)),
    "pillow": (flat("RGBA", (*ORANGE, 128)), (128, 64, 0, 128)),
    "pillow, premultiplied": (flat("RGBa", (128, 64, 0, 128)), (128, 64, 0, 128)),
    "pillow, float": (flat("F", 0.5), (128, 128, 128, 255)),
    "uint8": (np.full((2, 3, 4), (*ORANGE, 128), np.uint8), (128, 64, 0, 128)),
    "python ints": (np.array([[ORANGE]]), (*ORANGE, 255)),
    "uint16": (np.full((2, 3), 0x4040, ">u2"), (64, 64, 64, 255)),
    "bool": (np.ones((2, 3), bool), (255, 255, 255, 255)),
    "float": (np.full((2, 3, 4), (1, 0.5, 0, 0.5)), (128, 64, 0, 128)),
    "float out of range": (np.full((2, 3, 3), (1.2, np.nan, -1), np.float16), (255, 0, 0, 255)),
}


@pytest.mark.parametrize("name", SOURCES)
def test_every_kind_of_source_gives_premultiplied_rgba(name):
    source, expected = SOURCES[name]
    texture = Texture(source)
    assert texture.pixels.dtype == np.uint8
    assert texture.pixels.flags.c_contiguous
    assert texture.pixels.shape == (texture.size[1], texture.size[0], 4)
    assert abs(texture.pixels.astype(int) - expected).max() <= 2


def test_a_photograph_taken_sideways_is_upright():
    photo, exif = Image.new("RGB", (32, 16)), Image.Exif()
    photo.paste("white", (0, 0, 16, 16))
    exif[0x0112] = 6
    texture = Texture(saved(photo, "JPEG", exif=exif))
    assert texture.size == (16, 32)
    assert texture.pixels[4, 8, 0] > 250 and texture.pixels[28, 8, 0] < 5


@pytest.mark.parametrize("channels", [3, 4])
def test_strided_arrays_read_like_their_copies(channels):
    array = np.random.default_rng(0).integers(0, 256, (6, 8, channels), np.uint8)
    array[..., 3:] = 255
    for view in (array[::-1, ::2], array.swapaxes(0, 1), np.asfortranarray(array)):
        assert np.array_equal(Texture(view).pixels[..., :channels], view)


def test_a_path_may_hold_any_letters_and_the_wrong_extension(tmp_path):
    path = tmp_path / "Größe 图片 🎨.JPG"
    path.write_bytes(SOURCES["rgb"][0])
    assert Texture(path).size == as_texture(str(path)).size == (8, 8)


@pytest.mark.parametrize("load", [Texture, as_texture])
@pytest.mark.parametrize("content", [None, "folder", b"", b"<html/>", b"<svg><g></svg>", "half"])
def test_a_missing_or_broken_file_is_named(tmp_path, load, content):
    path = tmp_path / "héro.png"
    if content == "folder":
        path.mkdir()
    elif content == "half":
        path.write_bytes(saved(Image.effect_noise((64, 64), 50))[:900])
    elif content is not None:
        path.write_bytes(content)
    with pytest.raises(AssetError, match=r"héro\.png"):
        load(path)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("size", [(16_385, 1), (9000, 9000), (12_000, 12_000), (60_000, 60_000)])
def test_an_oversized_image_is_refused_before_it_is_decoded(size):
    for source in (png(*size, 8, 0, []), np.broadcast_to(np.uint8(0), size)):
        with pytest.raises(LimitError, match="limit"):
            Texture(source)


@pytest.mark.parametrize(
    ("source", "error", "words"),
    [
        (np.zeros((4, 4, 5)), AssetError, r"\(4, 4, 5\)"),
        (np.zeros((0, 4, 3)), AssetError, "empty"),
        (np.full((4, 4), 255.0), AssetError, "Divide it by 255"),
        (np.full((4, 4), 300), AssetError, "0 to 255"),
        (np.full((4, 4), "a"), AssetError, "integers or floats"),
        (42, TypeError, "not int"),
    ],
)
def test_a_bad_source_says_why_and_changes_nothing(source, error, words):
    texture = Texture(np.ones((2, 3)))
    with pytest.raises(error, match=words):
        texture.update(source)
    assert (texture.size, texture.version, texture.pixels.min()) == ((3, 2), 0, 255)


class Watcher:
    calls = 0

    def count(self):
        self.calls += 1


def test_update_and_release_tell_the_watchers():
    array, watcher = np.zeros((2, 2, 4), np.uint8), Watcher()
    texture = Texture(array)
    texture.watchers[watcher] = Watcher.count
    array[...] = 255
    assert texture.pixels.max() == 0
    texture.update()
    assert (texture.pixels.min(), texture.version, watcher.calls) == (255, 1, 1)
    texture.release()
    texture.release()
    assert (texture.released, texture.pixels, texture.size, watcher.calls) == (True, None, (2, 2), 2)
    with pytest.raises(ValueError, match="released"):
        texture.update()
    texture.update(np.zeros((5, 7)))
    assert (texture.released, texture.size) == (False, (7, 5))


def test_the_white_pixel_cannot_be_spoilt():
    Texture.white().release()
    with pytest.raises(ValueError, match="shared"):
        Texture.white().update(np.zeros((1, 1)))
    assert Texture.white().pixels.tolist() == [[[255] * 4]]


def test_one_file_is_shared_while_it_is_alive_and_unchanged(tmp_path):
    path = tmp_path / "a.png"
    flat("L", 0).save(path)
    first = as_texture(path)
    assert as_texture(str(path)) is as_texture(first) is first
    first.release()
    second = as_texture(path)
    assert not second.released
    Image.new("L", (300, 200)).save(path)
    assert as_texture(path).size == (300, 200)
    gone = weakref.ref(second)
    del second
    gc.collect()
    assert gone() is None


def test_an_opaque_array_needs_neither_pillow_nor_a_windowing_library():
    program = (
        "import sys, numpy; from glazier.images.texture import Texture; Texture(numpy.zeros((2, 2, 3)));"
        "print({'PIL', 'pygame', 'pyglet', 'moderngl'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
