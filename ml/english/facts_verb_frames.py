"""Frames for predicates that are verbs: "flows into", "founded", "is in love with"."""

import re

from ml.english import facts_words as words
from ml.english.facts_clauses import TAKES_A, Clause, phrase_of, who_or_what
from ml.english.facts_headers import PREPOSITIONS
from ml.english.facts_lists import word_set
from ml.english.facts_words import classes, verb_of

_ADVERBS = word_set("first last originally mainly mostly usually officially best")
# "Opened: 1894" is asked as "When did it open?", "Built: 1894" as "When was it built?".
INTRANSITIVE = word_set(
    """appear arrive begin close collapse come debut die emerge end erupt evolve fall finish fly
    go graduate grow happen join land leave live marry move occur open originate premiere resign
    retire return sail sink start travel walk win abdicate become"""
)
DONE_TO_PEOPLE = word_set(
    """appoint arrest assassinate associate award base bear bury crown educate elect execute exile
    imprison kill know name raise remember relate baptise baptize behead canonise capture defeat
    depose inaugurate injure knight murder nominate overthrow release send shoot wound"""
)
_DONE_TO_OTHERS = word_set(
    """advise assassinate beat befriend betray deceive defeat employ fight hate help inspire kill
    love marry meet mentor murder overthrow persuade replace rescue serve succeed teach trick
    admire challenge coach kidnap save tutor warn"""
)
_NEVER_PASSIVE = word_set(
    """act agree argue belong campaign care compete crash depend disappear emigrate escape fight
    flee listen look migrate participate protest rebel reign rise search settle specialise
    specialize star stay struggle succeed suffer surrender vote wait work"""
)
_MAKING_WORKS = word_set("write paint compose direct publish sculpt sing record found build")
_GOING = word_set("exile move go travel sail fly flee emigrate migrate return send escape")
_TIME_OF_DAY = re.compile(r"\d\d?(?:[:.]\d\d)? ?[ap]\.?m\.?|\d\d?:\d\d|\d\d? o'clock", re.I)
# What these say stays true, so they are asked in the present tense.
_LASTING = word_set(
    """absorb attract carry catch cook cure detect digest emit fertilise govern hunt observe
    prevent regulate sell show supply transport wear worship associate base call cause celebrate
    classify connect contain control cover derive display form eat find grow house keep know locate
    make measure mine need play pollinate power produce protect relate remember represent secrete
    serve set speak spread store surround transmit treat use"""
)
# As a heading, "Exports" is a noun and "Measures" is a verb.
_MORE_OFTEN_VERBS = word_set(
    """affect border carry control convert cover cross detect digest filter guard hold lead love
    make measure need orbit play power produce pump release rule show store study support
    transport treat turn"""
)


def copula_frame(parts: list[str], clause: Clause) -> str | None:
    """ "Is in love with", "was a rival of": the words stand as they are."""
    if parts[-3:-1] == ["used", "to"] and verb_of(parts[-1], "VB"):
        return f"What {{is}} {{s}} used to {parts[-1]}?"
    if parts[0] in ("is", "are") and parts[1:] in (["on"], ["near"], ["next", "to"]):
        return f"{{which}} {{is}} {{s}} {phrase_of(parts[1:])}?"
    ends_open = parts[-1] in PREPOSITIONS and parts[-1] not in ("by", "in", "at", "on")
    if parts[0] not in ("is", "are", "was", "were") or len(parts) < 3 or not ends_open:
        return None
    lacks_article = classes(parts[1]) == {"NOUN"}
    if lacks_article or verb_of(parts[1], "VBN") in _GOING or "text" not in clause.answer.shapes:
        return None
    copula = "{is_now}" if parts[0] in ("is", "are") else "{was}"
    is_kind = parts[-2] in ("member", "part", "type", "kind", "example", "symptom", "source")
    asked = "{which}" if is_kind else "{whom}" if parts[-2] in TAKES_A else who_or_what(clause)
    asked = "{which}" if parts[-2] == "tributary" else asked
    return f"{asked} {copula} {{s}} {phrase_of(parts[1:])}?"


def date_frame(parts: list[str], clause: Clause) -> str | None:
    """ "Founded", "Year built", "First flown in", "Joined the EU"."""
    if "date" not in clause.answer.shapes or clause.has_unit:
        return None
    parts = parts[1:] if parts[0] in ("year", "date") else parts
    parts = parts[:-1] if parts[-1:] in (["in"], ["on"], ["year"], ["date"]) else parts
    adverb, parts = _adverb(parts)
    if not parts or not (verb := verb_of(parts[0], "VBN", "VBD")) or parts == [verb]:
        return None
    if len(parts) == 1:
        return f"{{when}} {past_clause(adverb, parts[0], verb, clause, once=True)}?"
    if parts[1:] in (["up"], ["down"], ["out"]) and verb in ("split", "break", "die", "shut"):
        return f"{{when}} did {{s}} {verb} {parts[1]}?"
    is_active = parts[0] == "took" or verb in INTRANSITIVE | {"gain", "enter", "reach"}
    if is_active and parts[0] != verb:
        return f"{{when}} did {{s}} {adverb}{verb} {phrase_of(['', *parts[1:]], acronyms=True)}?"
    return None


def verb_frame(parts: list[str], clause: Clause) -> str | None:
    """ "Flows into", "wrote", "painted by", "responsible for"."""
    if parts[1:] == ["us"] and (gives := verb_of(parts[0], "VBZ")):
        return f"What {{does}} {{s}} {gives} us?"
    if parts == ["covers"] and "amount" in clause.answer.shapes:
        return "How large an area {does} {s} cover?"
    if len(parts) == 2 and parts[1] in ("when", "where", "how") and "text" in clause.answer.shapes:
        is_done = verb_of(parts[0], "VBN") not in (None, parts[0], *INTRANSITIVE)
        return f"{parts[1].title()} {{is}} {{s}} {parts[0]}?" if is_done else None
    adverb, parts = _adverb(parts)
    word, particles = parts[0], parts[1:]
    if len(particles) > 2 or not set(particles) <= PREPOSITIONS | {"up", "down", "out", "off"}:
        return _verb_with_object(parts, clause) if not adverb else None
    answer, tail = clause.answer, "".join(f" {particle}" for particle in particles)
    asked = "{which}"
    if "date" in answer.shapes and tail in (" in", " on", " during"):
        asked, tail = "{when}", ""
    elif tail in (" in", " at") and answer.is_place and verb_of(word, "VB", "VBZ", "VBD", "VBN"):
        asked, tail = "{where}", ""
    elif tail.endswith(" at") and _TIME_OF_DAY.fullmatch(answer.text):
        asked, tail = "What time", tail.removesuffix(" at")
    elif "text" not in answer.shapes:
        return None
    elif tail == " to" and verb_of(word, "VBZ", "VBD", "VBN") in _GOING and answer.is_place:
        asked = "{which}" if "place" in answer.shapes else "Where"
    elif tail == " from" and verb_of(word, "VBZ", "VBD") == "come":
        asked = "Where"
    elif tail == " with":
        asked = who_or_what(clause)
    elif tail == " by" and verb_of(word, "VBN") in _LASTING - {"play"}:
        asked = "Who" if answer.is_surely_person else "{which}"
    elif tail == " by" or verb_of(word, "VBZ", "VBD") in _DONE_TO_OTHERS:
        asked = "{whom}"
    elif answer.is_surely_person and verb_of(word, "VBZ", "VBD") not in _MAKING_WORKS:
        asked = "Who"

    is_noun = "NOUN" in classes(word)
    if clause.subject_is_plural and not clause.is_heading and verb_of(word, "VB") == word:
        return f"{asked} {{does}} {{s}} {adverb}{word}{tail}?" if particles != ["of"] else None
    if verb := verb_of(word, "VBZ"):
        reads_as_verb = not is_noun or verb in _MORE_OFTEN_VERBS or not clause.is_heading
        if reads_as_verb if particles in ([], ["of"]) else True:
            return f"{asked} {{does}} {{s}} {adverb}{verb}{tail}?"
    elif (verb := verb_of(word, "VBN", "VBD")) and not (is_noun and particles in ([], ["of"])):
        if particles == ["by"] and answer.is_person and verb not in _LASTING:
            return f"Who {adverb}{words.past_tense(verb)} {{s}}?"
        if particles == ["by"]:
            return f"{asked} {'{is}' if verb in _LASTING else '{was}'} {{s}} {adverb}{word} by?"
        if particles:
            return f"{asked} {past_clause(adverb, word, verb, clause)}{tail}?"
        is_active = verb in _DONE_TO_OTHERS or not verb_of(word, "VBN")
        if clause.subject_sort == "person" or not clause.is_heading or is_active:
            return f"{asked} did {{s}} {adverb}{verb}?"
    elif len(particles) == 1 and classes(word) & {"ADJ", "NOUN"} == {"ADJ"}:
        return f"{asked} {{is}} {{s}} {adverb}{word}{tail}?"
    return None


def _verb_with_object(parts: list[str], clause: Clause) -> str | None:
    """ "Gained independence from", "takes its light from"."""
    if (
        parts[-1] not in PREPOSITIONS - {"by", "in", "at", "on"}
        or "text" not in clause.answer.shapes
    ):
        return None
    if "NOUN" in classes(parts[0]) and clause.is_heading:
        return None
    for tag, helper in (("VBZ", "{does}"), ("VBD", "did")):
        if (verb := verb_of(parts[0], tag)) and verb != parts[0] and parts[1] not in PREPOSITIONS:
            return f"{who_or_what(clause)} {helper} {{s}} {verb} {phrase_of(parts[1:])}?"
    return None


def past_clause(adverb: str, word: str, verb: str, clause: Clause, once: bool = False) -> str:
    by_person = clause.subject_sort == "person" and verb not in DONE_TO_PEOPLE
    is_active = (
        verb in (INTRANSITIVE | _NEVER_PASSIVE) - {"grow"} or by_person or not verb_of(word, "VBN")
    )
    if is_active and not clause.is_passive:
        return f"did {{s}} {adverb}{verb}"
    return f"{'{is}' if verb in _LASTING and not once else '{was}'} {{s}} {adverb}{word}"


def _adverb(parts: list[str]) -> tuple[str, list[str]]:
    return (f"{parts[0]} ", parts[1:]) if len(parts) > 1 and parts[0] in _ADVERBS else ("", parts)
