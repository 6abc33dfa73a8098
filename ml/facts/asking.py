"""The question that a learner sees for a fact.

Three writers are tried in turn: a lexicon of wordings, frames built from the predicate's grammar,
and the network, whose questions must pass a review. Where none is sure, there is no question.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ml.english import facts_wording as wording
from ml.english.facts_answers import Answer
from ml.english.facts_headers import ANSWER_HEADINGS, Heading
from ml.english.facts_kinds import sort_of, type_shown_by
from ml.english.facts_names import names_an_event
from ml.english.facts_people import is_personal_name
from ml.english.facts_review import as_template
from ml.english.facts_wording import Topic
from ml.facts.fact import Fact
from ml.facts.freebase import is_path, with_plain_names
from ml.facts.kbqg.consensus import Candidate
from ml.facts.kbqg.vocabulary import domain_and_topic

MAX_SUBJECT_LENGTH = 200
# The network's question must be at least this likely to be shown.
LEAST_CHANCE = 0.03


@dataclass(frozen=True)
class Worded:
    question: str
    writer: Literal["teacher", "lexicon", "frame", "network"]


def ask_facts(facts: Sequence[Fact]) -> list[tuple[str | None, str]]:
    """For each fact, the learner's question (None if none is good enough) and the network's own."""
    from ml.facts.kbqg.generator import best_question, shipped_generator

    facts = [with_plain_names(fact) for fact in facts]
    results = []
    for fact, candidates in zip(facts, shipped_generator().candidates(facts), strict=True):
        worded = word_fact(fact, candidates=candidates)
        results.append((worded.question if worded else None, best_question(fact, candidates)))
    return results


def word_fact(
    fact: Fact,
    *,
    several: bool = False,
    bygone: bool = False,
    rivals: Sequence[str] = (),
    candidates: Sequence[Candidate] | None = None,
) -> Worded | None:
    """`several`: the subject has other objects too. `bygone`: it is dead or over.

    The question fits the `rivals`, its wrong options, as well as it fits the object.
    The network is loaded only if it is needed and its `candidates` are not given.
    """
    if len(fact.subject) > MAX_SUBJECT_LENGTH or not re.search(r"\w", fact.subject):
        return None
    if fact.subject.endswith("?") and Heading.of(fact.predicate).label in ANSWER_HEADINGS:
        return Worded(fact.subject, "teacher")
    answer = Answer(fact.object, fact.object_type, tuple(rivals))
    topic = replace(_topic(fact), several=several, bygone=bygone, answer=answer)
    worded = None
    if question := wording.from_lexicon(topic):
        worded = Worded(question, "lexicon")
    # The last step of a Freebase path is often no English phrase, and may read either way.
    elif not is_path(fact.predicate) and (question := wording.from_frame(topic)):
        worded = Worded(question, "frame")
    elif question := _from_network(fact, topic, candidates):
        worded = Worded(question, "network")
    # "Is wool natural or man-made?" shows both of its answers.
    is_choice = " or " in topic.heading.label
    return (
        worded if worded and (is_choice or not gives_away(worded.question, fact.object)) else None
    )


def gives_away(question: str, answer: str) -> bool:
    answer = re.sub(r"^(?:the|an?) ", "", answer, flags=re.I)
    # The symbol "In" and the vitamin "A" are not given away by the words "in" and "a".
    flags = re.I if len(answer) > 2 else 0
    return bool(re.search(rf"(?<!\w){re.escape(answer)}(?!\w)", question[1:], flags))


def _topic(fact: Fact) -> Topic:
    subject_type, heading = fact.subject_type, Heading.of(fact.predicate)
    labels = [heading.label]
    if is_path(fact.predicate):
        domain, last = (" ".join(words) for words in domain_and_topic(fact.predicate))
        heading, labels = Heading.of(last), [f"{domain} {last}", last]
        if sort_of(domain) or not sort_of(subject_type):
            # Whatever else a Freebase subject is, it has a name.
            subject_type = domain if sort_of(domain) else ""
    if sort_of(subject_type) is None and " " in fact.subject and names_an_event(fact.subject):
        subject_type = "event"
    elif subject_type in ("", "name") and is_personal_name(fact.subject) and len(labels) == 1:
        subject_type = (not fact.inverse and type_shown_by([heading.label])) or "person"
    return Topic(
        subject=fact.subject,
        subject_type=subject_type,
        heading=heading,
        labels=labels,
        answer=Answer(fact.object, fact.object_type),
        inverse=fact.inverse,
        is_heading=fact.predicate[:1].isupper(),
    )


def _from_network(fact: Fact, topic: Topic, candidates: Sequence[Candidate] | None) -> str | None:
    if not topic.heading.label or topic.answer.shapes & {"yes or no"}:
        return None
    if candidates is None:
        from ml.facts.kbqg.generator import shipped_generator

        [candidates] = shipped_generator().candidates([fact])
    known = f"{fact.predicate.replace('_', ' ')} {fact.subject_type} {topic.answer.noun}"
    for candidate in candidates:
        if candidate.log_chance >= math.log(LEAST_CHANCE) and (
            template := as_template(
                candidate.words, topic.heading.label, known, is_path(fact.predicate)
            )
        ):
            return wording.fill(template, topic, "name" if is_path(fact.predicate) else None)
    return None
