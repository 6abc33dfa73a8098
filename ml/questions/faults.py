"""The faults that a rule can find for certain. The evaluator looks for the rest."""

from functools import lru_cache

from ml.english import questions as grammar
from ml.english.words import content_words, is_classroom_word, lemma, share_within, words_of
from ml.questions.draft import Draft
from ml.questions.passage import Passages

_LONGEST_QUESTION, _LONGEST_KEY = 22, 12


@lru_cache(maxsize=4)
def _lemmas(text: str) -> frozenset[str]:
    return frozenset(map(lemma, words_of(text)))


class Wording:
    """The words that an item on a sentence may use: the text's own, and the classroom's."""

    def __init__(self, passages: Passages, sentence: int) -> None:
        self._own = _lemmas(f"{passages.nearby(sentence)} {passages.writer}")

    def allows(self, written: str) -> bool:
        return all(
            lemma(word) in self._own or is_classroom_word(word) or word[0].isdigit()
            for word in words_of(written)
        )

    def invents_nothing(self, written: str) -> bool:
        """Whether every name and number is the text's."""
        words = words_of(written)
        particular = [word for word in words[1:] if word[0].isupper()]
        particular += [word for word in words if grammar.NUMBER.fullmatch(word)]
        return all(lemma(word) in self._own for word in particular)


def fault_of(passages: Passages, draft: Draft) -> str | None:
    """The rubric's name for the draft's fault, if a rule finds one."""
    question, answer = draft.question, draft.answer
    wording = Wording(passages, draft.sentence)
    if (
        not question.endswith("?")
        or not grammar.QUESTION_WORD.search(question)
        or not question[0].isupper()
    ):
        return "language"
    if not 3 <= len(question.split()) <= _LONGEST_QUESTION:
        return "language"
    if any(is_garbled(part) or not wording.allows(part) for part in (question, answer)):
        return "language"
    if not all(wording.invents_nothing(part) for part in (question, answer)):
        return "unsupported"
    if grammar.ASKS_WHY.match(question) and grammar.denies_a_reason(
        passages.around(draft.sentence, 0, 1).of(passages.text)
    ):
        return "unsupported"
    if grammar.UNNAMED_PERSON.search(question) or grammar.BARE_PRONOUN.fullmatch(answer):
        return "unclear"
    if grammar.FIRST_PERSON.search(answer) and '"' not in answer:
        return "unclear"
    if len(answer.split()) > _LONGEST_KEY or not content_words(answer):
        return "wrong_key"
    if share_within(answer, question) > 0.66:
        return "giveaway"
    return None


def is_garbled(written: str) -> bool:
    unbalanced = written.count('"') % 2 or written.count("(") != written.count(")")
    return bool(unbalanced or grammar.STUTTER.search(written) or grammar.CUT_OFF.search(written))


def is_faithful(draft: Draft) -> bool:
    """Whether the draft's statement says the question and its key, and nothing else."""
    sentence, both = draft.statement, f"{draft.question} {draft.answer}"
    return (
        sentence.endswith((".", '."'))
        and sentence[0] == sentence[0].upper()
        and not is_garbled(sentence)
        and share_within(draft.answer, sentence) == 1
        and share_within(draft.question, sentence) >= 0.6
        and len(content_words(sentence) - content_words(both)) <= 1
    )
