from tests.access.world import ADMIN, Case


def cases(world):
    yield Case("operations:settings", {ADMIN})
    yield Case("operations:settings", {ADMIN}, post={"teacher_policy": "anyone"})
