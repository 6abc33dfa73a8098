from tests.access.world import EVERYONE, LEARNER, SIGNED_IN, Case


def cases(world):
    yield Case("review:today", EVERYONE)
    yield Case("review:anki", SIGNED_IN)
    for card in (world.learner.cards.get(response=world.response), world.word.card):
        yield Case("review:answer", {LEARNER}, [card])
        yield Case("review:grade", {LEARNER}, [card], {"grade": 3, "seen_count": 0})
        yield Case("review:drop", {LEARNER}, [card], {})
