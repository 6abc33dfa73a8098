"""Clears a sentence of what misleads the parser: asides in brackets, and the words of titles."""

import re

from spacy.tokens import Doc, Token

from ml.english.facts_headers import MONTHS
from ml.english.parse import nlp

# An aside that takes something back must stay.
_ASIDE = re.compile(r" ?\[[^\[\]]{1,30}\]| \((?![^()]*\b(?:not|never|or|but)\b)[^()]*\)")
_WORD = rf"(?!(?:{'|'.join(MONTHS)}) \d)[A-Z][\w'’-]*"
_WORK = (
    "(?:novel|book|play|poem|film|song|album|opera|ballet|painting|story|masterpiece|tragedy"
    "|autobiography|memoir)"
)
# Between marks, a title may hold any short word. Without them, few can be trusted.
_MARKED = rf"{_WORD}(?: (?:[a-z]{{1,4}} ){{0,2}}{_WORD}){{0,7}}"
_BARE = rf"(?:the )?{_WORD}(?: (?:(?:of|the|and|a|in the|to the|on the) ){{0,2}}{_WORD}){{0,7}}"
_AFTER_WORK = r"(?: by |[,.]| \w+e[dn] )"
_TITLE = re.compile(
    rf"{_WORK}, (?P<set_off>{_MARKED})[,.]"
    rf"|\b(?:wrote|published|painted|composed|directed|released|sculpted|{_WORK}) (?P<bare>{_BARE})"
    rf"|^(?P<defined>{_MARKED})(?= (?:is|was) an? (?:[\w-]+ ){{0,3}}{_WORK}{_AFTER_WORK})"
    rf"|(?P<quoted>[\"“‘]{_MARKED}[,.]?[\"”’])"
)
_RUNS_ON = re.compile(rf" (?:in|to|for|on|at|with|from) (?:an? )?{_WORD}|[:!?]| [a-z]+s\b(?<!as)")


def prepared(sentence: str) -> Doc:
    """The sentence's tokens, not yet parsed. A work's title is one token."""
    doc = nlp().make_doc(" ".join(_ASIDE.sub("", sentence).split()))
    doc.user_data["titles"], doc.user_data["unsure"] = set(), set()
    text = doc.text
    with doc.retokenize() as merging:
        for match in _TITLE.finditer(text):
            if title := doc.char_span(*match.span(match.lastgroup or 0)):
                # "Alice in Wonderland" cannot be told from "Hamlet in London".
                runs_on = match["bare"] and _RUNS_ON.match(text, match.end())
                doc.user_data["unsure" if runs_on else "titles"].add(title.start_char)
                if not runs_on:
                    merging.merge(title)
    return doc


def is_title(token: Token) -> bool:
    return token.idx in token.doc.user_data.get("titles", ())


def may_be_cut_title(token: Token) -> bool:
    return token.idx in token.doc.user_data.get("unsure", ())
