from importlib import import_module

from django.apps import AppConfig


class LevelsConfig(AppConfig):
    name = "quiz.levels"

    def ready(self) -> None:
        import_module("quiz.levels.receivers")
