from django.apps import AppConfig

from quiz.generation.sources import SOURCES

SOURCE = "table"


class TablesConfig(AppConfig):
    name = "quiz.tables"

    def ready(self) -> None:
        SOURCES[SOURCE] = "quiz.tables.writing.questions_from_table"
