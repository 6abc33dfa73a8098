"""The ingest worker's job."""

from dataclasses import asdict

from ml.reading.files import read_address, read_file
from quiz.jobs.claims import Claim
from quiz.uploads.models import Upload
from quiz.uploads.services import check_fetching_is_on


def read_upload(upload: Upload, claim: Claim) -> None:
    if upload.as_read:
        return
    if upload.is_address:
        check_fetching_is_on()
        document = read_address(upload.source)
    else:
        document = read_file(bytes(upload.data), upload.source)
    with claim.writing():
        upload.row().update(data=b"", title=document.title, as_read=asdict(document))
