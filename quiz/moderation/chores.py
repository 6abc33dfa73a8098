from datetime import timedelta

from quiz.jobs.periodic import chore
from quiz.moderation.watching import check_recent


@chore(every=timedelta(minutes=1))
def flag_during_lessons() -> None:
    check_recent(timedelta(minutes=3))


@chore(every=timedelta(hours=12))
def flag_after_downtime() -> None:
    check_recent(timedelta(days=3))
