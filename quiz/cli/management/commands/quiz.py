import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import Any, get_args

from django.core.management import CommandError

from ml.facts import tables
from ml.reading.files import read_path
from ml.runtime.stopwatch import seconds_loading
from ml.schema import Difficulty, InputError, Question, QuizRequest
from ml.styles import STYLES
from ml.text.checks import check_text
from quiz.cli.base import ModelCommand, read_bytes

MOST_QUESTIONS = 1000

Writer = Callable[[QuizRequest], Iterator[Question]]


class Command(ModelCommand):
    help = "Write a quiz on each file: a text in any format that the site reads, or a fact table."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument("--count", type=int, default=10, help="how many questions (10)")
        parser.add_argument("--style", choices=STYLES, default="mixed")
        parser.add_argument("--difficulty", choices=get_args(Difficulty))
        parser.add_argument("--seed", type=int, default=0, help="one seed always gives one quiz")
        parser.add_argument("--parts", default="", help="chapters or pages, such as 1-3,7")
        parser.add_argument("--facts", action="store_true", help="the files are tables of facts")
        parser.add_argument("--json", action="store_true", help="print one JSON line for each file")

    def handle(self, *args: Any, files: list[str], count: int, **options: Any) -> None:
        if not 1 <= count <= MOST_QUESTIONS:
            raise CommandError(f"--count must be from 1 to {MOST_QUESTIONS}.")
        request = QuizRequest(
            count, STYLES[options["style"]], options["seed"], difficulty=options["difficulty"]
        )
        refused = 0
        for file in files:
            try:
                self._quiz(file, request, options)
            except InputError as error:
                self.stderr.write(f"{file}: {error}")
                refused += 1
        if refused:
            raise SystemExit(1)

    def _quiz(self, file: str, request: QuizRequest, options: dict[str, Any]) -> None:
        text, write = self._table(file) if options["facts"] else self._text(file, options["parts"])
        started = time.perf_counter() - seconds_loading()
        questions = list(write(request))
        seconds = time.perf_counter() - seconds_loading() - started
        if not questions:
            raise InputError("We found no good questions of this type in it.")
        if len(questions) < request.count:
            self._note(
                file, f"It gave {len(questions)} of the {request.count} questions asked for."
            )
        if options["json"]:
            items = [_as_json(question, text) for question in questions]
            self.write_json({"file": file, "seconds": round(seconds, 3), "questions": items})
        else:
            self.stdout.write(_readable(file, questions))

    def _text(self, file: str, parts: str) -> tuple[str, Writer]:
        document = read_path(Path(file))
        text = document.excerpt(document.pick(parts))
        check_text(text)
        if document.notice:
            self._note(file, document.notice)
        from ml.pipeline import write_questions

        return text, partial(write_questions, text)

    def _table(self, file: str) -> tuple[str, Writer]:
        table = tables.read_table(read_bytes(Path(file), tables.MAX_BYTES + 1), file)
        for note in table.notes:
            self._note(file, note)
        from ml.facts.quiz import questions_from_facts

        return "", partial(questions_from_facts, table.pick())

    def _note(self, file: str, note: str) -> None:
        self.stderr.write(f"{file}: {note}", style_func=str)


def _as_json(question: Question, text: str) -> dict[str, Any]:
    return {
        "kind": question.kind,
        "question": question.question,
        "answer": question.answer,
        "model_answer": question.model_answer,
        "options": question.options,
        "evidence": question.evidence.of(text) if question.evidence else "",
        "score": round(question.score, 3),
        "difficulty": question.difficulty,
    }


def _readable(file: str, questions: list[Question]) -> str:
    lines, keys = [file, ""], ["Answers"]
    for number, question in enumerate(questions, 1):
        letters = dict(zip(question.options, ascii_uppercase, strict=False))
        lines.append(f"{number}. {question.question}")
        lines += [f"   {letter}) {option}" for option, letter in letters.items()] + [""]
        key = f"{letters[question.answer]}) {question.answer}" if letters else question.answer
        adds_something = not letters and question.model_answer != question.answer
        keys.append(f"{number}. {key}" + f"\n   {question.model_answer}" * adds_something)
    return "\n".join([*lines, *keys, "", ""])
