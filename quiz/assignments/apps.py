from typing import Any

from django.apps import AppConfig


class AssignmentsConfig(AppConfig):
    name = "quiz.assignments"

    def ready(self) -> None:
        from quiz.classrooms.signals import access_ended
        from quiz.generation.sources import WRAPPERS

        WRAPPERS.append("quiz.assignments.secrecy.keep_assigned_out")
        access_ended.connect(_apply_rules_of_class)


def _apply_rules_of_class(classroom: Any, **_signal: Any) -> None:
    from quiz.assignments.services import apply_rules

    for assignment in classroom.assignments.all():
        apply_rules(assignment)
