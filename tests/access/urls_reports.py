from tests.access.world import ACCOUNTS, OWN_TEACHER, Case


def cases(world):
    yield Case("reports:home", ACCOUNTS)
    yield Case("reports:assignment", {OWN_TEACHER}, [world.assignment])
    yield Case("reports:questions", {OWN_TEACHER}, [world.assignment])
    yield Case("reports:gradebook", {OWN_TEACHER}, [world.classroom])
    yield Case("reports:download", {OWN_TEACHER}, [world.classroom, "csv"])
    yield Case("reports:pupil", {OWN_TEACHER}, [world.member])
