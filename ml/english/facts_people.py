"""What a name alone shows about who bears it."""

from ml.english.facts_lists import word_set

_MEN = word_set(
    """Abraham Adam Ahmed Alan Albert Alexander Alfred Ali Andrew Andy Anthony Antoine Antonio
    Arthur Barack Ben Benjamin Bill Bob Brian Carl Carlos Charles Chris Christopher Claude Daniel
    David Diego Dmitri Donald Edgar Edmund Edward Edwin Enrico Eric Ernest Ferdinand Francis
    Francisco Frank Franklin Franz Frederick Friedrich Gabriel Galileo Geoffrey George Giovanni
    Gregor Guglielmo Gustave Hans Harold Harry Henri Henry Herman Howard Hugo Ian Isaac Ivan Jack
    Jacob Jacques James Johann Johannes John Jonathan Jorge José Joseph Juan Jules Julius Karl
    Kenneth Kevin Leo Leonardo Lewis Lionel Louis Ludwig Luis Marco Marcus Mark Martin Matthew Max
    Michael Miguel Mohammed Muhammad Napoleon Neil Nelson Nicholas Nicolaus Niels Nikola Oliver
    Omar Oscar Otto Pablo Patrick Paul Pedro Peter Philip Pierre Ralph Richard Roald Robert Roger
    Ronald Rudolf Samuel Simon Stephen Steve Steven Theodore Thomas Tim Tom Tony Victor Vincent
    Vladimir Walt Walter Wilhelm William Winston Wolfgang Yuri
    Mr Sir King Prince Lord Emperor Pope Duke"""
)
_WOMEN = word_set(
    """Ada Agatha Alice Amelia Amy Angela Anita Ann Anna Anne Barbara Beatrix Caroline Catherine
    Charlotte Clara Diana Dorothy Eleanor Elizabeth Ella Ellen Emily Emma Emmeline Fatima Florence
    Frida Grace Greta Hannah Harriet Helen Indira Isabella Jane Jennifer Jessica Joan Julia Juliet
    Kate Katherine Laura Linda Lisa Louisa Lucy Malala Margaret Maria Marie Mary Maya Nancy Olivia
    Rachel Rebecca Rosa Rosalind Ruth Sara Sarah Serena Sofia Sophie Susan Sylvia Teresa Valentina
    Virginia
    Mrs Ms Miss Dame Queen Princess Lady Empress Duchess"""
)
_TITLES = word_set(
    """Mr Sir King Prince Lord Emperor Pope Duke Mrs Ms Miss Dame Queen Princess Lady Empress
    Duchess Dr Professor Captain President"""
)
_ALSO_PLACES = word_set("Charlotte Florence Sofia Virginia Nelson Franklin")
# "Albert Hall" and "Nelson Mandela Bay" are only named after people.
_THINGS = word_set(
    """Airport Arena Award Bay Beach Bridge Building Centre Center City College Company County
    Falls Foundation Hospital Institute Island Islands Land Medal Mountains Museum Park Prize River
    School Sea Square Stadium Street Theatre Tower Town University"""
)


def pronoun_for(name: str) -> str:
    """ "He" or "she" in lower case, or nothing if the first name does not show which."""
    first = name.partition(" ")[0].rstrip(".")
    return "he" if first in _MEN else "she" if first in _WOMEN else ""


def is_personal_name(name: str) -> bool:
    parts = name.split()
    if not 0 < len(parts) <= 5 or name in _ALSO_PLACES or not _THINGS.isdisjoint(parts):
        return False
    if "'s" in name or "’s" in name or not parts[-1][0].isupper():
        return False
    if parts[0].rstrip(".") in _TITLES:
        return len(parts) > 1
    return bool(pronoun_for(name))
