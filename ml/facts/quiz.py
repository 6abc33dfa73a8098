"""Quizzes from a table's facts, and fact questions from a text."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from ml.english.facts_answers import Answer
from ml.english.facts_headers import YES, Heading, amount, is_year
from ml.english.facts_kinds import ENDINGS, LONG_AGO, sort_of, type_shown_by
from ml.facts.asking import gives_away, word_fact
from ml.facts.fact import MAX_FACTS, Fact
from ml.facts.freebase import with_plain_names
from ml.facts.kbqg.vocabulary import words_of
from ml.facts.options import Knowledge, wrong_options
from ml.schema import InputError, Question, QuizRequest

# How far each writer is trusted, as a question's score.
_SCORES = {"teacher": 1.0, "lexicon": 0.95, "frame": 0.85, "network": 0.7}
# A predicate that cannot be worded this many times running is given up.
_PATIENCE = 8
# The network is the slow writer: after this many facts that nobody could word, it is left out.
_NETWORK_PATIENCE = 50
_MAX_TYPED_WORDS = 8
_MAX_MODEL_ANSWERS = 6


def questions_from_facts(facts: Sequence[Fact], request: QuizRequest) -> Iterator[Question]:
    """Questions of kind `fact`, spread over the predicates and the subjects.

    They have options wherever the table offers some. If `request.kinds` holds `sentence`, they
    are typed instead, or every other one is if it holds other kinds too. A hard quiz is typed.
    """
    if len(facts) > MAX_FACTS:
        raise InputError(f"There are more than {MAX_FACTS:,} facts.")
    return _Quiz(Knowledge([with_plain_names(fact) for fact in facts]), request).questions()


def questions_from_text(text: str, request: QuizRequest) -> Iterator[Question]:
    """Questions of kind `fact` on what the text states, in the text's order."""
    from ml.facts.from_text import text_questions

    return text_questions(text, request)


@dataclass
class _Quiz:
    knowledge: Knowledge
    request: QuizRequest
    unworded: int = 0

    def questions(self) -> Iterator[Question]:
        chance = random.Random(self.request.seed)
        asked = {question.question for question in self.request.avoid}
        links: set[frozenset[str]] = set()
        failures: Counter[str] = Counter()
        made = 0
        for fact in self._in_order(chance):
            if made >= self.request.count:
                return
            column = self.knowledge.column(fact)
            # "The capital of Peru" and "Lima is the capital of" are one piece of knowledge.
            link = frozenset((fact.subject.casefold(), fact.object.casefold()))
            if failures[column] >= _PATIENCE or link in links:
                continue
            question = self._question(fact, self._is_typed(made), chance)
            failures[column] = 0 if question else failures[column] + 1
            if question and question.question not in asked:
                asked.add(question.question)
                links.add(link)
                made += 1
                yield question

    def _in_order(self, chance: random.Random) -> Iterator[Fact]:
        """One column after another. Repeated subjects and easy guesses wait until the end."""
        columns = [chance.sample(c, len(c)) for c in self.knowledge.by_predicate.values()]
        chance.shuffle(columns)
        seen: set[str] = set()
        used: Counter[tuple[str, str]] = Counter()
        guessable: list[Fact] = []

        def best_first(column: list[Fact]) -> Iterator[Fact]:
            later = []
            for fact in column:
                if gives_away(f" {fact.subject}", fact.object):
                    continue
                if _echoes_subject(fact):
                    guessable.append(fact)
                elif fact.subject in seen or used[fact.predicate, fact.object] >= 2:
                    later.append(fact)
                else:
                    seen.add(fact.subject)
                    used[fact.predicate, fact.object] += 1
                    yield fact
            yield from later

        for turn in zip_longest(*map(best_first, columns)):
            yield from filter(None, turn)
        yield from guessable

    def _is_typed(self, made: int) -> bool:
        kinds = set(self.request.kinds)
        if kinds == {"fact"} and self.request.difficulty == "hard":
            return True
        return kinds == {"sentence"} or ("sentence" in kinds and made % 2 == 1)

    def _question(self, fact: Fact, typed: bool, chance: random.Random) -> Question | None:
        right = self.knowledge.objects(fact)
        siblings = self.knowledge.by_subject[fact.subject.casefold()][:50]
        bygone = any(map(_shows_bygone, siblings))
        candidates = None if self.unworded < _NETWORK_PATIENCE else ()
        wrong = wrong_options(fact, self.knowledge, chance)
        worded = word_fact(
            _with_subject_type(fact, siblings),
            several=len(right) > 1,
            bygone=bygone,
            rivals=wrong,
            candidates=candidates,
        )
        if worded is None:
            self.unworded += 1
            return None
        question = Question(
            "fact", worded.question, fact.object, fact.object, None, _SCORES[worded.writer]
        )
        if "yes or no" in Answer(fact.object).shapes and len(right) == 1:
            key = "Yes" if fact.object.lower() in YES else "No"
            return replace(question, answer=key, model_answer=key, options=("Yes", "No"))
        fair_to_type = _is_fair_to_type(fact.object)
        # The answers to a teacher's own questions have nothing in common.
        typed = (typed and fair_to_type) or worded.writer == "teacher"
        if wrong and not typed:
            options = chance.sample([fact.object, *wrong], len(wrong) + 1)
            return replace(question, options=tuple(options), difficulty=0.4)
        others = [answer for answer in right if answer != fact.object]
        model_answer = " or ".join([fact.object, *others][:_MAX_MODEL_ANSWERS])
        if (unit := Heading.of(fact.predicate).note) and amount(fact.object):
            others.append(f"{fact.object} {unit}")
        return replace(
            question, model_answer=model_answer, other_answers=tuple(others), difficulty=0.7
        )


def _with_subject_type(fact: Fact, siblings: list[Fact]) -> Fact:
    if sort_of(fact.subject_type):
        return fact
    labels = {Heading.of(other.predicate).label for other in siblings if not other.inverse}
    return replace(fact, subject_type=type_shown_by(labels) or fact.subject_type)


def _shows_bygone(fact: Fact) -> bool:
    label = Heading.of(fact.predicate).label
    of_a_life = sort_of(fact.subject_type) == "person" or "birth" in label or "born" in label
    return label in ENDINGS or (of_a_life and bool(LONG_AGO.search(fact.object)))


def _is_fair_to_type(answer: str) -> bool:
    """Nobody remembers that an area is 652,230 km², or a long cell word for word."""
    if (figure := amount(answer)) and not is_year(answer):
        return len(f"{abs(figure[0]):.15g}".replace(".", "").strip("0")) <= 2
    return len(answer.split()) <= _MAX_TYPED_WORDS


def _echoes_subject(fact: Fact) -> bool:
    """The currency of Jamaica is the Jamaican dollar: no knowledge is needed to pick it."""
    stems = {word[:4] for word in words_of(fact.subject) if len(word) > 3}
    return any(word[:4] in stems for word in words_of(fact.object))
