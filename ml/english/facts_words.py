"""The classes and forms of single words, for headings that are too short for a parser."""

from functools import lru_cache

from lemminflect import getAllInflections, getAllLemmas

from ml.english.facts_lists import word_set
from ml.english.frequency import zipf

LANGUAGES = word_set(
    """arabic chinese danish dutch english french german greek hebrew hindi italian japanese
    korean latin mandarin norwegian polish portuguese russian spanish swahili swedish turkish
    welsh"""
)
ALWAYS_CAPITAL = LANGUAGES | word_set(
    """african american arctic asian atlantic australian british canadian egyptian european indian
    indo nobel grammy christian islamic muslim jewish hindu buddhist victorian
    norse olympic pacific roman siberian celsius fahrenheit oscar oscars"""
)
UNCOUNTED = word_set(
    """air aluminium aluminum anaesthesia argon aspirin bamboo barley biomass blood braille bread
    bronze calcium carbon cement chlorine chocolate clover coal coffee concrete copper corn cotton
    drift dynamite electricity email energy flu gas glass gold grass gravity gunpowder helium
    hydrogen ice insulin iron ivy lead magnesium maize malaria milk mould moss neon nitrogen nylon
    oil oxygen paper penicillin petrol photography photosynthesis plastic polonium potassium power
    radar radium rice rubber salt sand silicon silk silver smoking soap sodium steel sugar sulfur
    sulphur tea television chlorophyll cochineal indigo honey wax yeast cheese butter flour meat
    lava magma rain snow steam light heat sound rust pollen nectar saliva bile starch pasta paella
    sushi soup yoghurt spinach broccoli lettuce garlic celery cabbage velcro teflon kevlar
    cellophane porcelain uranium water wheat wind wood wool writing zinc"""
)
# With a capital, these are more likely someone's or something's name than a common noun.
OFTEN_NAMES = word_set(
    """amazon apple arsenal bath bell bill bob bond brown buffalo bush carol cook cork darwin dawn
    drake earth faith ford frank god grace grant hamlet harry holly hope jack java jersey jet john
    joy kelvin king lily mark mars martin mat max may mercury mike newton nice oracle orange page
    pat peter phoenix pip puck python queen ray reading rob ruby sally scout scrooge shell smith
    sue swift tesla titan tom victor watt wells will"""
)
_MASS_ENDINGS = (
    "ase",
    "ose",
    "ium",
    "ide",
    "ism",
    "ity",
    "sis",
    "ics",
    "ogy",
    "tion",
    "gen",
    "ene",
)
_COUNTED_ENDINGS = ("gon", "hedron", "meter", "scope", "graph", "phone", "ator", "some")
_PLURALS = frozenset({"people", "children", "teeth", "feet", "mitochondria", "bacteria", "fungi"})
_PLURALS |= {"clothes", "scissors", "trousers"}
_SINGULARS = word_set(
    "species series lens pancreas rhinoceros diabetes measles mumps rabies news biceps gas"
)


@lru_cache(maxsize=10_000)
def classes(word: str) -> frozenset[str]:
    """NOUN, VERB, ADJ, ADV: all that the dictionary allows. A name has none."""
    return frozenset(getAllLemmas(word.lower()) if word.isalpha() else ())


def is_common(word: str) -> bool:
    parts = word.lower().split("-")
    return all((classes(p) or is_technical(p)) and p not in ALWAYS_CAPITAL for p in parts)


def is_technical(word: str) -> bool:
    """Whether its ending shows a word to be a common noun, even if the dictionary lacks it."""
    return word.lower().endswith(("ase", "sis", "ism", "ology", "gon", "meter", "scope"))


def is_device(noun: str) -> bool:
    """Whether an invention takes "the", as the press does and paper does not."""
    is_mass = noun in UNCOUNTED or noun.endswith((*_MASS_ENDINGS, "ing", "phy"))
    return not is_mass and ("NOUN" in classes(noun) or noun.endswith(_COUNTED_ENDINGS))


def is_word(word: str) -> bool:
    return bool(classes(word)) or zipf(word) >= 2


@lru_cache(maxsize=10_000)
def verb_of(word: str, *tags: str) -> str | None:
    """The verb of which `word` is one of these Penn forms: "wrote" and VBD give "write"."""
    for verb in getAllLemmas(word, "VERB").get("VERB", ()):
        forms = getAllInflections(verb, "VERB")
        # A regular verb's participle is listed only as its past tense.
        forms.setdefault("VBN", forms.get("VBD", ()))
        if any(word in forms.get(tag, ()) for tag in tags):
            return str(verb)
    return None


def past_tense(verb: str) -> str:
    return str(getAllInflections(verb, "VERB")["VBD"][0])


def participle(verb: str) -> str:
    forms = getAllInflections(verb, "VERB")
    return str(forms.get("VBN", forms["VBD"])[0])


@lru_cache(maxsize=10_000)
def singular(noun: str) -> str:
    if not noun.islower() or noun in _SINGULARS or noun.endswith(("ss", "us", "is", "ics")):
        return noun
    if lemmas := getAllLemmas(noun, "NOUN").get("NOUN"):
        return str(min(lemmas, key=len))
    return noun[:-1] if noun.endswith("s") and zipf(noun[:-1]) > zipf(noun) - 0.5 else noun


def is_plural(noun: str) -> bool:
    return noun in _PLURALS or singular(noun) != noun


def is_counted(noun: str) -> bool:
    """Whether the singular needs an article. A mass noun's plural is rarely met."""
    if noun in UNCOUNTED or noun.endswith(_MASS_ENDINGS + _COUNTED_ENDINGS):
        return noun.endswith(_COUNTED_ENDINGS) or noun in ("nose", "rose", "vase", "slide")
    plurals = getAllInflections(noun, "NOUN").get("NNS", ())
    commonest = max(zipf(form) for form in (*plurals, f"{noun}s") if form != noun)
    return commonest > max(zipf(noun) - 1.3, 0)
