"""Pictures of designs. Only their pixels are kept: no byte of an upload is ever served."""

from io import BytesIO

from PIL import Image, ImageOps

from engine.errors import Refused

MEDIA_TYPE = "image/webp"
# In base 64 it still fits in a request.
MAX_BYTES = 1_500_000
MAX_SIDE = 4096
LIMITS = f"PNG, JPEG or WebP, up to {MAX_BYTES / 1e6} MB and {MAX_SIDE:,} pixels a side"
# The ledger keeps it for ever, so one that is all detail is made smaller until it fits.
MAX_KEPT_BYTES = 150_000
KEPT_SIDE = 1024

_FORMATS = ("PNG", "JPEG", "WEBP")
_TOO_MANY_PIXELS = f"the picture is more than {MAX_SIDE:,} pixels wide or high"


def reencoded(upload: bytes) -> bytes:
    if len(upload) > MAX_BYTES:
        raise Refused(f"the picture has {len(upload):,} bytes; the limit is {MAX_BYTES:,}")
    picture, side = _pixels_of(upload), KEPT_SIDE
    while True:
        picture.thumbnail((side, side))
        picture.save(kept := BytesIO(), "WEBP", quality=80, method=2)
        if kept.tell() <= MAX_KEPT_BYTES:
            return kept.getvalue()
        side = max(picture.size) * 2 // 3


def _pixels_of(upload: bytes) -> Image.Image:
    """Upright, on white, and in a new image, which has no metadata."""
    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as opened:
            # Only the header has been read so far.
            if max(opened.size) > MAX_SIDE:
                raise Refused(_TOO_MANY_PIXELS)
            opened.draft("RGB", (KEPT_SIDE, KEPT_SIDE))
            upright = ImageOps.exif_transpose(opened)
            # Converting would clip sixteen-bit grey to white.
            layer = (upright.point(lambda grey: grey / 256) if upright.mode == "I;16" else upright).convert(
                "RGBA"
            )
    except Refused:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refused(_TOO_MANY_PIXELS) from None
    except Exception:
        # Pillow's decoders have no one kind of error for a damaged file.
        raise Refused("the picture is damaged, or is not a PNG, JPEG or WebP file") from None
    flat = Image.new("RGB", layer.size, "white")
    flat.paste(layer, mask=layer)
    return flat
