"""Right and wrong answers made by program from the model-written quiz items."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from lemminflect import getAllLemmas

from ml.english.marking_grammar import content, in_lexicon, stem
from ml.english.marking_words import ARTICLES, AUXILIARIES, SUBJECT_PRONOUNS, is_negative, words
from ml.marking.copying import split_sentences
from ml.schema import TypedAnswer, Verdict
from ml.training.marker.rows import Row
from ml.training.questions.items import OWN_DATA, Item, QuizzedText, read_texts

_PARTICIPANT = re.compile(r"(?<= )(?:the [A-Za-z]+|[A-Z][a-z]+(?: [A-Z][a-z]+)?)(?=[ ?])")
_LONGEST_SENTENCE = 32

Answer = tuple[str, Verdict, str | None]


def synthetic_rows(data: Path, per_item: int, seed: int = 0) -> Iterator[Row]:
    """`per_item` rows for each item, each of another case."""
    rng = random.Random(seed)
    for text in read_texts(OWN_DATA / "questions", data):
        sentences = split_sentences(text.passages.text)
        for item in text.items:
            answers = [*_right(item, sentences, rng), *_wrong(item, text, sentences, rng)]
            found = [(case, label, answer) for case, label, answer in answers if answer]
            # Rare cases are the hard ones, so they are taken whenever an item allows them.
            found.sort(key=lambda row: rng.random() - 0.6 * (row[0] in ("swap", "part", "name")))
            for case, label, answer in found[:per_item]:
                key = item.full_sentence if rng.random() < 0.15 else item.answer
                if rng.random() < 0.4:
                    answer = _in_broken_english(answer, rng)
                typed = TypedAnswer(item.question, (key,), answer, context=text.passages.text)
                yield Row(typed, label, case)


def _share_held(item: Item, text: str) -> float:
    needed = set(content(item.answer)) - set(content(item.question))
    return len(needed & set(content(text))) / max(len(needed), 1)


def _right(item: Item, sentences: list[str], rng: random.Random) -> Iterator[Answer]:
    evidence = sentences[item.sentence]
    yield "sentence", "correct", item.full_sentence
    yield "broken", "correct", _in_broken_english(item.full_sentence, rng)
    if rng.random() < 0.5:
        yield "short", "correct", _in_broken_english(_bare(item.answer), rng)
    if _share_held(item, evidence) >= 0.6 and len(evidence.split()) <= _LONGEST_SENTENCE:
        yield "evidence", "correct", evidence
        clauses = re.split(r", (?:and |but |so )?", evidence)
        clause = max(clauses, key=lambda part: _share_held(item, part))
        yield "detail", "correct", clause if _share_held(item, clause) == 1 else evidence
    parts = re.split(r", | and ", _bare(item.answer))
    if len(parts) > 1 and " and " in item.answer and "between" not in item.answer:
        yield "part", "partial", rng.choice([part for part in parts if content(part)] or [""])


def _wrong(
    item: Item, text: QuizzedText, sentences: list[str], rng: random.Random
) -> Iterator[Answer]:
    key, option, other_option = _bare(item.answer), *map(_bare, rng.sample(item.wrong * 2, 2))
    yield "option", "incorrect", other_option
    yield "option in sentence", "incorrect", _replaced(item.full_sentence, key, option)
    if rng.random() < 0.5:
        yield "option in evidence", "incorrect", _replaced(sentences[item.sentence], key, option)
    yield "negation", "incorrect", _negation(item, rng)
    yield "swap", "incorrect", _swapped(item, rng)
    others = [
        (abs(place - item.sentence), sentence)
        for place, sentence in enumerate(sentences)
        if place != item.sentence and 4 <= len(sentence.split()) <= _LONGEST_SENTENCE
    ]
    near = [one for distance, one in others if distance <= 2 and _share_held(item, one) < 0.25]
    yield "other sentence", "incorrect", rng.choice(near or [""])
    if key.istitle():
        asked = set(content(item.question))
        naming = [
            one
            for distance, one in others
            if distance > 2 and key in one and asked.isdisjoint(content(one))
        ]
        yield "name", "incorrect", rng.choice(naming or [""])
    neighbours = [
        rng.choice([other.answer, other.full_sentence])
        for other in text.items
        if 0 < abs(other.sentence - item.sentence) <= 3
    ]
    unrelated = [one for one in neighbours if not _share_held(item, one)]
    if rng.random() < 0.5:
        yield "other key", "incorrect", rng.choice(unrelated or [""])
    if len(key.split()) <= 2 and option != other_option and rng.random() < 0.4:
        guesses = rng.sample([key, option, other_option], 3)
        yield "guesses", "incorrect", rng.choice([" ", ", ", " maybe "]).join(guesses)


def _bare(key: str) -> str:
    return key.removeprefix("because ").removesuffix(".") if " of " not in key[:11] else key


def _replaced(sentence: str, old: str, new: str) -> str | None:
    if new[:1].isupper() and in_lexicon(new.split()[0].lower()):
        new = new[0].lower() + new[1:]
    changed, count = re.subn(rf"\b{re.escape(old)}\b", lambda _: new, sentence, flags=re.I)
    return changed if count == 1 else None


def _negation(item: Item, rng: random.Random) -> str | None:
    is_clause = item.answer.endswith(".")
    if is_negative(item.answer):
        affirmed = re.sub(r" (?:not|no|never)\b|(?<!ca)(?<!wo)n't", "", item.answer)
        return None if is_negative(affirmed) else affirmed
    if not is_clause and (is_negative(item.full_sentence) or rng.random() < 0.2):
        return f"not {item.answer}"
    tokens = (item.answer if is_clause else item.full_sentence).split()
    for place, word in enumerate(tokens[1:], 1):
        forms = getAllLemmas(word)
        if word in ("is", "are", "was", "were", "will", "can", "could", "should", "would", "must"):
            negated = f"{word} not"
        elif (
            "VERB" in forms
            and not word.endswith("ing")
            and (len(forms) == 1 or tokens[place - 1].lower() in SUBJECT_PRONOUNS)
        ):
            opener = rng.choice(["did not", "didn't", "never", "doesn't", "not", "no", "dont"])
            negated = f"{opener} {stem(word)}"
        else:
            continue
        return " ".join([*tokens[:place], negated, *tokens[place + 1 :]])
    return None


def _swapped(item: Item, rng: random.Random) -> str | None:
    """The full sentence with two people or things in each other's place."""
    key, sentence = _bare(item.answer), item.full_sentence
    in_key = [key]
    if item.answer.endswith("."):
        # The full sentence shows which of the key's capitals are names.
        in_key = [one for one in _PARTICIPANT.findall(sentence[:-1] + "?") if one in key]
    asked = _PARTICIPANT.findall(item.question)
    if not (in_key and asked) or not item.question.startswith(("Who", "What", "Why")):
        return None
    one, other = rng.choice(in_key), rng.choice(asked)
    # "A is B" is as true as "B is A".
    is_symmetric = re.search(r"\b(?:is|are|was|were|and|with|meet|met|marr\w+)\b", sentence)
    if is_symmetric or len(one.split()) > 3 or set(words(one)) & set(words(other)) - ARTICLES:
        return None
    if one.lower() in SUBJECT_PRONOUNS or words(one)[0] in ("to", "by", "in", "for", "because"):
        return None
    marked = _replaced(sentence, one, "ONE_")
    marked = marked and _replaced(marked, other, one)
    swapped = marked and marked.replace("ONE_", other)
    return swapped and swapped[0].upper() + swapped[1:]


def _in_broken_english(text: str, rng: random.Random) -> str:
    """Drops articles, auxiliaries and endings, as a learner does."""
    kept = []
    for word in text.removesuffix(".").split():
        if word.lower() in ARTICLES | AUXILIARIES - {"had", "has", "have"} and rng.random() < 0.45:
            continue
        kept.append(
            stem(word) if word.islower() and word.isalpha() and rng.random() < 0.4 else word
        )
    broken = " ".join(kept) or text
    return broken.lower() if rng.random() < 0.6 else broken
