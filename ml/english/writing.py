"""Conventions of written English that plain-text handling relies on."""

import re

# A full stop after one of these never ends a sentence.
TITLES = frozenset(
    "mr mrs ms mx dr prof st mt rev gen col capt lt sgt sen gov rep fr vs cf e.g i.e approx".split()
)
# A full stop after one of these does not end a sentence when a number follows.
BEFORE_NUMBERS = frozenset(
    "no nos fig p pp vol ch c ca jan feb mar apr jun jul aug sep sept oct nov dec".split()
)
# After an initial or "U.S.", one of these shows that a new sentence has begun.
SENTENCE_OPENERS = frozenset(
    """A After An And As At But For He Her His However I If In It Its Many My Now On Our She So
    Some That The Their Then There These They This We What When You""".split()
)
FUNCTION_WORDS = frozenset(
    """a about after again all also am an and any are as at be because been before being but by can
    could did do does doing down for from had has have he her here him his how i if in into is it
    its just may me might more most much must my no nor not now of off on once only or other our out
    over own s she should so some such t than that the their them then there these they this those
    through to too under until up us very was we were what when where which while who whom whose why
    will with would you your""".split()
)

SPEAKER_LABEL = re.compile(r"(?:[A-Z][\w.'’-]*)(?: [\w.'’-]+){0,2}(?: \([^)\n]{1,30}\))?:(?= )")
GREETING = re.compile(r"(?:dear|hi|hello|hey|good (?:morning|afternoon|evening))\b", re.I)
SIGN_OFF = re.compile(
    r"""(?:(?:with |lots\ of\ |much\ |all\ my\ )?love|(?:best|kind|warm|warmest)\ (?:wishes|regards)
    |regards|best|all\ the\ best|yours(?:\ \w+)?|sincerely(?:\ yours)?|cheers|(?:many\ )?thanks
    (?:\ again)?|thank\ you|take\ care|hugs|warmly|(?:see\ you|write|talk|speak)(?:\ \w+){0,2}
    |bye(?:\ for\ now)?|your\ \w+(?:\ \w+)?)[,.!]?$""",
    re.I | re.X,
)
BOILERPLATE = re.compile(
    r"""(?:by\ (?-i:[A-Z])[\w.'’-]+\ (?-i:[A-Z])[^.!?]{0,60}$
    |(?:photo(?:graph)?|image|picture|credit|source|caption|tags?|related|from|to|cc|date|sent)s?\s?:
    |(?:published|updated|posted)\b.{0,12}\d|©|copyright\b|all\ rights\ reserved|advertisement\b
    |(?:read|learn)\ more\b|click\ here|share\ this|subscribe\ |sign\ up\ for\ our|follow\ us\b
    |we\ use\ cookies|https?://|www\.)""",
    re.I | re.X,
)
