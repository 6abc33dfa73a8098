"""The facts that a clause states, each with its question and its answer as a sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ml.english import facts_verbs as verbs
from ml.english.facts_events import Event
from ml.english.facts_headers import amount, is_year
from ml.english.facts_kinds import sort_of
from ml.english.facts_mentions import Mention, Relation, Resolver, as_question, as_sentence
from ml.english.facts_phrases import Phrase, is_age, name_in
from ml.english.facts_syntax import child_of
from ml.english.facts_words import participle, past_tense

_MOST_WORDS = 12
_OTHER_TIMES = ("until", "after", "before", "since", "following")
_MEASURE = re.compile(r"(?P<amount>.*\d.*?) (?P<how>long|high|tall|deep|wide|old)(?: and .*)?")
_HAS_MEASURE = re.compile(
    r"an? (?:total |estimated )?(?P<what>population|area|length|height|depth|diameter|elevation"
    r"|capacity|wingspan) of (?P<amount>.*\d.*)"
)
_PRICE = re.compile(r"(?P<amount>(?:about |over |nearly )?[$£€][\d,.]+(?: ?[mb]\w*)?)")
_DURATION = re.compile(
    r"for (?!many|several|some|a few)(?:[\w,-]+ ){1,3}(?:years|months|weeks|days|centuries|decades)"
)
_MEASURES = {"long": "length", "high": "height", "tall": "height", "deep": "depth", "wide": "width"}


def relations_of_event(event: Event, meant: Resolver) -> Iterator[Relation]:
    # In the present tense, people are born and die only in a plot.
    is_plot = event.lemma in ("die", "bear", "marry") and event.verb.tag_ in ("VBZ", "VBP")
    if (
        is_plot
        or event.lemma in verbs.REPORTING
        or event.adverb in ("once", "formerly", "previously")
    ):
        return
    for phrase in event.phrases:
        named = name_in(phrase, meant)
        if phrase.date or is_age(phrase) or _DURATION.fullmatch(phrase.text):
            yield from _when(event, phrase)
        elif phrase.preposition == "by":
            yield from _by_whom(event, phrase, named)
        elif phrase.preposition:
            yield from _where(event, phrase, named) if named else ()
            yield from _linked(event, phrase, named)
        else:
            yield from _measured(event, phrase)
            yield from _counted(event, phrase)
            yield from _object(event, phrase, named)


def _relation(
    event: Event, asked: Phrase, answer: Mention, asking: str, rest: Sequence[Phrase], end: str = ""
) -> Relation:
    preposition = "" if answer.type == "date" else asked.preposition
    predicate = f"{event.predicate(rest)} {preposition}".strip()
    question = event.question(asking, rest, end)
    return Relation(event.subject, predicate, answer, question, event.statement([*rest, asked]))


def _context(event: Event, asked: Phrase, with_date: bool = True) -> list[Phrase] | None:
    """The other phrases that a question needs in order to have one answer. None: it cannot."""
    others = [p for p in event.phrases if p != asked and not is_age(p)]
    others = [p for p in others if not p.words.endswith((" later", " earlier"))]
    is_once = event.lemma in verbs.ONCE and (event.is_passive or event.lemma not in verbs.MAKING)
    is_once = is_once or (event.is_passive and event.adverb == "first")
    if is_once and not event.object and not any(p.preposition in ("as", "to") for p in others):
        return []
    dates = [p for p in others if p.date and with_date][:1]
    kept: list[Phrase] = []
    for phrase in (p for p in others if not p.date and p.preposition not in _OTHER_TIMES):
        fits = sum(len(p.span) + 1 for p in (*kept, phrase)) <= _MOST_WORDS
        if not (fits and phrase.stands_alone):
            # What comes straight after the verb completes it.
            is_needed = phrase == event.phrases[0] or phrase.preposition in ("", "as", "to", "into")
            return None if is_needed else kept + dates
        kept.append(phrase)
    return kept + dates


def _when(event: Event, phrase: Phrase) -> Iterator[Relation]:
    rest = _context(event, phrase, with_date=False)
    is_lasting = phrase.preposition in ("from", "between", "for")
    is_vague = event.lemma in verbs.VAGUE and not (event.lemma == "be" and is_lasting)
    is_vague = is_vague and not (event.object and event.object.words.startswith("the first "))
    if rest is None or is_vague or sum(bool(p.date) for p in event.phrases) > 1:
        return
    # In "until the war in 1927", the date is the war's.
    before = [p for p in event.phrases if p.span.start < phrase.span.start]
    if any(p.preposition in _OTHER_TIMES for p in before) or re.search(
        r"\bagain\b", event.verb.doc.text
    ):
        return
    if event.lemma in verbs.MAKING and not (event.is_passive or event.object):
        return
    is_whole = event.lemma in verbs.ONCE | verbs.WHOLE or event.is_passive
    if not rest and (not is_whole or child_of(event.verb, "xcomp")):
        return
    if date := phrase.date:
        asking = "In which year" if is_year(date.text) and phrase.preposition == "in" else "When"
        asking = "In which century" if date.text.endswith("century") else asking
        if event.is_past or event.is_passive:
            yield _relation(event, phrase, date, asking, rest)
    elif is_age(phrase):
        age = Mention(phrase.span[-1].text, "amount", phrase.span)
        yield _relation(event, phrase, age, "At what age", rest)
    else:
        length = Mention(phrase.words, "amount", phrase.span)
        yield _relation(event, phrase, length, "For how long", rest)


def _by_whom(event: Event, phrase: Phrase, named: Mention | None) -> Iterator[Relation]:
    if not named or not event.is_passive or event.object or event.lemma not in verbs.BY_SOMEONE:
        return
    if any(p.preposition in ("as", "to", "into", "with") for p in event.phrases):
        return
    rest = [] if event.lemma in verbs.MAKING else [p for p in event.phrases if p.date][:1]
    relation = _relation(event, phrase, named, "Who", rest, "by")
    if event.is_past:
        verb = past_tense(event.lemma)
        words = (event.adverb, verb, event.subject.text, *(p.text for p in rest))
        relation = replace(relation, question=as_question("Who", *words))
    yield relation


def _where(event: Event, phrase: Phrase, place: Mention) -> Iterator[Relation]:
    lemma, preposition = event.lemma, phrase.preposition
    is_site = place.is_place or (preposition == "at" and not place.is_person)
    # Nobody is born in a person, whatever the recogniser thinks.
    is_site = is_site or (preposition == "in" and lemma in verbs.ALWAYS_PLACED)
    rest = _context(event, phrase)
    if not is_site or rest is None:
        return
    place = replace(place, type=place.type if place.is_place else "place")
    if lemma in verbs.LOCATING and not event.object:
        if preposition in ("in", "on") and not (event.is_past or event.subject.is_person):
            question = as_question("Where", "are" if event.verb.tag_ == "VBP" else "is")[:-1]
            question = f"{question} {event.subject.text}?"
            yield Relation(event.subject, "located in", place, question, event.statement([phrase]))
    elif preposition in ("in", "at") and (lemma in verbs.PLACING or _takes_place(event)):
        # In "at Trinity College in Cambridge", either is the answer.
        places = [p for p in rest if p.preposition in ("in", "at", "near") and not p.date]
        if not places:
            yield _relation(event, phrase, place, "Where", rest)
    elif preposition == "to" and lemma in verbs.GOING and not event.object:
        is_one_journey = any(p.date for p in rest) or lemma in verbs.SETTLING
        if is_one_journey:
            yield _relation(event, phrase, place, "Where", rest, "to")


def _takes_place(event: Event) -> bool:
    return event.lemma == "take" and event.object is not None and event.object.text == "place"


def _linked(event: Event, phrase: Phrase, named: Mention | None) -> Iterator[Relation]:
    """ "Works for Siemens", "died of cancer", "is named after its founder"."""
    link = f"{event.lemma} {phrase.preposition}"
    if phrase != next(p for p in event.phrases if p.preposition and not p.date) or event.object:
        return
    if link in verbs.LINKS_TO_NAMES and named:
        asking = verbs.LINKS_TO_NAMES[link]
        asking = "Who" if named.is_person and asking == "Who or what" else asking
    elif link in verbs.LINKS_TO_THINGS and (named := named or _thing(phrase)):
        asking = "What"
    else:
        return
    dates = [p for p in event.phrases if p.date and event.lemma not in verbs.ONCE][:1]
    yield _relation(event, phrase, named, asking, dates, phrase.preposition)


def _object(event: Event, phrase: Phrase, named: Mention | None) -> Iterator[Relation]:
    lemma = event.lemma
    is_given = event.is_passive and lemma in verbs.GIVEN
    if not is_given and (event.is_passive or lemma not in verbs.WITH_OBJECTS | verbs.MAKING):
        return
    if child_of(event.verb, "prt") or phrase.head.dep_ not in ("dobj", "oprd", "attr"):
        return
    answer = named or (_thing(phrase) if lemma in verbs.WITH_THINGS else None)
    if answer is None:
        return
    kind = phrase.head.lower_ if phrase.head.tag_ == "NN" and named else ""
    asking = "Who" if lemma in verbs.WITH_PEOPLE and answer.is_person else "What"
    asking = f"Which {kind}" if sort_of(kind) in ("work", "name") else asking
    asking = "Which country" if answer.type == "country" else asking
    asking = "Who" if lemma == "marry" else asking
    rest = _context(event, phrase)
    if rest is not None and (rest or event.subject.is_person):
        yield _relation(event, phrase, answer, asking, [] if lemma == "marry" else rest)
    # Gold was discovered in many places, so "near Ballarat" could not be left out.
    is_local = not named and any(not p.date and p != phrase for p in event.phrases)
    # An author is said to publish a book, but "Who published it?" asks for a firm.
    is_maker = lemma in verbs.MAKING - {"publish", "release", "launch"} and event.is_past
    if is_maker and not is_local and not answer.text.startswith(("a ", "an ")):
        question = as_question("Who", event.adverb, past_tense(lemma), answer.text)
        statement = as_sentence(event.subject.text, event.adverb, past_tense(lemma), answer.text)
        if event.subject.type in ("person", "people", "organisation"):
            yield Relation(answer, f"{participle(lemma)} by", event.subject, question, statement)


def _thing(phrase: Phrase) -> Mention | None:
    """A short noun phrase that needs no context, such as "the telephone" or "radium"."""
    is_plain = all(word.tag_ != "CD" for word in phrase.span)
    is_vague = phrase.span[0].lower_ in ("many", "several", "some", "various", "more", "most")
    if phrase.head.pos_ != "NOUN" or not is_plain or is_vague or len(phrase.span) > 6:
        return None
    return Mention(phrase.words, "thing", phrase.span) if phrase.stands_alone else None


def _measured(event: Event, phrase: Phrase) -> Iterator[Relation]:
    """ "The Nile is 6,650 km long", "Tokyo has a population of 14 million"."""
    subject, is_ = event.subject, "was" if event.is_past else "is"
    dates = [p.text for p in event.phrases if p.date]
    statement = event.statement([phrase, *(p for p in event.phrases if p.date)])
    if (match := _HAS_MEASURE.fullmatch(phrase.words)) and event.lemma == "have":
        predicate = match["what"]
        question = as_question("What", is_, "the", predicate, "of", subject.text, *dates)
    elif (match := _MEASURE.fullmatch(phrase.words)) and event.lemma in ("be", "stand", "measure"):
        predicate = _MEASURES.get(match["how"], "")
        is_ = "are" if event.verb.tag_ == "VBP" else is_
        question = as_question("How", match["how"], is_, subject.text, *dates)
    elif event.lemma == "cost" and (match := _PRICE.fullmatch(phrase.words)):
        predicate, question = "cost", event.question("How much", [])
    elif event.lemma == "cover" and (
        match := re.search(r"(?:^|of )(?P<amount>[^,]*\d.*)", phrase.words)
    ):
        predicate, question = "area", event.question("How large an area", [])
    else:
        return
    is_timely = dates or not event.is_past or predicate == "cost"
    if predicate and is_timely and amount(match["amount"]) and "%" not in match["amount"]:
        figure = Mention(match["amount"], "amount", phrase.span)
        yield Relation(subject, predicate, figure, question, statement)


def _counted(event: Event, phrase: Phrase) -> Iterator[Relation]:
    """ "Wrote nine symphonies", "spent 27 years in prison"."""
    number = child_of(phrase.head, "nummod")
    if not number or phrase.head.tag_ != "NNS" or event.lemma not in verbs.COUNTING:
        return
    doc, span = phrase.span.doc, phrase.span
    end = number.right_edge.i + 1
    figure, things = doc[span.start : end], doc[end : span.end]
    is_bare = all(word.like_num or word.lower_ in verbs.ROUNDING for word in figure)
    rest = _context(event, phrase)
    if (
        is_bare
        and things
        and phrase.stands_alone
        and rest is not None
        and not phrase.head.conjuncts
    ):
        counted, after = doc[end : phrase.head.i + 1], doc[phrase.head.i + 1 : span.end]
        if after:
            rest = [Phrase("", after.root, after), *rest]
        answer = Mention(figure.text, "amount", figure, (f"{figure.text} {counted.text}",))
        relation = _relation(event, phrase, answer, f"How many {counted.text}", rest)
        yield replace(relation, predicate=f"{relation.predicate} (number of {things.text})")
