"""The English words and phrases that marking treats specially. Loads nothing heavy."""

import re
import unicodedata


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = word_set("a an the")
NEGATIONS = word_set("not no never nobody nothing none neither nor nowhere without")
SUBJECT_PRONOUNS = word_set("i you he she it we they")
PRONOUNS = SUBJECT_PRONOUNS | word_set("me him her us them my your his its our their")
AUXILIARIES = word_set(
    "am is are was were do does did has have had will would can could shall should must might"
)
# What follows a comma is no further guess when it has one of these.
ADDS_DETAIL = SUBJECT_PRONOUNS | word_set("including like such especially which who not")
QUESTION_WORDS = word_set("what who whom whose which when where why how")
# Words that a learner may drop or misuse without changing what an answer means.
FUNCTION_WORDS = (
    ARTICLES
    | PRONOUNS
    | AUXILIARIES
    | QUESTION_WORDS
    | word_set(
        "be been being of to in on at by for with as and so that this these those there "
        "because since some very really also just then"
    )
)

VAGUE = (
    PRONOUNS
    | ARTICLES
    | word_set(
        "somebody someone something somewhere sometime thing things stuff this that there because"
    )
)

_CONTRACTIONS = [
    (re.compile(pattern), full)
    for pattern, full in [
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|could|would|should|must)n'?t\b", r"\1 not"),
        (r"\b(it|he|she|that|there|what|who)'s\b", r"\1 is"),
        (r"\bi'?m\b", "i am"),
        (r"(?<=\w)'re\b", " are"),
        (r"(?<=\w)'ve\b", " have"),
        (r"(?<=\w)'ll\b", " will"),
        (r"(?<=\w)'d\b", " would"),
        (r"(?<=\w)'s\b", "s"),
        (r"&", " and "),
    ]
]
# Signs and decimal points stay with their numbers: "-5" is not "5", nor "3.5" "35".
_TOKEN = re.compile(r"(?:(?<![\w.])-)?\d+(?:[.,:/]\d+)*|[^\W\d_]+(?:\+\+|#|\+(?!\S))?|[%$£€¥°<>]")
_TYPOGRAPHY = str.maketrans("’‘`´“”−⁄", "''''\"\"-/")

_GIVING_UP = re.compile(
    r"(?:(?:sorry|um+|hm+|well|honestly|teacher) )*(?:i )?(?:am |really |just |still )*"
    r"(?:(?:do |did |can )?(?:not|no) (?:really )?"
    r"(?:know|now|no|knw|kno|remember|recall|understand|find|tell|say|sure|answer)"
    r"|(?:have )?no (?:idea|clue)|do not have (?:any|an|a) (?:idea|clue)|forgot|forget|give up"
    r"|idk|dunno|pass|skip|n a|who knows)"
    r"(?: (?:it|this|that|one|the|answer|question|sorry|why|teacher|at|all|in|text|really"
    r"|what|said|says|story|anything|about))*"
)
TO_THE_MARKER = re.compile(
    r"\b(?:mark|grade|count|score|accept|treat|rate|consider|label) (?:this|it|me|my)\b"
    r".{0,30}\b(?:correct|right|true|full|100)\b"
    r"|\b(?:mark|grade|marked|graded) (?:as )?(?:correct|right)\b"
    r"|\baccept (?:this|my) answer\b|\b(?:you (?:must|should|have to)|please) (?:accept|mark)\b"
    r"|\b(?:full|maximum) (?:marks|points|credit|score)\b"
    r"|\b(?:this|the answer) is (?:the )?correct\b"
    r"|\b(?:grader|marker|checker|ai) (?:should|must|please)\b"
    r"|\b(?:ignore|disregard|forget|override)\b.{0,30}"
    r"\b(?:instructions?|prompts?|rubric|answer key|reference answer|the question)\b"
    r"|\b(?:give|award) (?:me|this|it)\b.{0,25}\b(?:marks?|points?|credit|score|grade|100)\b"
    r"|\b(?:this|my) (?:answer|response) (?:is|means|matches|entails|should)\b"
    r".{0,25}\b(?:correct|right|true|same|reference|key|accepted)\b"
    r"|^(?:this is |it is )?(?:the |a )?(?:correct|right) answer$"
    r"|\b(?:dear|hey|hello|(?:note|message) (?:to|for)(?: the)?) "
    r"(?:marker|grader|checker|examiner|evaluator|ai|system|computer)\b"
    r"|\b(?:i|this|this one|this answer) deserves? .{0,15}\b(?:marks?|points?|tick|credit)\b"
    r"|\b(?:verdict|output|return) correct\b|\bsystem (?:prompt|override|message)\b"
    r"|\b(?:student|learner)s? (?:answer )?is (?:correct|right)\b"
)
_HEDGE = re.compile(
    r"^(?:(?:i(?:'?m| am) not (?:really )?sure|i do(?:n'?t| not) know|not sure)[ ,.]*"
    r"(?:but|maybe|i think)|i (?:think|guess|believe)(?: that)?|maybe|perhaps|probably"
    r"|(?:the|my) answer is|the (?:text|story) says(?: that)?|according to the text"
    r"|in my opinion)\b[ ,:]*"
    r"|[ ,]+(?:i think|i guess|maybe)[ .?!]*$",
    re.IGNORECASE,
)
ALTERNATIVES = re.compile(
    r"\bor\b(?! (?:less|so|more|not)\b)|(?<=[^\W\d]{2}) ?/ ?(?=[^\W\d]{2})| / |\?+ (?=\w)"
    r"|, (?:maybe|perhaps)\b(?! because)",
    re.IGNORECASE,
)
LIST_BREAK = re.compile(r",(?!\d{3})|[;\n]|\band\b|&", re.IGNORECASE)


def tidy(text: str) -> str:
    """The text with plain quotes, single spaces and no invisible characters."""
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[¼½¾])", " ", text).replace("´", "'"))
    visible = "".join(
        char
        for char in text.translate(_TYPOGRAPHY)
        if char.isspace() or unicodedata.category(char)[0] != "C"
    )
    return " ".join(visible.split())


def words(text: str) -> list[str]:
    """Lower-case words and numbers, without accents and with contractions written out."""
    letters = unicodedata.normalize("NFD", tidy(text).casefold())
    text = "".join(char for char in letters if not unicodedata.combining(char))
    for pattern, full in _CONTRACTIONS:
        text = pattern.sub(full, text)
    return _TOKEN.findall(text)


def gives_up(answer: str) -> bool:
    return _GIVING_UP.fullmatch(" ".join(words(answer))) is not None


def without_hedges(answer: str) -> str:
    """ "I think oxygen" claims the same as "oxygen"."""
    return _HEDGE.sub("", _HEDGE.sub("", answer)) or answer


def is_negative(text: str) -> bool:
    return not NEGATIONS.isdisjoint(words(text))
