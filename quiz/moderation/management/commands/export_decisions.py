from typing import Any

from django.core.management import BaseCommand

from quiz.moderation.export import training_lines


class Command(BaseCommand):
    help = "Print reviewers' decisions as JSON lines, for training the evaluator."

    def handle(self, *args: Any, **options: Any) -> None:
        for line in training_lines():
            self.stdout.write(line)
