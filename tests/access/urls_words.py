from quiz.words.finding import first_use
from quiz.words.services import save_word
from tests.access.world import EVERYONE, LEARNER, SECRET, Case


def extend(world):
    world.word = save_word(world.learner, first_use(world.text, SECRET).entries()[0], "an island")


def cases(world):
    yield Case("words:saved", EVERYONE)
    yield Case("words:look_up", {LEARNER}, [world.text], query={"word": "key"})
    yield Case("words:look_up", {LEARNER}, [world.text], {}, query={"word": "key"})
    yield Case("words:edit", {LEARNER}, [world.word])
    yield Case("words:edit", {LEARNER}, [world.word], {"note": "far away"})
    yield Case("words:delete", {LEARNER}, [world.word], {})
