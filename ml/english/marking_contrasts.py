"""Words that look alike to a model because they fill the same place, but exclude each other."""

# Within a line, words joined by "/" agree, and all others disagree.
_CONTRASTS = """
black white red/ginger/scarlet blue green yellow brown pink purple orange grey/gray
north/northern south/southern east/eastern west/western
spring summer autumn winter
before/earlier/previous after/later/follow/next
morning afternoon evening/night/tonight
breakfast lunch/dinner/supper
yesterday today tomorrow
mother/mum/mom father/dad brother sister son daughter uncle aunt husband wife cousin
grandmother/grandma/granny grandfather/grandpa
kitchen bedroom bathroom garage
upstairs downstairs
inside/indoors outside/outdoors
fridge/refrigerator freezer oven
arctic antarctic/antarctica
gold/golden silver bronze
"""
_LINES = [[set(group.split("/")) for group in line.split()] for line in _CONTRASTS.splitlines()]


def exclude_each_other(word: str, other: str) -> bool:
    return any(
        word in one and other in two
        for groups in _LINES
        for one in groups
        for two in groups
        if one is not two
    )
