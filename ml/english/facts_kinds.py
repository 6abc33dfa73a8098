"""Kinds of thing, known by the last noun of their type: "Chemical element" is a substance."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from ml.english.facts_headers import Heading
from ml.english.facts_lists import word_set

Sort = Literal["person", "work", "word", "creature", "thing", "substance", "event", "place", "name"]

_NOUNS: dict[Sort, str] = {
    "person": """person people human man woman author writer poet playwright novelist dramatist
        artist painter sculptor composer musician singer performer lyricist actor actress director
        producer screenwriter editor illustrator translator photographer architect designer engineer
        inventor discoverer founder creator scientist physicist chemist biologist astronomer
        mathematician philosopher economist historian explorer astronaut pilot doctor nurse teacher
        student pupil king queen monarch emperor empress pharaoh ruler leader president minister
        chancellor governor mayor politician general commander captain coach manager chairman ceo
        owner player athlete footballer scorer character protagonist antagonist narrator hero
        heroine villain god goddess deity saint prophet pope spouse wife husband father mother
        parent child son daughter brother sister sibling friend mentor tutor patron successor
        predecessor heir consort figure activist reformer laureate pioneer employee presenter
        advisor adviser supervisor secretary guitarist drummer conductor journalist
        cricketer driver champion senator sultan tsar prince princess superhero navigator""",
    "work": """book novel novella story tale fable poem play tragedy comedy film movie song album
        track recording release single opera ballet musical painting artwork work title essay
        episode program programme composition videogame masterpiece""",
    "word": """word term verb noun adjective adverb idiom phrase expression prefix suffix root
        infinitive singular vocabulary abbreviation acronym proverb english french spanish german
        latin keyword command v1 form present base tense british american italian portuguese
        preposition pronoun conjunction collocation slang saying vocab""",
    "creature": """animal mammal bird fish insect reptile amphibian creature species organism pet
        predator minibeast invertebrate vertebrate snake shark whale breed""",
    "thing": """plant tree flower organ bone muscle gland organelle part structure cell instrument
        invention device tool machine apparatus equipment component vehicle shape polygon solid
        layer biome habitat gadget appliance object item furniture weapon landform
        innovation technology""",
    "substance": """element metal gas liquid substance material compound chemical molecule mineral
        rock acid fuel nutrient vitamin enzyme hormone protein drug medicine disease illness
        process quantity force sport food fruit vegetable crop drink spice ingredient dish colour
        color subject genre profession occupation ore alloy plastic fabric gemstone dance condition
        cloud""",
    "event": """event battle war revolution conflict siege treaty expedition disaster rebellion
        happened""",
    "place": """place location country nation state province county region territory city town
        village capital continent island river lake sea ocean desert mountain peak volcano range
        waterfall canal forest park landmark monument building bridge tower museum castle palace
        temple cathedral wonder site airport strait bay gulf dam glacier stadium empire kingdom
        civilisation civilization dynasty""",
    "name": """planet moon star constellation galaxy company brand organisation organization team
        club band university school language religion festival holiday spacecraft mission ship
        dinosaur party movement game software probe rover satellite rocket agency newspaper
        magazine website app tournament competition hurricane comet asteroid""",
}
_SORTS = {noun: sort for sort, nouns in _NOUNS.items() for noun in nouns.split()}
# These are asked about in the past tense.
BYGONE = word_set(
    """pharaoh emperor empress monarch king queen ruler explorer inventor dinosaur empire dynasty
    civilisation civilization event battle war revolution conflict siege treaty expedition
    disaster rebellion"""
)
# A subject with one of these predicates is dead or over.
ENDINGS = word_set(
    """died died_in died_on death date_of_death death_date year_of_death death_year place_of_death
    cause_of_death buried_in reign destroyed dissolved"""
)
LONG_AGO = re.compile(r"\b(?:1[0-8]\d\d|19[0-2]\d|BCE?)$")
CONTINENTS = frozenset(
    {"Africa", "Antarctica", "Asia", "Europe", "North America", "Oceania", "South America"}
)
COUNTRIES = word_set(
    """Afghanistan Albania Algeria Andorra Angola Argentina Armenia Australia Austria Azerbaijan
    Bahamas Bahrain Bangladesh Barbados Belarus Belgium Belize Benin Bhutan Bolivia
    Bosnia_and_Herzegovina Botswana Brazil Britain Brunei Bulgaria Burkina_Faso Burundi Cambodia
    Cameroon Canada Chad Chile China Colombia Costa_Rica Croatia Cuba Cyprus Czech_Republic
    Czechia Denmark Dominican_Republic Ecuador Egypt El_Salvador England Eritrea Estonia Ethiopia
    Fiji Finland France Gabon Gambia Germany Ghana Great_Britain Greece Guatemala Guinea Guyana
    Haiti Honduras Hungary Iceland India Indonesia Iran Iraq Ireland Israel Italy Ivory_Coast
    Jamaica Japan Jordan Kazakhstan Kenya Kuwait Kyrgyzstan Laos Latvia Lebanon Lesotho Liberia
    Libya Lithuania Luxembourg Madagascar Malawi Malaysia Maldives Mali Malta Mauritania Mauritius
    Mexico Moldova Mongolia Montenegro Morocco Mozambique Myanmar Namibia Nepal Netherlands
    New_Zealand Nicaragua Niger Nigeria North_Korea North_Macedonia Norway Oman Pakistan Panama
    Papua_New_Guinea Paraguay Peru Philippines Poland Portugal Qatar Romania Russia Rwanda
    Saudi_Arabia Scotland Senegal Serbia Sierra_Leone Singapore Slovakia Slovenia Somalia
    South_Africa South_Korea South_Sudan Spain Sri_Lanka Sudan Suriname Sweden Switzerland Syria
    Tajikistan Tanzania Thailand Togo Tunisia Turkey Turkmenistan Uganda UK Ukraine
    United_Arab_Emirates United_Kingdom United_States United_States_of_America Uruguay US USA
    Uzbekistan Venezuela Vietnam Wales Yemen Zambia Zimbabwe"""
)


# Where no heading says what the subjects are, their other predicates may.
_TELLING_PREDICATES = {
    "person": word_set(
        """born date_of_birth birth_date birthday birth_place birthplace place_of_birth born_in died
        death_date job occupation profession hobby spouse alma_mater married_to works_for wrote"""
    ),
    "work": word_set(
        """author has_author written_by director directed_by publisher isbn painted_by published
        published_in set_in main_character pages"""
    ),
    "word": word_set("past_simple past_tense past_participle v2 synonym antonym part_of_speech"),
    "company": word_set("headquarters ceo industry founder founded_by"),
}


def type_shown_by(labels: Collection[str]) -> str:
    found = [kind for kind, cues in _TELLING_PREDICATES.items() if not cues.isdisjoint(labels)]
    return found[0] if len(found) == 1 else ""


@lru_cache(maxsize=1_000)
def head_noun(type_name: str) -> str:
    """ "Name of the river", "Rivers" and "RiverName" all give "river"."""
    label = Heading.of(type_name).label
    label = "substance" if label in ("energy source", "energy type", "art form") else label
    label = "organism" if label == "life form" else label
    label = re.sub(r"^(?:name|title) of (?:the )?|(?<=\w) (?:name|title)s?$", "", label)
    noun = re.split(r" (?:of|in|with|for) ", label)[0].rpartition(" ")[2]
    singulars = (noun, noun.removesuffix("s"), noun.removesuffix("es"), re.sub("ies$", "y", noun))
    return next((singular for singular in singulars if singular in _SORTS), noun)


def sort_of(type_name: str) -> Sort | None:
    return _SORTS.get(head_noun(type_name))
