"""Finding one's way around a dependency parse."""

from collections.abc import Iterator

from spacy.tokens import Token


def subject_of(verb: Token) -> Token | None:
    subject = child_of(verb, "nsubj") or child_of(verb, "nsubjpass")
    if verb.dep_ == "relcl" and subject is not None and subject.tag_ in ("WP", "WDT"):
        meant = _antecedent(verb.head)
        # In "Ann Lee, head of a charity, which ...", it is not Ann who is meant.
        is_mismatch = meant is not None and meant.ent_type_ == "PERSON" and subject.tag_ == "WDT"
        return None if is_mismatch else meant
    if subject is not None:
        return subject
    if verb.dep_ == "acl" and verb.tag_ == "VBN":
        return _antecedent(verb.head)
    if verb.dep_ == "conj" or (verb.dep_ == "advcl" and verb.tag_ == "VBN"):
        return subject_of(verb.head)
    return None


def _antecedent(noun: Token) -> Token | None:
    """In "the son of Ali, who was born in Fez", the parser's choice cannot be trusted."""
    if noun.dep_ == "pobj" and noun.head.head.pos_ not in ("VERB", "AUX"):
        return None
    if noun.dep_ == "attr":
        return subject_of(noun.head)
    return noun.head if noun.dep_ == "appos" and noun.pos_ == "NOUN" else noun


def attached(
    head: Token, *prepositions: str, through: Token | None = None
) -> Iterator[tuple[str, Token]]:
    """Objects of `head`'s prepositions. In "born in Ulm in 1879", the second may hang on Ulm."""
    children = [*head.children, *(through.rights if through and through.i > head.i else ())]
    for child in children:
        if child.dep_ in ("prep", "agent") and (noun := child_of(child, "pobj")) is not None:
            if child.lower_ in prepositions:
                yield child.lower_, noun
            if head.pos_ == "VERB" and noun.pos_ in ("PROPN", "NUM"):
                for word, inner in attached(noun, *prepositions):
                    if (inner.ent_type_ == "DATE") != (noun.ent_type_ == "DATE"):
                        yield word, inner


def child_of(head: Token, link: str) -> Token | None:
    return next((child for child in head.children if child.dep_ == link), None)
