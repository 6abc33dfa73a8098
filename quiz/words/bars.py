"""Words that get no help just now, because a question tests them."""

import re
from dataclasses import dataclass, field

from django.db.models import Q, QuerySet

from ml.english.levels_words import WORD
from quiz.accounts.models import User
from quiz.attempts.models import Attempt
from quiz.attempts.sheet import sheet_for
from quiz.quizzes.kinds import KINDS
from quiz.quizzes.models import Revision
from quiz.study.holds import ruled_attempts
from quiz.texts.models import Text
from quiz.words.finding import lemma
from quiz.words.models import SavedWord

_QUOTED = re.compile(r"[“\"]([^“”\"]+)[”\"]")


@dataclass
class Bars:
    lemmas: set[str] = field(default_factory=set)
    # The sentences of gaps, as (text, start, end). A saved word's copy of one shows the key.
    sentences: list[tuple[int | None, int, int]] = field(default_factory=list)

    def covers(self, words: str) -> bool:
        return any(lemma(word) in self.lemmas for word in WORD.findall(words))

    def hides(self, saved: SavedWord) -> bool:
        in_a_gap = any(
            text_id == saved.text_id and start <= saved.start < end
            for text_id, start, end in self.sentences
        )
        return in_a_gap or self.covers(f"{saved.form} {saved.headword}")


def bars_for(learner: User, text: Text | None = None) -> Bars:
    """A teacher's question bars its word everywhere, and the learner's own only in its text.

    The bar lasts until the key may be shown: the meaning would tell a mark that is held back.
    """
    bars = Bars()
    for attempt in _attempts_with_word_questions(learner, text):
        for item in sheet_for(attempt, learner).items:
            wording = item.wording
            if wording.kind.tests_word and item.key is None:
                bars.lemmas.update(map(lemma, WORD.findall(_tested(wording))))
                if wording.kind.hides_evidence and (span := wording.evidence):
                    bars.sentences.append((attempt.quiz.text_id, span.start, span.end))
    return bars


def usable_words(learner: User) -> QuerySet[SavedWord]:
    words, bars = learner.saved_words.all(), bars_for(learner)
    if not bars.lemmas:
        return words
    return words.exclude(pk__in=[word.pk for word in words if bars.hides(word)])


def is_help_off(learner: User, text: Text) -> bool:
    """A teacher who turns hints off turns the dictionary off too."""
    attempts = learner.attempts.filter(quiz__text=text, allow_hints=False, is_preview=False)
    return any(attempt.is_open for attempt in attempts)


def _attempts_with_word_questions(learner: User, text: Text | None) -> QuerySet[Attempt]:
    running = Q(pk__in=[attempt.pk for attempt, can in ruled_attempts(learner) if not can.all_keys])
    if text:
        running |= Q(quiz__text=text, finished_at=None)
    names = [name for name, kind in KINDS.items() if kind.tests_word]
    return learner.attempts.filter(
        running, quiz__questions__revision__kind_name__in=names
    ).distinct()


def _tested(wording: Revision) -> str:
    if wording.kind.hides_evidence:
        # Every option, as barring the key alone would point to it.
        return " ".join([*wording.options, wording.answer])
    quoted = _QUOTED.search(wording.prompt)
    return quoted[1] if quoted else wording.prompt
