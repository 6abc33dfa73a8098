"""Photos and scans, read by RapidOCR with the models that come inside its package."""

import math
import os
import re
import statistics
from dataclasses import dataclass, replace
from functools import cache
from io import BytesIO
from typing import Any

import pi_heif
from PIL import Image, ImageOps

from ml.reading import limits
from ml.reading.document import Document
from ml.reading.layout import Box, Page
from ml.reading.paragraphs import pages_as_parts
from ml.runtime.device import threads
from ml.schema import InputError

LONGEST_SIDE = 2000
ILLEGIBLE = (
    "No text could be read in this picture. Take the photo again in good light, with the page"
    " flat and in focus, or type the text."
)
OCR_NOTICE = "This text was read from a picture, so it may have mistakes. Please check it."
_LEGIBLE, _UPRIGHT = 0.75, 0.9
_FEWEST_WORDS = 3
_NOTE_MARK = re.compile(r"(?<=[a-z]{3}[.,])[\d¹²³]{1,2}(?= |$)")


@dataclass(frozen=True)
class _Find:
    text: str
    confidence: float
    # Clockwise from the top left, as x + yj.
    corners: list[complex]

    @property
    def along(self) -> complex:
        return self.corners[1] - self.corners[0]

    @property
    def height(self) -> float:
        return abs(self.corners[3] - self.corners[0])


def read_picture(data: bytes) -> Document:
    pi_heif.register_heif_opener()
    Image.MAX_IMAGE_PIXELS = None  # Checked below, with a message of our own.
    image = Image.open(BytesIO(data))
    # Only a TIFF's frames are pages. A photo's are previews.
    count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    limits.check_scanned_pages(count)
    pages = []
    for number in range(count):
        if number:
            image.seek(number)
        pages.append(recognise(_prepare(image)))
    parts, headline = pages_as_parts(pages)
    if sum(len(part.text.split()) for part in parts) < _FEWEST_WORDS:
        raise InputError(ILLEGIBLE)
    return Document(headline, tuple(parts), "page", OCR_NOTICE)


def recognise(image: Image.Image, scale: float = 1) -> Page:
    """The lines on a page, whichever way up it is. `scale` is pixels to a unit of the result."""
    finds, height = _find(image), image.height
    sideways = sum(abs(f.along) for f in finds) < sum(f.height for f in finds)
    for degrees in (90, 270) if sideways else (180,):
        if not finds or _confidence(finds) >= _UPRIGHT:
            break
        turned = image.rotate(degrees, expand=True)
        if _confidence(again := _find(turned)) > _confidence(finds):
            finds, height = again, turned.height
    legible = [find for find in finds if find.confidence >= _LEGIBLE and find.text]
    if len(legible) < len(finds) / 2:
        legible = []
    return Page(_level(legible, scale), height / scale)


def _prepare(image: Image.Image) -> Image.Image:
    if image.width * image.height > limits.MAX_PIXELS:
        raise InputError(
            f"This picture is too big. The limit is {limits.MAX_PIXELS // 10**6} megapixels."
            " Save it at a smaller size."
        )
    image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)


@cache
def _engine() -> Any:
    # ONNX Runtime reports to Microsoft unless this is set before it loads.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            "Global.log_level": "error",
            "Global.text_score": 0.0,
            # It would turn single lines over, and leave their order upside down.
            "Global.use_cls": False,
            "EngineConfig.onnxruntime.intra_op_num_threads": threads(),
        }
    )


def _find(image: Image.Image) -> list[_Find]:
    result = _engine()(image.convert("RGB"))
    if not getattr(result, "txts", None):
        return []
    return [
        _Find(_NOTE_MARK.sub("", text.strip()), score, [complex(x, y) for x, y in corners])
        for text, score, corners in zip(result.txts, result.scores, result.boxes, strict=True)
    ]


def _confidence(finds: list[_Find]) -> float:
    """Weighted by length. Lines that stand on end count as unread."""
    read = sum(f.confidence * abs(f.along) for f in finds if abs(f.along) > f.height)
    return read / (sum(max(abs(f.along), f.height) for f in finds) or 1)


def _level(finds: list[_Find], scale: float) -> list[Box]:
    """Undoes the tilt of the photo, and evens out sizes that differ only by their letters."""
    if not finds:
        return []
    direction = sum(find.along for find in finds)
    turn = direction.conjugate() / abs(direction) / scale
    usual = statistics.median(find.height for find in finds)
    boxes = []
    for find in finds:
        corners = [corner * turn for corner in find.corners]
        middle = sum(corners).imag / 4
        box = Box(find.text, corners[0].real, corners[1].real, middle, usual * 0.8 / scale)
        is_usual = math.isclose(find.height, usual, rel_tol=0.3)
        boxes.append(box if is_usual else replace(box, size=find.height * 0.8 / scale))
    return boxes
