"""Runs on the generation worker."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from ml.facts.quiz import questions_from_facts
from ml.facts.tables import FactTable
from ml.schema import InputError, Question, QuizRequest
from quiz.generation.models import GenerationJob
from quiz.tables.models import Table


def questions_from_table(job: GenerationJob, request: QuizRequest) -> Iterator[Question]:
    table = Table.objects.filter(public_id=job.source_args["table"], facts__isnull=False)
    saved = table.values_list("facts", flat=True).first()
    if not saved:
        raise InputError(_("This table is not stored any more. Upload it again."))
    facts = FactTable.from_json(saved).pick(job.source_args["columns"])
    return questions_from_facts(facts, request)
