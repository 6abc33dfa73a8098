"""A table's entry as it stands in a sentence: the Nile, oxygen, a hexagon, “Hamlet”."""

import re
from dataclasses import dataclass

from ml.english import facts_words as words
from ml.english.facts_headers import PREPOSITIONS
from ml.english.facts_kinds import COUNTRIES, Sort, head_noun, sort_of
from ml.english.facts_lists import word_set
from ml.english.facts_people import is_personal_name
from ml.english.questions import with_articles_mended
from ml.english.writing import FUNCTION_WORDS

_ARTICLE = re.compile(r"(?:the|an?) (?=\S)", re.I)
_SMALL_WORDS = PREPOSITIONS | {"a", "an", "the", "and", "or", "de", "da", "von", "van", "del"}
_EVENT_NOUNS = word_set(
    """armistice battle blitz conference conquest crash crisis crusade declaration depression
    exhibition expedition famine march fire games massacre olympics plague plot rebellion
    reformation renaissance restoration revolt revolution rising siege treaty uprising war wars"""
)
_EVENTS_BEFORE_OF = word_set(
    """abolition assassination bombing coronation death discovery end eruption execution fall
    founding invasion invention signing sinking start storming"""
)
# A name takes "the" when it ends with one of these, or has one before "of".
_TAKES_THE = _EVENT_NOUNS | word_set(
    """academy act age agency armada army association bank basin building canal canyon channel
    civilisation civilization coast commission company constitution council cup delta desert
    dynasty emirates empire federation gallery gulf institute islands isles kingdom lands league
    library mountains museum nations ocean organisation organization party peninsula prize pyramid
    pyramids rainforest reef republic river sea society states strait telescope territory theatre
    tower trench union valley wall viaduct aqueduct tunnel dam plateau highlands plain plains"""
)
_TAKES_THE_BEFORE_OF = word_set(
    """bay cape cathedral day festival church city colossus gardens house isle lighthouse mausoleum
    palace statue temple university"""
)
_NAMES_WITH_THE = word_set(
    """Acropolis Alhambra Alps Andes Antarctic Arctic Atlantic Aztecs Bahamas BBC Black_Death
    Brandenburg_Gate Brooklyn_Bridge Burj_Khalifa Caribbean Caribbean_Netherlands Colosseum Comoros
    Congo Danube DR_Congo EU Euphrates Forbidden_City Gambia Ganges Gobi Golden_Gate_Bridge
    Himalayas Holocaust Internet Kalahari Kremlin Louvre Maldives Matterhorn Everglades Eiger
    Amazon_rainforest Mediterranean Mekong Milky_Way Moon Netherlands Nile North_Pole Pacific
    Pantheon Parthenon Philippines Pyrenees Red_Cross Rhine Rockies Sagrada_Familia Sagrada_Família
    Sahara Seine Seychelles Shard South_Pole Sphinx Sun Sydney_Opera_House Taj_Mahal Thames Tigris
    Titanic UAE UK UN US USA USSR Vatican Volga White_House World_Wide_Web Yangtze"""
)
_TYPES_WITH_THE = word_set("river sea ocean desert canal range dynasty ship treaty")
_PLURAL_NAMES = re.compile(
    r"(?:Islands|Isles|Lands|Mountains|Alps|Andes|Himalayas|Pyrenees|Rockies|Pyramids|Gardens|Wars"
    r"|Games|Olympics|Aztecs|Incas|Romans|Vikings|Beatles|Everglades)(?: of .*)?$"
)
_PEOPLES = re.compile(
    r"(?:The )?(?:Ancient )?(?:(?:Roman|Greek|Egyptian|Norman|Viking|Celt|(?:Anglo-)?Saxon|Mongol"
    r"|Aztec|Inca|Mayan|Persian|Spartan|Sumerian|Ottoman|Phoenician|Babylonian|Tudor|Stuart"
    r"|Victorian|Pilgrim)s|Maya|Inca|Allies|Wright [Bb]rothers)"
)
# Under "Empire", the Roman is the Roman Empire.
_AFTER_ADJECTIVES = word_set("empire civilisation civilization period era")
_ADJECTIVE_ENDS = ("an", "ic", "ese", "ish", "ine", "al", "ol", "Inca", "Aztec", "Greek", "Tudor")
_TYPES_ALWAYS_COUNTED = word_set(
    """device tool machine vehicle appliance gadget organ bone muscle gland organelle part
    structure layer instrument biome habitat"""
)


@dataclass(frozen=True)
class Name:
    text: str
    plural: bool = False
    # False for an entry such as "Columbus reaches America", which can only be quoted.
    is_noun_phrase: bool = True

    @property
    def possessive(self) -> str:
        return self.text + ("'" if self.plural and self.text.endswith("s") else "'s")


def quoted(entry: str) -> str:
    return "“" + re.sub(r'^["“](.*)["”]$', r"\1", entry) + "”"


def quoted_word(entry: str) -> str:
    """A word or term, without the capital that it had only because it began a cell."""
    is_ordinary = entry == entry.capitalize() and all(
        words.is_common(word) or word.lower() in FUNCTION_WORDS for word in entry.split()
    )
    return quoted(entry.lower() if is_ordinary and len(entry) > 1 else entry)


def name_of(entry: str, type_name: str, assumed: Sort | None = None) -> Name:
    sort = sort_of(type_name) or assumed or _sort_by_look(entry)
    noun = head_noun(type_name)
    if noun in ("tense", "unit", "dance"):
        return Name(f"the {entry.lower()}")
    if noun == "currency" and not _ARTICLE.match(entry):
        is_national = " " in entry and not words.is_common(entry.split()[0])
        return Name(f"the {entry if is_national or entry.isupper() else entry.lower()}")
    if noun in ("season", "sense") and words.is_common(entry):
        return Name(entry.lower())
    if noun in _AFTER_ADJECTIVES and " " not in entry and entry.endswith(_ADJECTIVE_ENDS):
        return Name(f"the {titled(entry)} {noun.title() if noun == 'empire' else noun}")
    if noun == "ocean" and " " not in entry:
        return Name(f"the {titled(entry)} Ocean")
    if sort == "word":
        return Name(quoted_word(entry))
    if noun == "job" and all(map(words.is_common, entry.split())):
        return Name(with_articles_mended(f"a {entry.lower()}"))
    if sort in ("creature", "thing", "substance") and entry not in _NAMES_WITH_THE:
        return _common(entry, sort, noun)
    if noun in ("battle", "treaty", "siege") and " " not in entry and is_proper(entry):
        return Name(f"the {noun.title()} of {entry}")
    if sort == "event" and not names_an_event(entry):
        return Name(quoted(entry), is_noun_phrase=False)
    entry = titled(entry) if entry.islower() else entry
    if sort == "work":
        return Name(quoted(entry))
    if sort == "person":
        return Name(entry)
    if noun == "dynasty" and " " not in entry and not entry.endswith("s"):
        return Name(f"the {entry} dynasty")
    if _PEOPLES.fullmatch(entry):
        return Name("the " + entry.removeprefix("The "), plural=True)
    if entry.startswith("The ") and entry != "The Hague":
        entry = "the " + entry[4:]
    elif not _ARTICLE.match(entry) and _takes_the(entry, noun):
        entry = "the " + entry
    return Name(entry, plural=bool(_PLURAL_NAMES.search(entry)) and " and " not in entry)


def is_plural_name(name: str) -> bool:
    return bool(_PLURAL_NAMES.search(name) or _PEOPLES.search(name))


def titled(entry: str) -> str:
    def capital(word: str, first: bool) -> str:
        if re.fullmatch(r"i{2,3}|iv|vi{1,3}|xi{1,3}|xiv|xvi?|uk|usa?", word):
            return word.upper()
        if word in _SMALL_WORDS and not first:
            return word
        return re.sub(r"(?:^|(?<=[-.(]))\w", lambda letter: letter[0].upper(), word)

    return " ".join(capital(word, not place) for place, word in enumerate(entry.split()))


def is_proper(entry: str) -> bool:
    """Whether it looks like a name, and not like a common noun at the start of a cell."""
    main = [word for word in entry.split() if word not in _SMALL_WORDS]
    capitals = bool(main) and all(word[0].isupper() for word in main)
    return capitals and (len(main) > 1 or not words.is_common(main[0]))


def _sort_by_look(entry: str) -> Sort | None:
    if entry.lower() in words.UNCOUNTED:
        return "substance"
    if re.fullmatch(r"[Vv]itamin \w+", entry) or (" " not in entry and entry.endswith("ase")):
        return "substance"
    if titled(entry) in COUNTRIES or entry in _NAMES_WITH_THE or is_proper(entry):
        return None
    if is_personal_name(entry) or (entry.istitle() and entry.lower() in words.OFTEN_NAMES):
        return None
    # Any other capital is only the start of a cell.
    known = all(words.is_common(word) or word in _SMALL_WORDS for word in entry.split())
    return "thing" if known or (_ARTICLE.match(entry) and entry.islower()) else None


def _common(entry: str, sort: Sort, type_noun: str) -> Name:
    article = _ARTICLE.match(entry)
    parts = entry[article.end() if article else 0 :].split()
    if len(parts) == 2 and sort == "creature" and not any(map(_is_everyday, parts)):
        return Name(entry)  # Panthera leo
    text = " ".join(_lowered(word, place == len(parts) - 1) for place, word in enumerate(parts))
    head = re.split(r" (?:of|\()", text.lower())[0].split()[-1]
    plural = words.is_plural(head)
    if article:
        return Name(article[0].lower() + text, plural)
    if text in ("common cold", "plague", "bubonic plague"):
        return Name(f"the {text}")
    is_device = type_noun in ("invention", "innovation") and words.is_device(head)
    if is_device and not plural:
        return Name(f"the {text}")
    if sort == "substance" or head in words.UNCOUNTED or not head.isalpha():
        # "Apple" under "Fruit" is one of many; "Iron" under "Metal" is not.
        counted = type_noun in ("fruit", "vegetable", "food", "profession", "occupation")
        counted = counted and not plural and words.is_counted(head)
        return Name(with_articles_mended(f"a {text}") if counted else text, plural)
    if type_noun in _TYPES_ALWAYS_COUNTED or head in ("kidneys", "lungs", "ribs", "intestines"):
        return Name(f"the {text}", plural)
    if plural or (sort == "thing" and not words.is_counted(head)):
        return Name(text, plural)
    is_shape = type_noun in ("shape", "polygon", "solid") or head.endswith(("gon", "angle", "ron"))
    return Name(with_articles_mended(f"a {text}") if is_shape else f"the {text}")


def _is_everyday(word: str) -> bool:
    return bool(words.classes(word)) or word.lower() in words.ALWAYS_CAPITAL


def _lowered(word: str, is_head: bool) -> str:
    """Keeps the capitals of "Golgi apparatus", "vitamin C", "DNA" and "Alzheimer's"."""
    plain = len(word) > 1 and word[1:].islower() and "'" not in word
    if not plain or word.lower() in words.ALWAYS_CAPITAL:
        return word
    technical = word.lower().endswith(("ic", "ium", "ous", "al", "ine", "ide", "ary"))
    return word.lower() if is_head or technical or words.is_common(word) else word


def names_an_event(entry: str) -> bool:
    if re.fullmatch(r"World War \w+|(?:[Tt]he )?(?:Black Death|Holocaust|Boston Tea Party)", entry):
        return True
    head = entry.partition(" of ")[0].rpartition(" ")[2].lower()
    whole = entry.islower() or is_proper(entry) or " " not in entry
    has_verb = any(words.verb_of(w.lower(), "VBZ", "VBD") for w in entry.split()[1:-1])
    is_event = head in _EVENT_NOUNS or (" of " in entry and head in _EVENTS_BEFORE_OF)
    return is_event and whole and not has_verb


def _takes_the(entry: str, type_noun: str) -> bool:
    before, of, _ = entry.partition(" of ")
    parts = before.lower().split()
    if parts[0].endswith("'s") or parts[0] in ("lake", "mount") or entry == "Ivory Coast":
        return False
    if entry in _NAMES_WITH_THE or type_noun in _TYPES_WITH_THE or parts[0] == "river":
        return True
    if of:
        return parts[-1] in _TAKES_THE | _TAKES_THE_BEFORE_OF | _EVENTS_BEFORE_OF
    is_event = parts[-1] in _EVENT_NOUNS and type_noun in ("event", "")
    return parts[-1] in _TAKES_THE and (len(parts) > 1 or is_event) and " Island and" not in entry
