"""The ingest worker's job."""

from dataclasses import asdict

from ml.facts.tables import read_table
from quiz.jobs.claims import Claim
from quiz.tables.models import Table


def read(table: Table, claim: Claim) -> None:
    facts = read_table(bytes(table.data), table.name, table.subject_column)
    summary = {
        "count": len(facts.facts),
        "things": len({fact.subject for fact in facts.facts}),
        "notes": facts.notes,
        "subject_column": facts.subject_column,
        "headings": facts.headings,
        "columns": [asdict(column) for column in facts.columns],
    }
    with claim.writing():
        table.row().update(facts=facts.to_json(), summary=summary)
