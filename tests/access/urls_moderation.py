from quiz.moderation.decisions import decide, version_of
from quiz.moderation.flags import report
from tests.access.world import ADMIN, LEARNER, OWN_TEACHER, SIGNED_IN, TEACHERS, Case
from tests.quiz.builders import make_quiz, question_of


def cases(world):
    taught = make_quiz(world.own_teacher)
    world.learner.attempts.create(quiz=taught, supervised=True)
    for quiz, teachers in ((world.quiz, set()), (taught, {OWN_TEACHER})):
        decided, flagged, unflagged = (question_of(quiz, number) for number in (1, 2, 3))
        for question in (decided, flagged):
            report(world.learner, question.current, "unclear")
        decision = decide(decided, world.admin, "dismiss", version_of(decided))
        version, reviewers = version_of(flagged), {ADMIN, *teachers}
        retire = {"action": "retire", "item": f"{flagged.public_id}:{version}"}
        yield Case("moderation:flag", {LEARNER, *teachers}, [flagged.current], {"reason": "other"})
        yield Case("moderation:decide", reviewers, post=retire)
        yield Case("moderation:fix", reviewers, [flagged])
        yield Case("moderation:fix", reviewers, [flagged], {"version": version})
        yield Case("moderation:fix", set(), [unflagged])
        yield Case("moderation:undo", reviewers, post={"decision": decision.public_id})
    yield Case("moderation:queue", TEACHERS)
    yield Case("moderation:log", TEACHERS)
    yield Case("moderation:export", {ADMIN})
    yield Case("moderation:read_notices", SIGNED_IN, post={})
