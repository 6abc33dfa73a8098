"""Running a job under a claim: one worker at a time, and no writes once the claim is lost."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.apps import apps
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from ml.schema import InputError
from quiz.core.models import new_public_id
from quiz.jobs.models import Job, Status, lease
from quiz.jobs.services import fail, recover, requeue

logger = logging.getLogger(__name__)


class ClaimLostError(Exception):
    """The job was cancelled, deleted or given to another worker."""


@dataclass(frozen=True)
class Claim:
    job: Job
    token: str

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction that runs only while the job is still ours. Keep slow work out of it."""
        with transaction.atomic():
            # The update also locks the row until the writes commit.
            if not self.rows().update(lease_until=timezone.now() + lease()):
                raise ClaimLostError
            yield

    def rows(self) -> QuerySet[Job]:
        return self.job.row().filter(status=Status.RUNNING, token=self.token)

    def renew(self) -> bool:
        """False if the job has run past its time limit, and so has failed."""
        now = timezone.now()
        if self.job.started_at and now - self.job.started_at > self.job.time_limit:
            fail(self.job, self.rows(), _("This took too long, so it was stopped."))
            return False
        self.rows().update(lease_until=now + lease())
        return True

    def release(self) -> None:
        """Hand the job back on a clean stop, which does not count against it."""
        requeue(self.job, self.rows(), claims=F("claims") - 1)


# This process's claims, which the worker's heartbeat renews.
held: set[Claim] = set()


def claim_job(model: type[Job], pk: int) -> Claim | None:
    now, token = timezone.now(), new_public_id()
    row = model._default_manager.filter(pk=pk)
    row.filter(status=Status.QUEUED).update(
        status=Status.RUNNING,
        token=token,
        claims=F("claims") + 1,
        started_at=now,
        lease_until=now + lease(),
    )
    job = row.filter(token=token).first()
    return Claim(job, token) if job else None


def run_job(label: str, pk: int) -> bool:
    """False if the job was not there to claim."""
    claim = claim_job(apps.get_model(label), pk)
    if claim is None:
        return False
    job = claim.job
    held.add(claim)
    try:
        import_string(job.handler)(job, claim)
        claim.rows().update(status=Status.DONE, token="", finished_at=timezone.now())
    except ClaimLostError:
        logger.info("%s %s was cancelled or taken over", label, pk)
    except InputError as error:
        fail(job, claim.rows(), str(error))
    except Exception as error:
        # An exception's message may quote someone's text, so only its type and frames are logged.
        frames = "".join(traceback.format_tb(error.__traceback__))
        logger.error("%s %s raised %s\n%s", label, pk, type(error).__name__, frames)
        recover(job, claim.rows())
    finally:
        held.discard(claim)
    return True
