import pytest
from PIL import Image

from ml.reading import limits
from ml.reading.files import read_file
from ml.schema import InputError
from tests.ml.reading.samples import new_pdf, picture_of, read_here, saved, write_story

TEXT = (
    "By the end of the summer there was a queue that went all the way to the lighthouse and"
    " back again."
)


def test_a_tilted_photo_is_read_in_a_child_process():
    photo = picture_of(TEXT).rotate(4, Image.Resampling.BICUBIC, fillcolor="#eee8dc")
    document = read_file(saved(photo, "JPEG"), "IMG_0042.JPG")
    assert document.text == TEXT
    assert "may have mistakes" in document.notice


@pytest.mark.parametrize("degrees", [90, 180])
def test_a_page_is_read_whichever_way_up_it_is(degrees):
    assert read_here(saved(picture_of(TEXT).rotate(degrees), "PNG"), "page.png").text == TEXT


def test_a_scanned_page_is_read_beside_a_typed_one():
    pdf = write_story(new_pdf())
    pdf.add_page()
    pdf.image(picture_of(TEXT), w=450)
    assert read_here(bytes(pdf.output()), "scan.pdf").parts[1].text == TEXT


def test_the_cover_of_a_long_book_is_skipped_with_a_notice():
    pdf = new_pdf()
    pdf.image(picture_of(TEXT), w=450)
    for _ in range(10):
        pdf.add_page()
        write_story(pdf)
    document = read_here(bytes(pdf.output()), "book.pdf")
    assert document.notice == "Pages that are only pictures were not read: 1."


def test_a_picture_without_text():
    with pytest.raises(InputError, match="No text could be read"):
        read_here(saved(Image.radial_gradient("L"), "PNG"), "sun.png")


def test_limits_on_pixels_and_scanned_pages():
    with pytest.raises(InputError, match="120 megapixels"):
        read_here(saved(Image.new("1", (11_000, 11_000)), "PNG"), "huge.png")
    pages = [Image.new("1", (50, 50))] * limits.MAX_SCANNED_PAGES
    with pytest.raises(InputError, match="31 scanned pages"):
        read_here(saved(pages[0], "PDF", save_all=True, append_images=pages), "scan.pdf")
