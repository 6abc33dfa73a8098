"""The facts that a sentence's nouns state: "Lima, the capital of Peru", "a town in Wales"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from spacy.tokens import Doc, Token

from ml.english.facts_headers import is_date, is_year
from ml.english.facts_kinds import sort_of
from ml.english.facts_lists import word_set
from ml.english.facts_mentions import (
    Mention,
    Relation,
    Resolver,
    as_question,
    as_sentence,
    mention_at,
)
from ml.english.facts_phrases import Phrase
from ml.english.facts_syntax import attached, child_of, subject_of
from ml.english.questions import with_articles_mended

# One thing has one of each of these.
_ROLES = word_set(
    """capital author founder inventor president director leader mayor king queen manager owner
    captain head wife husband father mother architect composer designer creator chairman currency
    ceo coach editor principal headteacher executive population language governor minister"""
)
_ROLE_WORDS = word_set("the chief executive managing official artistic general prime head")
_NOT_PEOPLE = word_set("capital currency population language")
# Once a founder, always the founder; a capital or a mayor changes.
_FOR_EVER = word_set(
    "author founder inventor architect composer designer creator father mother wife husband"
)
_JOBS = word_set(
    """professor lecturer researcher scientist engineer analyst economist teacher doctor nurse
    curator biologist psychologist spokesman spokeswoman spokesperson"""
)
_OCCUPATIONS = _JOBS | word_set(
    """actor actress architect artist astronaut astronomer athlete author chemist composer dancer
    explorer footballer historian inventor journalist lawyer mathematician musician naturalist
    novelist painter philosopher photographer physicist pilot playwright poet politician sculptor
    singer writer"""
)
_PRAISE = word_set("famous great known renowned celebrated successful influential professional")
_LIFE = re.compile(
    r"(?P<name>[^(),]{3,60}) \((?:[^();]*; )*(?:born (?P<born>[^()]+)"
    r"|(?P<birth>[^()–—-]+?) ?[–—-] ?(?P<death>[^()]+))\),? (?:is|was) (?:an?|one of) "
)


def life_dates(sentence: str, doc: Doc) -> Iterator[Relation]:
    """ "Jane Austen (1775–1817) was an English novelist." A king's years may be his reign."""
    match = _LIFE.match(sentence)
    role = next((token for token in doc if token.dep_ == "attr"), None)
    subject = subject_of(role.head) if role else None
    person = mention_at(subject) if subject else None
    if not match or not role or not person or not match["name"].endswith(person.text):
        return
    is_ruler = role.lower_ in ("king", "queen", "emperor", "pharaoh", "ruler", "pope", "monarch")
    if (is_ruler and not match["born"]) or not (person.is_person or sort_of(role.text) == "person"):
        return
    for predicate, date in (("born", match["born"] or match["birth"]), ("died", match["death"])):
        if date and is_date(date):
            asking = "In which year" if is_year(date) else "When"
            helper, verb = ("was", "born") if predicate == "born" else ("did", "die")
            on = "on" if re.search(r"\b\d\d?\b(?! BC| AD)", date) else "in"
            yield Relation(
                replace(person, type="person"),
                predicate,
                Mention(date, "date", person.span),
                as_question(asking, helper, person.text, verb),
                as_sentence(person.text, "was born" if predicate == "born" else "died", on, date),
            )


def relations_of_noun(noun: Token, meant: Resolver) -> Iterator[Relation]:
    other = _same_as(noun) if noun.tag_ in ("NN", "NNP") else None
    if (
        other is None
        or (other.conjuncts and other.dep_ != "appos")
        or (named := meant(other)) is None
    ):
        return
    lefts = [child.lower_ for child in noun.lefts if child.dep_ != "poss" and not child.is_punct]
    role = "capital" if lefts[-1:] == ["capital"] else noun.lower_
    if named.type == "date" or (role == "population") != (named.type == "amount"):
        return
    is_past = next((t for t in noun.ancestors if t.dep_ == "ROOT"), noun).tag_ in ("VBD", "VBN")
    is_said = noun.dep_ in ("attr", "nsubj") and noun.head.lemma_ in ("be", "become")
    is_over = is_said and noun.head.tag_ not in ("VBZ", "VBP")
    if role in _ROLES and (not is_over or role in _FOR_EVER):
        words = [word for word in lefts if word not in (role, "the")]
        is_past = is_over or (is_past and role not in _NOT_PEOPLE)
        yield from _role(noun, [*words, role], named, "was" if is_past else "is", meant)
    if named.type != "described":
        yield from _unique(noun, named, "was" if is_over else "is") if is_said else ()
    if {"a", "an"} & set(lefts) and noun.dep_ == "attr" and named.type == "person":
        yield from _occupation(noun, named, "was" if is_over else "is")
    if {"a", "an"} & set(lefts) and not is_over:
        yield from _one_of_a_kind(noun, named)


def _role(
    noun: Token, words: list[str], named: Mention, is_: str, meant: Resolver
) -> Iterator[Relation]:
    # "The former capital" and "a director" are not the capital or the director.
    if not set(words[:-1]) <= _ROLE_WORDS or named.type == "described":
        return
    # In "the capital and largest city of France", the owner hangs on the second noun.
    holders = [noun, *(child for child in noun.children if child.dep_ == "conj")]
    owners = [token for holder in holders for _, token in attached(holder, "of")][:1]
    owners += [child for child in noun.children if child.dep_ == "poss"]
    owner = meant(owners[0]) if len(owners) == 1 and not owners[0].conjuncts else None
    if owner and owner.is_name and owner.text != named.text:
        role = " ".join(words).replace("ceo", "CEO")
        title = f"{owner.text}'s {role}" if owner.is_person else f"the {role} of {owner.text}"
        question = as_question("What" if words[-1] in _NOT_PEOPLE else "Who", is_, title)
        yield Relation(owner, role, named, question, as_sentence(title, is_, named.text))


def _unique(noun: Token, named: Mention, is_: str) -> Iterator[Relation]:
    """ "The longest river in Africa", "the first woman to win a Nobel Prize"."""
    span = noun.doc[noun.left_edge.i : noun.right_edge.i + 1]
    end = next(
        (t.i for t in span if t.i > noun.i and (t.text in ",;:" or t.dep_ == "cc")), span.end
    )
    span = noun.doc[span.start : end]
    is_top = any(
        t.tag_ in ("JJS", "RBS") or t.lower_ in ("first", "only")
        for t in span[: noun.i - span.start]
    )
    has_field = span[-1] != noun or any(child.dep_ == "poss" for child in noun.lefts)
    is_definite = span[0].lower_ == "the" or span[0].pos_ == "PROPN"
    is_qualified = any(c.dep_ in ("prep", "advcl") and c.i > noun.i for c in noun.head.children)
    is_clear = Phrase("", noun, span).stands_alone and not any(t.tag_ == "PRP$" for t in span)
    if is_top and has_field and is_definite and is_clear and not is_qualified:
        title = re.sub("^The ", "the ", span.text)
        is_person = sort_of(noun.text) == "person" or (named.is_person and not sort_of(noun.text))
        question = as_question("Who" if is_person else "What", is_, title)
        statement = as_sentence(named.text, is_, title)
        yield Relation(Mention(title, "thing", span), is_, named, question, statement)


def _occupation(noun: Token, named: Mention, is_: str) -> Iterator[Relation]:
    """ "A Kenyan scientist and activist": either will do, but not "a poor painter"."""
    jobs = [_with_compounds(job) for job in (noun, *noun.conjuncts) if job.pos_ == "NOUN"]
    is_plain = all(
        child.is_title or child.lower_ in _PRAISE or child.dep_ != "amod" for child in noun.lefts
    )
    if noun.lower_ in _OCCUPATIONS and is_plain and not child_of(noun.head, "advmod"):
        one = with_articles_mended(f"a {jobs[0]}")
        answer = Mention(jobs[0], "occupation", noun.doc[noun.i : noun.i + 1], tuple(jobs[1:]))
        question = as_question("What", is_, f"{named.text}'s occupation")
        yield Relation(named, "occupation", answer, question, as_sentence(named.text, is_, one))


def _with_compounds(noun: Token) -> str:
    parts = [child for child in noun.lefts if child.dep_ == "compound" and child.is_lower]
    return " ".join(token.text for token in (*parts, noun))


def _one_of_a_kind(noun: Token, named: Mention) -> Iterator[Relation]:
    """ "A city in Peru", "a novel by Jane Austen", "an engineer at Siemens"."""
    is_former = any(c.lower_ in ("former", "retired", "ex", "emeritus", "late") for c in noun.lefts)
    for preposition, token in attached(noun, "in", "by", "at", "for", "with"):
        other = mention_at(token)
        if other is None or not other.is_name or token.conjuncts or is_former:
            continue
        if preposition == "in" and other.is_place and sort_of(noun.text) == "place":
            other = replace(other, text=_with_direction(token, other))
            question, statement = f"Where is {named.text}?", (named.text, "is in", other.text)
            yield Relation(named, "located in", other, question, as_sentence(*statement))
        elif preposition == "by" and sort_of(noun.text) == "work":
            question, statement = f"Who is {named.text} by?", (named.text, "is by", other.text)
            if noun.lower_ in ("novel", "book", "play", "poem", "tragedy", "story", "novella"):
                question, statement = f"Who wrote {named.text}?", (other.text, "wrote", named.text)
            yield Relation(named, "created by", other, question, as_sentence(*statement))
        elif noun.lower_ in _JOBS and other.type == "organisation" and preposition != "in":
            question, statement = (
                f"Where does {named.text} work?",
                (named.text, "works at", other.text),
            )
            yield Relation(named, "works for", other, question, as_sentence(*statement))


def _with_direction(token: Token, place: Mention) -> str:
    """ "Southern Peru"."""
    before = token.doc[place.span.start - 1]
    return (
        f"{before.text} {place.text}"
        if before.dep_ == "amod" and before.head == token
        else place.text
    )


def _same_as(noun: Token) -> Token | None:
    if noun.dep_ == "appos":
        return noun.head
    if noun.head.lemma_ in ("be", "become") and noun.dep_ in ("attr", "nsubj"):
        # "... was the capital until 1868" is true only of its time.
        if any(c.dep_ == "prep" for c in noun.head.rights) and noun.head.tag_ != "VBZ":
            return None
        other = subject_of(noun.head) if noun.dep_ == "attr" else child_of(noun.head, "attr")
        named = child_of(noun, "appos")
        return named if named and named.pos_ == "PROPN" and noun.dep_ == "nsubj" else other
    return child_of(noun, "appos")
