from tests.access.world import ADMIN, EVERYONE, LEARNER, SIGNED_IN, Case


def cases(world):
    yield Case("privacy:my_data", EVERYONE)
    yield Case("privacy:download", SIGNED_IN, post={})
    yield Case("privacy:delete_account", SIGNED_IN)
    for post in (None, {}):
        yield Case("privacy:delete_text", {LEARNER}, [world.text], post)
        yield Case("privacy:delete_user", {ADMIN}, [world.learner], post)
