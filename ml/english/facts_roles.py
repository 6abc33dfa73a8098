"""The facts that a sentence's nouns state: "Lima, the capital of Peru", "a town in Wales"."""

from collections.abc import Iterator

from spacy.tokens import Token

from ml.english.facts_lists import word_set
from ml.english.facts_mentions import Mention, Relation, Resolver, mention_at
from ml.english.facts_syntax import attached, child_of, subject_of

# One thing has one of each of these.
ROLES = word_set(
    """capital author founder inventor president director leader mayor king queen manager owner
    captain head wife husband father mother architect composer designer creator chairman currency
    ceo coach editor principal headteacher executive population language governor"""
)
_ROLE_WORDS = word_set("the chief executive managing official artistic general")
# Once a founder, always the founder; a capital or a mayor changes.
_FOR_EVER = word_set("author founder inventor architect composer designer creator father mother")
JOBS = word_set(
    """professor lecturer researcher scientist engineer analyst economist teacher doctor nurse
    curator biologist psychologist spokesman spokeswoman spokesperson"""
)
PLACES = word_set("city town village island river lake mountain region museum park volcano")


def relations_of_noun(noun: Token, mention: Resolver) -> Iterator[Relation]:
    lefts = [child.lower_ for child in noun.lefts if child.dep_ != "poss" and not child.is_punct]
    role = "capital" if lefts[-1:] == ["capital"] else noun.lower_
    if role not in ROLES | JOBS | PLACES:
        return
    other = _same_as(noun)
    if other is None or other.head.dep_ == "cc" or (named := mention(other)) is None:
        return
    if named.type == "date" or (role == "population") != (named.type == "amount"):
        return
    is_past = noun.head.lemma_ == "be" and noun.head.tag_ not in ("VBZ", "VBP")
    if other.conjuncts or (is_past and role not in _FOR_EVER):
        return
    if role in ROLES:
        yield from _role(noun, role, [word for word in lefts if word != role], named, is_past)
    elif role in PLACES and {"a", "an"} & set(lefts):
        for _, token in attached(noun, "in"):
            if (place := mention_at(token)) and place.is_place and not token.conjuncts:
                yield Relation(named, "located in", place, role)
    elif role in JOBS and not {"former", "retired", "ex", "emeritus", "late"} & set(lefts):
        for _, token in attached(noun, "at", "for", "with"):
            if (firm := mention_at(token)) and firm.type == "organisation" and not token.conjuncts:
                yield Relation(named, "works for", firm, "person")


def _role(
    noun: Token, role: str, lefts: list[str], named: Mention, is_past: bool
) -> Iterator[Relation]:
    # "The former capital" and "a director" are not the capital or the director.
    if not set(lefts) <= _ROLE_WORDS:
        return
    # In "the capital and largest city of France", the owner hangs on the second noun.
    holders = [noun, *(child for child in noun.children if child.dep_ == "conj")]
    owners = [token for holder in holders for _, token in attached(holder, "of")][:1]
    owners += [child for child in noun.children if child.dep_ == "poss"]
    if len(owners) == 1 and not owners[0].conjuncts:
        owner = mention_at(owners[0])
        if owner and owner.is_name:
            predicate = " ".join(word for word in ["was" * is_past, *lefts, role] if word != "the")
            yield Relation(owner, predicate.strip().replace("ceo", "CEO"), named)


def _same_as(noun: Token) -> Token | None:
    if noun.dep_ == "appos":
        return noun.head
    if noun.head.lemma_ == "be" and noun.dep_ in ("attr", "nsubj"):
        # "... was the capital until 1868" is true only of its time.
        if child_of(noun.head, "prep") and noun.head.tag_ != "VBZ":
            return None
        other = subject_of(noun.head) if noun.dep_ == "attr" else child_of(noun.head, "attr")
        return child_of(noun, "appos") or other
    return child_of(noun, "appos")
