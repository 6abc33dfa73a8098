from tests.access.world import EVERYONE, Case


def cases(world):
    yield Case("progress:progress", EVERYONE)
