from tests.access.world import OWN_TEACHER, TEACHERS, Case


def cases(world):
    decision = {"responses": world.class_response.public_id, "verdict": "correct"}
    yield Case("marking:queue", TEACHERS)
    yield Case("marking:assignment", {OWN_TEACHER}, [world.assignment])
    yield Case("marking:attempt", {OWN_TEACHER}, [world.class_attempt])
    yield Case("marking:attempt", set(), [world.attempt])
    yield Case("marking:decide", {OWN_TEACHER}, post=decision)
    yield Case("marking:decide", set(), post={**decision, "responses": world.response.public_id})
