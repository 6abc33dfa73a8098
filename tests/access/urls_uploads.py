from dataclasses import asdict

from ml.reading.document import Document, Part
from quiz.jobs.models import Status
from tests.access.world import LEARNER, Case
from tests.quiz.builders import BODY


def cases(world):
    document = asdict(Document("Key", (Part("", BODY),)))
    read = world.learner.uploads.create(source="key.txt", status=Status.DONE, as_read=document)
    waiting = world.learner.uploads.create(source="late.txt", data=b"Later.")
    quiz_form = {"body": BODY, "count": 5, "styles": ["mixed"]}
    yield Case("uploads:review", {LEARNER}, [waiting])
    yield Case("uploads:review", {LEARNER}, [read])
    yield Case("uploads:review", {LEARNER}, [read], quiz_form)
    yield Case("uploads:undo_edits", {LEARNER}, [read], {})
    yield Case("uploads:delete", {LEARNER}, [read], {})
