"""Which nouns can stand in "the ... of X". A river has a source; a mission only has a rocket."""

from ml.english.facts_lists import word_set

ATTRIBUTES = word_set(
    """appearance charge class colour color condition density difficulty flavour flavor form
    frequency gender grade hardness height intensity length level mood nationality nature
    orientation personality ph polarity rating reactivity register risk shape size smell solubility
    speed state status strength structure style taste temperature tempo texture tone toxicity type
    value weight
    abbreviation achievement address aim alphabet altitude anthem antagonist area atmosphere
    base basis birthday budget capacity capital cause centre center circumference clef code
    composition consequence content cost currency date definition demonym depth description
    destination diameter diet direction distance domain duration effect elevation emblem ending
    epicentre equation etymology fate flag focus format formula function genre goal gravity
    habitat impact importance input key latitude legacy lifespan location logo longitude magnitude
    mascot mass meaning medium message moral motto name nickname notation number objective orbit
    origin outcome output perimeter period pitch plot population position price pronunciation
    purpose radius range rank ratio result rhythm role root scale score setting significance slogan
    source spelling subject surname symbol target theme title topic total translation unit
    valency vector volume wavelength width wingspan"""
)
# A person has these, as in "Anna's hobby".
BELONGINGS = word_set(
    """ambition background car crime degree dream flaw hobby home house instrument motivation motive
    pet power punishment school ship speciality specialty superpower talent weakness weapon"""
)
# There are always more of these than a table lists.
ONE_OF_MANY = word_set(
    """adaptation advantage application benefit characteristic collocation danger disadvantage
    drawback example export fact feature hazard import ingredient invention limitation problem
    product property quotation quote sign strength symptom trait tributary use weakness"""
)
# What joins a noun to its owner, where that is not "of".
LINKS = {
    "threat": "to", "solution": "to", "sequel": "to", "answer": "to", "alternative": "to",
    "fact": "about", "formula": "for", "equation": "for", "code": "for", "word": "for",
    "term": "for", "cure": "for", "test": "for", "reason": "for", "rule": "for", "remedy": "for",
    "collocation": "with", "problem": "with", "landmark": "in", "attraction": "in", "sight": "in",
    "figure": "in", "festival": "in", "sport": "in", "ingredient": "in", "work": "by",
    "book": "by", "novel": "by", "poem": "by", "play": "by", "painting": "by", "song": "by",
    "album": "by", "speech": "by",
    "quote": "from", "quotation": "from", "line": "from",
}  # fmt: skip
