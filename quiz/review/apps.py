from importlib import import_module

from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "quiz.review"

    def ready(self) -> None:
        import_module("quiz.review.receivers")
