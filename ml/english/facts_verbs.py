"""The verbs whose clauses state facts worth asking about, by what can be asked."""

from ml.english.facts_lists import word_set

MAKING = word_set(
    """found establish write build design invent discover paint compose direct create develop
    publish sculpt launch construct release record illustrate translate"""
)
# These happen to a subject once, so nothing more is needed to say which time is meant.
ONCE = MAKING - {"translate"} | word_set(
    """bear die bury open complete finish graduate retire assassinate abolish demolish dissolve
    inaugurate patent sink abdicate crown execute form"""
)
# These say enough without an object.
WHOLE = word_set(
    "begin start end erupt close marry resign collapse reign rule premiere divorce fall disappear"
)
# A date does not pick out one occasion of these.
VAGUE = word_set("be have do make get see use give find include seem look remain continue")
REPORTING = word_set(
    """say tell add ask note state claim believe think argue suggest report estimate consider
    expect plan hope want intend propose predict allege accuse suspect schedule suppose regard
    promise threaten attempt try fail refuse deny credit attribute rumour set"""
)
BY_SOMEONE = MAKING | word_set(
    """defeat conquer buy acquire own lead succeed raise adopt assassinate kill commission open
    produce train teach rule capture invade name climb"""
)
LOCATING = word_set("locate situate lie stand be sit")
ALWAYS_PLACED = word_set("bear bury headquarter settle")
PLACING = (
    MAKING
    | ALWAYS_PLACED
    | word_set(
        """die live study grow base work teach hold sign educate raise open land crown imprison rise
    originate meet train marry arrive perform enrol enroll premiere spend begin start"""
    )
)
SETTLING = word_set("move emigrate immigrate relocate exile flee retire")
GOING = SETTLING | word_set("go travel sail fly return send transfer")
LINKS_TO_NAMES = {
    "work for": "Who", "play for": "Which team", "sign for": "Which team", "marry to": "Who",
    "flow into": "What", "empty into": "What", "flow through": "What", "come from": "Where",
    "be from": "Where", "graduate from": "Where", "name after": "Who or what",
    "name for": "Who or what", "dedicate to": "Who or what", "sell to": "Who", "merge with": "Who",
    "study under": "Who", "work with": "Who", "star in": "What", "land on": "What",
    "sail on": "What", "belong to": "Who or what",
}  # fmt: skip
LINKS_TO_THINGS = word_set(
    """work_as train_as qualify_as know_as know_for remember_for die_of die_from make_of make_from
    specialise_in specialize_in suffer_from"""
)
WITH_PEOPLE = word_set("marry meet defeat succeed beat replace divorce")
# What these are done to may be a common noun: "the telephone", "physics".
WITH_THINGS = word_set("invent discover study patent")
WITH_OBJECTS = (
    WITH_PEOPLE
    | WITH_THINGS
    | word_set("win receive join attend buy acquire invade conquer reach climb capture form orbit")
)
GIVEN = word_set("award rename nickname")
COUNTING = MAKING | word_set(
    """have win score employ attract contain sell spend receive produce hold make visit speak own
    serve house last"""
)
ROUNDING = word_set("about around over nearly almost more than approximately roughly some only")
