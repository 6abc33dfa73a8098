"""Turns a fact into an English question, by filling a template's slots.

{s} is the subject as it stands in a sentence, {owner} its possessive, {entry} the cell as typed,
{quoted} the same in quotes, and {kind} its type. {in_s} is "in 2010" for a subject that is a date.
{is}, {was}, {has} and {does} agree with the subject; {is} and {does} turn past for a bygone one,
{is_now} never does. {be} is "is" or "was", agreeing with another noun.
{label} is the predicate's noun, {plural} its plural, {first} its first word, {written} all of it.
{which}, {whom}, {where} and {when} suit the answer.
"""

import re
from dataclasses import dataclass

from ml.english import facts_words as words
from ml.english.facts_answers import Answer
from ml.english.facts_clauses import Clause, phrase_of
from ml.english.facts_frames import frame
from ml.english.facts_headers import Heading, amount, is_date, is_year
from ml.english.facts_kinds import BYGONE, Sort, head_noun, sort_of
from ml.english.facts_lexicon import look_up
from ml.english.facts_names import name_of, quoted_word
from ml.english.facts_noun_frames import frame_for_a_date

_UNIT = re.compile(
    r"(?:(?:thousand|million|billion)s?(?: of)? ?)?(?:(?:sq\.? |square )?(?:[kcm]?m|mi|ft)[²³23]?"
    r"|[km]?g|lbs?|°[CF]|K|AU|km/[hs]|m/s[²2]?|mph|g/\S+|kg/\S+|kcal|[kM]?[JWV]|[kMG]?Hz|ml|[$£€]"
    r"|USD|EUR|GBP|(?:square |Earth |light[- ])?[a-z]{3,}s|feet)?"
)
_SPELLED_OUT = {"m": "metres", "g": "grams", "ft": "feet", "mi": "miles", "K": "kelvins"}
_SPELLED_OUT |= {"min": "minutes", "mins": "minutes", "yrs": "years", "hrs": "hours", "h": "hours"}
_SCALE = re.compile(r"(?:thousand|million|billion)s?|\d{4}")
_SAYS_NOTHING = re.compile(r"(?:approx|est|c|ca)\.?|approximate(?:ly)?|estimated?|years?|date|s|")
# "Which invention did Volta invent?"
_ECHO = re.compile(r"^Which (\w{5})\w*(?= did .* \1\w*\?$)")
_A_DAY = re.compile(r"^\d\d?(?:\w\w)? [A-Z][a-z]|[a-z] \d\d?\b|\d/\d")
_ONLY_ONE = re.compile(r"^(What|Who) (\{be\}|is) the (?!.*est\b)(?=[\w{} ]+ of \{s\}\?)")


@dataclass(frozen=True)
class Topic:
    """A fact as the wording sees it. `labels` are the predicate's names, most specific first."""

    subject: str
    subject_type: str
    heading: Heading
    labels: list[str]
    answer: Answer
    inverse: bool = False
    is_heading: bool = False
    # The subject has other objects too.
    several: bool = False
    # The subject is dead or over.
    bygone: bool = False


def from_lexicon(topic: Topic) -> str | None:
    shapes, note = topic.answer.shapes, topic.heading.note
    if note.lower() in words.LANGUAGES and topic.heading.label in ("translation", "meaning"):
        return f"What is the {note.title()} for {quoted_word(topic.subject)}?"
    if "yes or no" in shapes or _is_about_a_date(topic):
        return None
    labels = [
        "~" * topic.inverse + form
        for label in topic.labels
        for form in (label, re.sub(r"^(?:(?:is|was|are|were|has|have|had) )?(?:the )?", "", label))
    ]
    entry = look_up(labels, shapes, topic.subject_type)
    if entry is None:
        return None
    template = _ONLY_ONE.sub(r"\1 \2 one ", entry.template) if topic.several else entry.template
    return fill(template, topic, entry.assumed_sort)


def from_frame(topic: Topic) -> str | None:
    note = topic.heading.note
    clause = Clause(
        topic.heading.written,
        sort_of(topic.subject_type),
        head_noun(topic.subject_type),
        topic.answer,
        several=topic.several,
        has_unit=not (_SAYS_NOTHING.fullmatch(note) or _SCALE.fullmatch(note)),
        is_heading=topic.is_heading,
        subject_is_plural=name_of(topic.subject, topic.subject_type).plural,
    )
    template = frame_for_a_date(clause) if _is_about_a_date(topic) else frame(clause, topic.inverse)
    return fill(template, topic) if template else None


def fill(template: str, topic: Topic, assumed: Sort | None = None) -> str:
    name = name_of(topic.subject, topic.subject_type, assumed)
    answer_slots = topic.answer.slots()
    if not name.is_noun_phrase and template.endswith(" did {s} take place?"):
        template = template.replace("{s} take place?", "this happen: {s}?")
    kind = head_noun(topic.subject_type)
    past = topic.bygone or kind in BYGONE
    was, is_now = ("were", "are") if name.plural else ("was", "is")
    is_, does = (was, "did") if past else (is_now, "do" if name.plural else "does")
    *before, noun = re.sub(r"^(?:has (?:the )?|number of )", "", topic.heading.written).split() or [
        ""
    ]
    question = template.format(
        s=name.text,
        entry=topic.subject,
        owner=name.possessive,
        quoted=quoted_word(topic.subject),
        in_s=f"{'on' if _A_DAY.search(topic.subject) else 'in'} {topic.subject}",
        was=was,
        is_now=is_now,
        does=does,
        Is=is_.title(),
        Does=does.title(),
        be="was" if past else "is",
        label=" ".join([*before, words.singular(noun)]).replace("latin", "Latin"),
        plural=phrase_of([*before, noun]),
        written=topic.heading.written,
        first=[*before, noun][0],
        kind=kind,
        has="have" if name.plural else "has",
        kind_of=f"type of {kind if kind not in ('', 'name') else 'thing'}",
        **{"is": is_},
        **answer_slots,
    )
    question = _ECHO.sub("What", question)
    return question[:-1] + _note(topic) + "?"


def _is_about_a_date(topic: Topic) -> bool:
    return head_noun(topic.subject_type) in ("year", "date", "season") and is_date(topic.subject)


def _note(topic: Topic) -> str:
    """What the heading has in brackets: a unit, a year, or something else to keep."""
    note, answer = topic.heading.note, topic.answer.text
    figure = amount(answer)
    if figure and figure[1] == note:
        return ""
    if figure and not figure[1] and not (is_year(answer) and note.startswith("year")):
        if note == "%":
            return ", as a percentage"
        if note in _SPELLED_OUT or (note and _UNIT.fullmatch(note)):
            return f", in {_SPELLED_OUT.get(note, note)}"
    return "" if _SAYS_NOTHING.fullmatch(note.lower()) else f" ({note})"
