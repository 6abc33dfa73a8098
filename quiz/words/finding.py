"""Finds a word in a text, with its sentence and its senses there."""

import re
from dataclasses import dataclass

from ml.english.levels_words import WORD, base_form
from ml.schema import Span
from ml.words.lookup import meaning, ranked_senses
from ml.words.senses import PARTS_OF_SPEECH
from quiz.texts.models import Text
from quiz.texts.reader import page_number, sentences_on_page
from quiz.words.models import LONGEST_WORD, SavedWord

# A sentence with no end in sight is cut to about this many characters on each side of the word.
_REACH = 250


@dataclass(frozen=True)
class Found:
    text: Text
    span: Span

    @property
    def form(self) -> str:
        return self.span.of(self.text.body)

    def entries(self) -> list[SavedWord]:
        """An unsaved row for each sense, likeliest first. An unknown word has one, undefined."""
        before, after = self._sides()
        senses = _senses(self.form, before + self.form + after)
        bare = re.sub(r"['’]s$", "", self.form)
        unknown = {"headword": base_form(bare) if bare.islower() else bare}
        place = {"text": self.text, "start": self.span.start, "form": self.form}
        return [
            SavedWord(before=before, after=after, **place, **sense) for sense in senses or [unknown]
        ]

    def _sides(self) -> tuple[str, str]:
        body, word = self.text.body, self.span
        sentences = sentences_on_page(body, page_number(body, word.start))
        sentence = next((span for span in sentences if span.end > word.start), word)
        before, after = body[sentence.start : word.start], body[word.end : sentence.end]
        if len(before) > _REACH:
            before = "… " + before[-_REACH:].partition(" ")[2]
        if len(after) > _REACH:
            after = after[:_REACH].rpartition(" ")[0] + " …"
        return before, after


def _senses(form: str, sentence: str) -> list[dict[str, str]]:
    best = meaning(form, sentence)
    if not best:
        return []
    # The best may be that of a phrase, such as "give up", which the word's own senses lack.
    rows = [
        (best.headword, best.definition, best.part_of_speech, best.level),
        *(
            (sense.headword, sense.definition, PARTS_OF_SPEECH[sense.part], sense.level)
            for _, sense in ranked_senses(form, sentence)
        ),
    ]
    fields = ("headword", "definition", "part_of_speech", "level")
    return [dict(zip(fields, row, strict=True)) for row in dict.fromkeys(rows)]


def word_at(text: Text, offset: int) -> Found | None:
    if not 0 <= offset < len(text.body):
        return None
    reach = LONGEST_WORD + 1
    for match in WORD.finditer(text.body, max(offset - reach, 0), offset + reach):
        if match.start() <= offset < match.end() and len(match[0]) <= LONGEST_WORD:
            return Found(text, Span(*match.span()))
    return None


def first_use(text: Text, typed: str) -> Found | None:
    """Of the word as it was typed, or else of another form of it."""
    word = WORD.search(typed)
    if not word:
        return None
    exact, base, other_form = _plain(word[0]), lemma(word[0]), None
    for match in WORD.finditer(text.body):
        if _plain(match[0]) == exact:
            return word_at(text, match.start())
        if other_form is None and lemma(match[0]) == base:
            other_form = match.start()
    return None if other_form is None else word_at(text, other_form)


def lemma(word: str) -> str:
    return base_form(_plain(word).removesuffix("'s"))


def _plain(word: str) -> str:
    return word.lower().replace("’", "'")
