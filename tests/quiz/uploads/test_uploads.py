from dataclasses import asdict

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from ml.reading import limits
from ml.reading.fetch import Download
from quiz.accounts.models import User
from quiz.core.models import SiteSettings
from quiz.generation.models import GenerationJob
from quiz.jobs.models import Status
from quiz.quizzes.models import Quiz
from quiz.uploads.chores import forget_old_uploads
from quiz.uploads.models import KEPT_FOR, Upload
from tests.ml.reading import samples
from tests.ml.reading.samples import PARAGRAPHS, STORY, TITLE
from tests.ml.reading.test_files import BOOK, OLD_OFFICE

pytestmark = pytest.mark.django_db
CHOICES = {"count": 5, "styles": ["mixed"], "form_id": "one"}


def send(client, name=None, data=b"", **fields):
    if name:
        fields["file"] = SimpleUploadedFile(name, data)
    return client.post(reverse("study:create"), {**CHOICES, **fields}, follow=True)


@pytest.fixture
def book(owner):
    document = samples.read_here(f"{TITLE}\n\n{BOOK}".encode(), "book.txt")
    return owner.uploads.create(
        source="book.txt", title=TITLE, status=Status.DONE, as_read=asdict(document)
    )


@pytest.fixture
def submit(client_for, owner, book):
    client, whole = client_for(owner), book.document.text

    def post(**fields):
        return client.post(book.get_absolute_url(), {**CHOICES, "body": whole, **fields})

    return post


def test_a_visitor_sends_a_file_checks_it_and_gets_a_quiz(client, run_jobs):
    assert "not running yet" in send(client, "Café.PDF", samples.pdf(), count=7).text
    run_jobs()
    upload = Upload.objects.get()
    assert (bytes(upload.data), upload.owner.is_guest) == (b"", True)
    address = upload.get_absolute_url()
    assert client.get(address, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    context = client.get(address).context
    assert context["text_form"]["body"].value() == STORY
    assert context["quiz_form"]["count"].value() == "7"
    for _click in range(2):
        client.post(address, {**CHOICES, "body": STORY.replace("\n", "\r\n")})
    text = GenerationJob.objects.get().quiz.text
    assert (text.title, text.body, text.source) == (TITLE, STORY, "Café.PDF")
    assert address in client.get(reverse("study:library")).text


def test_an_address_is_fetched_by_the_worker(client, run_jobs, monkeypatch):
    page = Download(samples.web_page().encode(), "story.html")
    monkeypatch.setattr("ml.reading.fetch.fetch", {"news.test/story": page}.get)
    send(client, address=" news.test/story ")
    run_jobs()
    assert Upload.objects.get().document.text == STORY


def test_an_admin_can_turn_fetching_off(client, run_jobs, monkeypatch):
    monkeypatch.setattr("ml.reading.fetch.fetch", pytest.fail)
    assert 'name="address"' in client.get("/").text
    send(client, address="news.test/waiting")
    SiteSettings.objects.update_or_create(pk=1, defaults={"allow_fetching": False})
    assert 'name="address"' not in client.get("/").text
    assert "does not fetch" in send(client, address="news.test/new").text
    run_jobs()
    assert "does not fetch" in Upload.objects.get().error


def test_a_file_that_cannot_be_read_is_explained_and_erased(client, run_jobs):
    send(client, "cut.pdf", samples.pdf()[:300])
    run_jobs()
    upload = Upload.objects.get()
    assert "damaged" in client.get(upload.get_absolute_url()).text
    assert bytes(upload.data) == b""


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": "old.doc", "data": OLD_OFFICE}, "old Office file"),
        ({"name": "empty.txt"}, "file is empty"),
        ({"name": "big.txt", "data": b"a" * 2001}, "too big"),
        ({"address": "ftp://news.test/a"}, "not a web address"),
    ],
)
def test_what_is_plainly_wrong_is_refused_at_once(client, monkeypatch, fields, message):
    monkeypatch.setattr(limits, "MAX_BYTES", 2000)
    response = send(client, body="My draft", **fields)
    assert message in str(response.context["upload_form"].errors)
    assert "My draft" in response.text
    assert not User.objects.exists()


def test_a_double_click_is_one_upload_and_a_flood_is_refused(client):
    for data in (b"One.", b"One.", b"Two.", b"Three."):
        send(client, "a.txt", data)
    assert "still reading your other files" in send(client, "a.txt", b"Four.").text
    assert Upload.objects.count() == 3


def test_an_edit_survives_choosing_parts_and_can_be_undone(submit, book, client_for, owner):
    shown = submit(body=book.document.text.replace("Lisbon", "Porto"), parts="2", show="")
    second = f"Chapter II. Bread\n\n{PARAGRAPHS[1].replace('Lisbon', 'Porto')}"
    assert shown.context["text_form"]["body"].value() == second
    assert not Quiz.objects.exists()
    submit(body=second, shown=shown.context["shown"], parts="2-3")
    text = Quiz.objects.get().text
    assert text.body == f"{second}\n\nCHAPTER THREE\n\n{PARAGRAPHS[2]}"
    assert text.title == f"{TITLE} (part 2-3)"
    undone = client_for(owner).post(
        reverse("uploads:undo_edits", args=[book.public_id]), follow=True
    )
    assert "from Lisbon" in undone.text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"parts": "9"}, "no chapter 9"),
        ({"styles": []}, "at least one type"),
        ({}, "too short"),
    ],
)
def test_a_mistake_is_named_and_the_edit_stays_as_text(submit, fields, message):
    response = submit(body="</textarea><b>Mine</b>", **fields)
    assert message in response.text
    assert "&lt;/textarea&gt;&lt;b&gt;Mine" in response.text


def test_an_edit_cannot_grow_a_document_past_the_limit(submit, book, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 120)
    assert "too long" in submit(body=STORY, shown="1", parts="1").text
    assert Upload.objects.get().as_edited is None


def test_uploads_are_private_and_removing_one_keeps_its_quiz(submit, book, client_for, outsider):
    submit()
    theirs = client_for(outsider)
    assert theirs.get(book.get_absolute_url()).status_code == 404
    assert TITLE not in theirs.get(reverse("study:library")).text
    for name in ("review", "undo_edits", "delete"):
        assert theirs.post(reverse(f"uploads:{name}", args=[book.public_id])).status_code == 404
    client_for(book.owner).post(reverse("uploads:delete", args=[book.public_id]))
    assert (Upload.objects.count(), Quiz.objects.count()) == (0, 1)


def test_old_uploads_are_forgotten(book, owner):
    owner.uploads.create(source="old.pdf", created_at=timezone.now() - KEPT_FOR)
    forget_old_uploads()
    assert list(Upload.objects.all()) == [book]
