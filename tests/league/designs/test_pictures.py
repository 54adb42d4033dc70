import struct
import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageFile

from engine.errors import Refused
from league.designs.pictures import KEPT_SIDE, MAX_BYTES, MAX_KEPT_BYTES, MAX_SIDE, reencoded
from tests.league.designs.support import picture


def kept(upload):
    return Image.open(BytesIO(reencoded(upload)))


def claiming(width, height):
    """A small PNG whose header gives another size."""
    real = picture()
    header = b"IHDR" + struct.pack(">II", width, height) + real[24:29]
    return real[:12] + header + struct.pack(">I", zlib.crc32(header)) + real[33:]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_only_the_upright_pixels_are_kept(kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "the artist"
    upload = picture(kind, exif=exif, icc_profile=b"a profile", xmp=b"a place") + b"a stowaway"
    assert b"the artist" in upload

    result = kept(upload)
    assert (result.format, result.size) == ("WEBP", (30, 40))
    assert result.getpixel((9, 9)) == pytest.approx((0, 128, 128), abs=4)
    assert not {"exif", "icc_profile", "xmp"} & result.info.keys()
    assert b"stowaway" not in reencoded(upload)


@pytest.mark.parametrize(
    ("mode", "colour", "grey"),
    [("RGBA", (0, 0, 0, 0), 255), ("I;16", 0x8000, 128), ("1", 0, 0), ("LA", (64, 255), 64)],
)
def test_any_kind_of_pixel_looks_as_it_would_on_white(mode, colour, grey):
    assert kept(picture(mode=mode, colour=colour)).getpixel((5, 5)) == pytest.approx((grey,) * 3, abs=3)


def test_a_large_or_noisy_picture_is_made_small_enough_for_the_ledger():
    assert kept(picture(size=(MAX_SIDE, 8))).size == (KEPT_SIDE, 2)
    Image.frombytes("RGB", (600, 600), Random(1).randbytes(3 * 600 * 600)).save(noise := BytesIO(), "PNG")
    assert len(reencoded(noise.getvalue())) <= MAX_KEPT_BYTES
    assert 200 < kept(noise.getvalue()).width < 600


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("upload", "reason"),
    [
        (picture() + bytes(MAX_BYTES), "the limit is 1,500,000"),
        (claiming(MAX_SIDE + 1, 1), "more than 4,096 pixels"),
        (claiming(10_000, 10_000), "more than 4,096 pixels"),
        (claiming(100_000, 100_000), "more than 4,096 pixels"),
    ],
    ids=["bytes", "side", "large", "vast"],
)
def test_one_past_a_limit_is_refused_before_it_is_decoded(upload, reason, monkeypatch):
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("it was decoded"))
    with pytest.raises(Refused, match=reason):
        reencoded(upload)


@pytest.mark.parametrize(
    "upload",
    [b"<svg/>", picture("GIF"), picture()[:60], picture("JPEG")[:200]],
    ids=["svg", "gif", "png", "jpeg"],
)
def test_another_format_or_a_cut_file_is_refused(upload):
    with pytest.raises(Refused, match="damaged, or is not a PNG"):
        reencoded(upload)
