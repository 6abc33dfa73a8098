"""The facts that a sentence's verbs state, read from its dependency parse."""

from collections.abc import Iterator

from spacy.tokens import Token

from ml.english import facts_words as words
from ml.english.facts_lists import word_set
from ml.english.facts_mentions import Mention, Relation, Resolver, mention_at, names_at, thing_at
from ml.english.facts_syntax import attached, child_of, subject_of

MAKING = word_set(
    """found establish write build design invent discover paint compose direct create develop
    publish sculpt launch"""
)
_MAKES_WORKS = word_set("write paint compose direct publish sculpt")
# Only these make a bare noun definite enough: "the telephone", but not "the letter".
_MAKES_KINDS = word_set("invent discover")
# Verbs that say all that is needed without an object.
_COMPLETE = word_set("bear die open begin start end erupt sink retire close graduate marry resign")
PLACING = word_set("bear die live study grow bury base headquarter")
LOCATING = word_set("locate situate lie stand be")
_OF_A_LIFE = word_set("bear die bury study grow")
_LINKS = {
    ("work", "for"), ("work", "at"), ("play", "for"), ("move", "to"), ("flow", "into"),
    ("flow", "through"), ("come", "from"), ("be", "from"),
}  # fmt: skip
_MEASURES = {"long": "length", "high": "height", "tall": "height", "deep": "depth", "wide": "width"}
# A date does not pick out one occasion of these.
_VAGUE = word_set("be have do say tell add make take get go see use give find ask call note state")


def relations_of_verb(verb: Token, mention: Resolver) -> Iterator[Relation]:
    doer = subject_of(verb)
    if doer is None or verb.tag_ == "VBG":
        return
    lemma = {"born": "bear", "founded": "found"}.get(verb.lower_, verb.lemma_)
    passive = _is_passive(verb)
    done_to = child_of(verb, "dobj")
    if any(child_of(verb, link) for link in ("xcomp", "ccomp", "dative")):
        return
    if lemma in MAKING and bool(done_to) != passive and not child_of(verb, "oprd"):
        agent = next((token for _, token in attached(verb, "by")), None)
        yield from _making(verb, lemma, agent if passive else doer, done_to or doer, mention)
    elif (subject := mention(doer)) and subject.is_name and not doer.conjuncts:
        yield from _dated(verb, lemma, subject)
        yield from _measured(verb, subject)
        if not done_to:
            yield from _placed(verb, lemma, subject)


def _making(
    verb: Token, lemma: str, maker: Token | None, made: Token, mention: Resolver
) -> Iterator[Relation]:
    thing = names_at(made, as_title=True) if lemma in _MAKES_WORKS else None
    if not made.conjuncts:
        # Gold was discovered in many places, so "near Ballarat" cannot be left out.
        local = any(t.ent_type_ != "DATE" for _, t in attached(verb, "in", "at", "near", "on"))
        is_kind = lemma in _MAKES_KINDS and not local
        thing = mention_at(made) or (thing_at(made) if is_kind else None)
    if thing is None or thing.type in ("date", "amount") or child_of(verb, "prt"):
        return
    participle = words.participle(lemma)
    kind = "work" if lemma in _MAKES_WORKS else "" if thing.type == "thing" else "name"
    named = maker and (names_at(maker) if maker.conjuncts else mention(maker))
    if named and named.is_name:
        yield Relation(thing, f"{participle} by", named, kind)
    adverb = "first " if any(child.lower_ == "first" for child in verb.children) else ""
    for when in _dates_of(verb, made):
        yield Relation(thing, adverb + participle, when, kind)


def _dated(verb: Token, lemma: str, subject: Mention) -> Iterator[Relation]:
    """Whatever somebody did at a date: "won the Nobel Prize", "landed on the Moon"."""
    done_to = child_of(verb, "dobj") or child_of(verb, "oprd") or child_of(verb, "attr")
    dates = _dates_of(verb, done_to)
    if len(dates) != 1 or verb.tag_ not in ("VBD", "VBN"):
        return
    if done_to is None and lemma in _COMPLETE:
        yield Relation(subject, verb.lower_, dates[0], "person" if lemma in _OF_A_LIFE else "")
        return
    rest = _rest_of_clause(verb, dates[0])
    if rest == "place" and lemma == "take":
        yield Relation(subject, "took place in", dates[0], "event")
    elif rest is not None and lemma not in _VAGUE and (rest or _ends_at_date(verb, dates[0])):
        clause = f"{{was}} {{s}} {verb.lower_}" if _is_passive(verb) else f"did {{s}} {lemma}"
        template = f"{{when}} {clause} {rest}".rstrip() + "?"
        yield Relation(subject, f"{verb.lower_} {rest}".rstrip(), dates[0], template=template)


def _rest_of_clause(verb: Token, date: Mention) -> str | None:
    """What follows the verb, up to the date or a comma, if it can be understood on its own."""
    parts = [c for c in verb.rights if c.dep_ in ("dobj", "prep", "prt", "oprd", "attr", "agent")]
    if child_of(verb, "npadvmod"):
        return None
    if not parts:
        return ""
    rest = list(verb.doc[verb.i + 1 : parts[-1].right_edge.i + 1])
    if date.span.start > verb.i:
        rest = [token for token in rest if token.i < date.span.start - 1]
    rest = rest[: next((i for i, token in enumerate(rest) if token.text in ",;:(."), len(rest))]
    leans_on_context = any(
        token.tag_ in ("PRP", "WDT", "WP", "CC", "``", "''")
        or token.pos_ in ("VERB", "AUX", "SYM")
        or token.lower_ in ("this", "that", "these", "those", "such", "another", "same", "{", "}")
        for token in rest
    )
    if leans_on_context or len(rest) > 8 or (rest and rest[-1].pos_ not in ("NOUN", "PROPN")):
        return None
    return verb.doc[rest[0].i : rest[-1].i + 1].text if rest else ""


def _ends_at_date(verb: Token, date: Mention) -> bool:
    """ "Was incorporated in 1973" is whole; "was voted in 2006 as ..." is not."""
    after = [child for child in verb.rights if child.i >= date.span.end]
    return _is_passive(verb) and all(child.dep_ in ("punct", "cc", "conj") for child in after)


def _measured(verb: Token, subject: Mention) -> Iterator[Relation]:
    """ "The Nile is 6,650 km long", "Tokyo has a population of 14 million"."""
    if verb.tag_ not in ("VBZ", "VBP"):
        return
    adjective, noun = child_of(verb, "acomp"), child_of(verb, "dobj")
    if adjective and adjective.lower_ in _MEASURES and adjective.left_edge != adjective:
        if figure := Mention.of_amount(verb.doc[verb.i + 1 : adjective.i]):
            yield Relation(subject, _MEASURES[adjective.lower_], figure)
    elif noun and verb.lemma_ == "have" and noun.lower_ in ("population", "area", "height"):
        for _, token in attached(noun, "of"):
            if figure := Mention.of_amount(verb.doc[token.left_edge.i : token.i + 1]):
                yield Relation(subject, noun.lower_, figure)


def _placed(verb: Token, lemma: str, subject: Mention) -> Iterator[Relation]:
    word = verb.lower_
    for preposition, token in attached(verb, "in", "at", "for", "to", "into", "from", "through"):
        value = mention_at(token)
        if value is None or not value.is_name or token.conjuncts:
            continue
        if (lemma, preposition) in _LINKS and verb.tag_ in ("VBZ", "VBD"):
            if lemma in ("work", "play"):
                yield Relation(subject, f"{word} {preposition}", value, "person")
            elif value.is_place:
                verb_form = "comes" if preposition == "from" else word
                yield Relation(subject, f"{verb_form} {preposition}", value)
        elif lemma in LOCATING:
            is_site = subject.type != "person" or lemma in ("locate", "situate")
            is_lasting = verb.tag_ != "VBD" and not child_of(verb, "attr")
            if preposition == "in" and value.is_place and is_lasting and is_site:
                yield Relation(subject, "located in", value)
        elif lemma in PLACING and preposition in ("in", "at"):
            fits = value.is_place or (lemma == "study" and preposition == "at")
            if fits and (lemma == "grow") == bool(child_of(verb, "prt")):
                predicate = f"{word}{' up' * (lemma == 'grow')} {preposition}"
                yield Relation(subject, predicate, value, "person" if lemma in _OF_A_LIFE else "")


def _dates_of(verb: Token, through: Token | None) -> list[Mention]:
    tokens = [token for _, token in attached(verb, "in", "on", through=through)]
    found = (mention_at(token) for token in tokens if not (token.conjuncts or token.head.conjuncts))
    return [mention for mention in found if mention and mention.type == "date"]


def _is_passive(verb: Token) -> bool:
    if verb.tag_ != "VBN" or child_of(verb, "nsubj"):
        return False
    helped = any(child.dep_ in ("auxpass", "nsubjpass") for child in verb.children)
    return helped or verb.dep_ != "conj" or _is_passive(verb.head)
