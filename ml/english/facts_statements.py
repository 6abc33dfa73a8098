"""Whether a text asserts a clause, or only denies, supposes, asks or reports it."""

import re

from spacy.tokens import Span, Token

from ml.english.facts_lists import word_set

# Anywhere in a sentence, one of these puts all of it in doubt.
_DOUBT = word_set(
    """according allegedly alleged apparently reportedly reputedly supposedly purportedly perhaps
    maybe possibly probably presumably likely unlikely if unless whether suppose supposing imagine
    assuming legend legends myth myths rumour rumours rumor rumors falsely wrongly mistakenly
    incorrectly untrue false hoax misconception dream dreamt dreamed pretend pretended arguably
    seemingly traditionally opinion disputed hypothetical hypothetically
    unconfirmed unproven rumoured rumored fictional"""
)
_DENIAL = word_set("not n't n’t never no neither nor nobody none hardly almost nearly or either")
_MODALS = word_set("can could may might must shall should will would 'll 'd wo to ought")
# Clauses attached like this are asserted whenever the clause above them is.
_ASSERTED_LINKS = word_set("conj relcl acl appos nsubj nsubjpass dobj pobj attr prep agent poss")
_FACTUAL_MARKS = word_set("because although though since while whereas after")
_REPORTING = word_set(
    """say claim believe think allege suggest argue insist suspect guess hope wish deny doubt
    assume suppose tell rumour seem appear report estimate consider"""
)
_ANOTHERS_WORLD = re.compile(
    r"^In (?:it|(?:the|this|that|his|her|one) (?:film|movie|story|novel|play|game|tale|version)),"
    r"|\b(?:says?|said|claim\w*|believe\w*|argue\w*|thinks?|insists?)\b[^:]*: "
)
# What follows these, to the end of the paragraph, is only supposed.
SUPPOSING = re.compile(r"(?:Let(?:'s|’s| us) )?(?:imagine|suppose|pretend)\b|What if\b", re.I)
_QUOTATION = re.compile(r'"[^"]*"|“[^”]*”|‘[^’]*’(?!\w)')


def is_plain_statement(sentence: str) -> bool:
    words = re.findall(r"\w+", sentence.lower())
    # "Had she been born in Rome, ..."
    if not words or words[0] in ("had", "were", "should"):
        return False
    if _ANOTHERS_WORLD.search(sentence):
        return False
    return not sentence.rstrip("\"”’')").endswith("?") and _DOUBT.isdisjoint(words)


def is_asserted(head: Token, sentence: Span) -> bool:
    """`head` is the verb or noun that carries a fact."""
    if _is_quoted(head, sentence):
        return False
    for token in (head, *head.ancestors):
        children = list(token.children)
        if any(child.dep_ == "aux" and child.lower_ in _MODALS for child in children):
            return False
        if _is_denied(token):
            return False
        # "..., some say", "..., as many believe"
        if any(
            c.lemma_ in _REPORTING and c.dep_ in ("parataxis", "advcl", "conj") for c in children
        ):
            return False
        if token.dep_ == "advcl":
            marks = {child.lower_ for child in children if child.dep_ == "mark"}
            is_when = any(child.lower_ == "when" for child in children) and _is_past(token)
            if not marks <= _FACTUAL_MARKS or not (marks or is_when or token.tag_ == "VBN"):
                return False
        elif token.dep_ == "acl" and any(child.dep_ == "mark" for child in children):
            return False  # "the idea that ..."
        elif token.dep_ == "ccomp":
            # The parser hangs the first of two clauses joined by a semicolon on the second.
            between = token.doc[token.i : token.head.i]
            if ";" not in between.text or token.head.lemma_ in _REPORTING:
                return False
        elif token.dep_ != "ROOT" and token.dep_ not in _ASSERTED_LINKS:
            return False
    return True


def _is_rounding(token: Token) -> bool:
    """ "Nearly 300 metres" denies nothing."""
    return token.lower_ in ("nearly", "almost") and token.head.like_num


def _is_past(verb: Token) -> bool:
    return any(token.tag_ == "VBD" for token in (verb, *verb.lefts))


def _is_denied(token: Token) -> bool:
    """Looks three levels down, for "born not in Rome" and "born in Rome or in Milan"."""
    level = [token]
    for _ in range(3):
        level = [child for parent in level for child in parent.children]
        if any(child.lower_ in _DENIAL and not _is_rounding(child) for child in level):
            return True
        level = [child for child in level if child.pos_ not in ("VERB", "AUX")]
    return False


def _is_quoted(head: Token, sentence: Span) -> bool:
    """Speech is somebody's claim. It may have begun in an earlier sentence of the line."""
    before = head.doc.text[: head.idx]
    if before.count('"') % 2 or before.count("“") > before.count("”"):
        return True
    offset = head.idx - sentence.start_char
    return any(quote.start() < offset < quote.end() for quote in _QUOTATION.finditer(sentence.text))
