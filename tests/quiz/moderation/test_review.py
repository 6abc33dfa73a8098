import json
from dataclasses import replace

import pytest
from django.urls import reverse

from quiz.attempts.decisions import decide_as_teacher
from quiz.attempts.scoring import scores
from quiz.attempts.services import finish, start_attempt
from quiz.moderation.decisions import ConflictError, decide, undo, version_of
from quiz.moderation.flags import report
from quiz.moderation.models import Decision, Flag, Notice
from quiz.moderation.passages import passage_of
from quiz.quizzes.services import add_question, revise
from tests.quiz.builders import BODY, CHOICE, TYPED, give, question_of
from tests.quiz.classes import hours_from_now, start, type_answer

QUEUE, DECIDE = "/flags/", "/flags/decide/"
OPTIONS = {f"option_{index}": option for index, option in enumerate(CHOICE.options)}
NEW = replace(CHOICE, question="What did Nadia eat?")


def flagged(quiz, number, reporter, reason="wrong_key"):
    question = question_of(quiz, number)
    report(reporter, question.current, reason)
    return question


def rule(question, reviewer, action, **options):
    question.refresh_from_db()
    return decide(question, reviewer, action, version_of(question), **options)


def item(question):
    return f"{question.public_id}:{version_of(question)}"


def score(attempt):
    attempt.refresh_from_db()
    result = scores([attempt])[attempt.pk]
    return result.points, result.out_of


def post_fix(client, question, **fields):
    fields = {"version": version_of(question), "prompt": question.current.prompt, **fields}
    return client.post(reverse("moderation:fix", args=[question.public_id]), fields)


def test_a_pupils_flags_count_once_and_remove_nothing(assignment, pupils, client_for):
    attempt, question = start(assignment, pupils[0]), question_of(assignment.quiz, 2)
    address = reverse("moderation:flag", args=[question.current.public_id])
    client = client_for(pupils[0])
    for reason in ("unclear", "offensive"):
        client.post(address, {"reason": reason})
    assert client.post(address, {"reason": "missed"}).status_code == 400
    assert [flag.reason for flag in Flag.objects.all()] == ["offensive"]
    assert score(attempt) == (0, 4)


def test_the_queue_is_grouped_worst_first_and_filtered(quiz, owner, outsider, admin, client_for):
    mild = flagged(quiz, 1, owner, "unclear")
    flagged(quiz, 1, outsider, "other")
    bad = flagged(quiz, 2, owner, "offensive")

    def shown(**query):
        return [card.question for card in client_for(admin).get(QUEUE, query).context["cards"]]

    assert shown() == [bad, mild]
    assert shown(reason="other") == shown(kind="sentence") == [mild]
    assert shown(source="site") == []


def test_an_admin_sees_the_passage_and_no_more_of_the_text(quiz, owner, admin, client_for):
    far = BODY.split("\n\n")[1].partition(". ")[0]
    give(start_attempt(owner, quiz), 4, far)
    question = flagged(quiz, 4, owner)
    client = client_for(admin)
    for address in (QUEUE, reverse("moderation:fix", args=[question.public_id])):
        page = client.get(address).text
        assert question.current.answer in page
        assert far not in page and quiz.title not in page and "owner" not in page
    assert post_fix(client, question, key=far).context["form"].errors
    passage = passage_of(question.current)
    assert [span.of(BODY) for _, span in passage.sentences] == [s for s, _ in passage.sentences]


def test_a_fix_marks_again_and_undo_takes_it_back(assignment, pupils, admin, client_for):
    attempts = [start(assignment, pupil) for pupil in pupils[:3]]
    for attempt, option in zip(attempts, ("hot tea", "tomato soup", "fresh bread"), strict=True):
        give(attempt, 2, option)
    question = flagged(assignment.quiz, 2, pupils[0])
    client = client_for(admin)
    assert post_fix(client, question, key=2, also=[3], **OPTIONS).status_code == 302
    assert [score(attempt)[0] for attempt in attempts] == [1, 0, 1]
    assert client.get(QUEUE).context["cards"] == []

    client.post("/flags/undo/", {"decision": Decision.objects.get().public_id})
    assert [score(attempt)[0] for attempt in attempts] == [0, 1, 0]
    assert question_of(assignment.quiz, 2).current.as_item() == CHOICE
    assert len(client.get(QUEUE).context["cards"]) == 1
    assert "Undone by admin" in client.get("/flags/log/").text


@pytest.mark.parametrize("change", [{}, {"option_0": "Hot tea"}, {"option_0": " "}])
def test_a_fix_that_is_none_is_refused(quiz, owner, admin, client_for, change):
    question = flagged(quiz, 2, owner)
    assert post_fix(client_for(admin), question, key=1, **OPTIONS | change).context["form"].errors
    assert not Decision.objects.exists()


def test_undo_brings_back_what_a_teacher_had_accepted(assignment, teacher, pupils, admin):
    decide_as_teacher(type_answer(start(assignment, pupils[0]), "a match"), teacher, "correct")
    like = type_answer(start(assignment, pupils[1]), "a match")
    question = flagged(assignment.quiz, 1, pupils[0])
    undo(rule(question, admin, "fix", fixed=replace(TYPED, answer="he was ill")), admin)
    like.refresh_from_db()
    assert like.outcome == "correct"


def test_retiring_in_bulk_stops_questions_counting(quiz, owner, admin, client_for):
    attempt = start_attempt(owner, quiz)
    give(attempt, 2, "hot tea")
    give(attempt, 3, "True")
    items = [item(flagged(quiz, number, owner)) for number in (1, 2)]
    client = client_for(admin)
    page = client.post(DECIDE, {"action": "retire", "item": items}, follow=True)
    assert score(attempt) == (1, 2)
    client.post("/flags/undo/", {"decision": [d.public_id for d in page.context["just_decided"]]})
    assert score(attempt) == (1, 4)


def test_undo_costs_no_point_to_whoever_finished_without_the_question(assignment, pupils, admin):
    before, meanwhile, later = (start(assignment, pupil) for pupil in pupils[:3])
    finish(before)
    decision = rule(flagged(assignment.quiz, 2, pupils[0]), admin, "retire")
    finish(meanwhile)
    undo(decision, admin)
    assert [score(attempt)[1] for attempt in (before, meanwhile, later)] == [4, 3, 4]


def test_two_reviewers_cannot_overwrite_each_other(assignment, pupils, teacher, admin, client_for):
    question = flagged(assignment.quiz, 2, pupils[0])
    seen = version_of(question)
    rule(question, teacher, "dismiss")
    flagged(assignment.quiz, 2, pupils[1])
    client = client_for(admin)
    stale = {"action": "retire", "item": f"{question.public_id}:{seen}"}
    assert "Nothing was done" in client.post(DECIDE, stale, follow=True).text
    page = post_fix(client, question, version=seen, prompt="My wording?", key=1, **OPTIONS).text
    assert "not saved" in page and "My wording?" in page
    assert Decision.objects.count() == 1


def test_a_flag_that_came_in_unseen_is_not_dismissed(quiz, owner, outsider, admin):
    question = flagged(quiz, 2, owner)
    seen = version_of(question)
    flagged(quiz, 2, outsider, "offensive")
    with pytest.raises(ConflictError):
        decide(question, admin, "dismiss", seen)
    assert decide(question, admin, "retire", seen).flags.count() == 2


def test_undo_goes_newest_first_and_spares_later_edits(quiz, owner, admin):
    question = flagged(quiz, 2, owner)
    first = rule(question, admin, "fix", fixed=NEW)
    second = rule(flagged(quiz, 2, owner), admin, "fix", fixed=replace(NEW, question="And then?"))
    with pytest.raises(ConflictError):
        undo(first, admin)
    undo(second, admin)
    undo(first, admin)
    third = rule(question, admin, "fix", fixed=NEW)
    revise(question, replace(NEW, question="The owner's own?"))
    with pytest.raises(ConflictError):
        undo(third, admin)


def test_reporter_and_teacher_are_told_but_not_the_key(
    assignment, pupils, teacher, admin, client_for
):
    assignment.hold_feedback, assignment.due_at = True, hours_from_now(1)
    assignment.save()
    question = flagged(assignment.quiz, 2, pupils[0])
    rule(question, admin, "fix", fixed=replace(CHOICE, answer="hot tea"), note="It is hot tea")
    assert {notice.user for notice in Notice.objects.all()} == {pupils[0], teacher}
    client = client_for(pupils[0])
    page = client.get("/").text
    assert "It is fixed" in page and "hot tea" not in page
    assert "hot tea" not in client.post("/my-data/download/").getvalue().decode()
    client.post("/flags/notices/read/", {"notice": pupils[0].notices.get().public_id})
    assert "It is fixed" not in client.get("/").text


def test_regenerating_puts_a_new_question_in_the_place(quiz, owner, admin, run_jobs, monkeypatch):
    asked = []

    def write(job, request):
        asked.append(request)
        yield NEW

    monkeypatch.setattr("quiz.generation.writing.questions_from_text", write)
    done = start_attempt(owner, quiz)
    give(done, 3, "True")
    finish(done)
    decision = rule(flagged(quiz, 2, owner), admin, "regenerate")
    run_jobs()
    assert asked[0].kinds == ("choice",) and CHOICE in asked[0].avoid
    assert question_of(quiz, 2).current.prompt == NEW.question
    assert score(done) == (1, 3)
    assert score(start_attempt(owner, quiz)) == (0, 4)
    undo(decision, admin)
    assert question_of(quiz, 2).current.as_item() == CHOICE
    assert score(done) == (1, 4)


def test_undo_stops_a_replacement_that_is_not_written_yet(quiz, owner, admin):
    decision = rule(flagged(quiz, 2, owner), admin, "regenerate")
    undo(decision, admin)
    assert Decision.objects.get().job.status == "cancelled"


@pytest.mark.parametrize(("has_finished", "out_of"), [(False, 4), (True, 3)])
def test_a_class_is_marked_on_the_same_questions(assignment, pupils, admin, has_finished, out_of):
    add_question(assignment.quiz, NEW, status="spare")
    early, late = start(assignment, pupils[0]), start(assignment, pupils[1])
    if has_finished:
        finish(early)
    rule(flagged(assignment.quiz, 2, pupils[0]), admin, "regenerate")
    assert score(early) == score(late) == (0, out_of)


def test_standing_decisions_export_as_training_rows(quiz, owner, admin, client_for):
    undo(rule(flagged(quiz, 1, owner), admin, "retire"), admin)
    rule(question_of(quiz, 1), admin, "dismiss")
    rule(flagged(quiz, 2, owner), admin, "fix", fixed=replace(CHOICE, answer="hot tea"))
    rule(flagged(quiz, 3, owner), admin, "retire")
    lines = client_for(admin).get(reverse("moderation:export")).text.splitlines()
    rows = [json.loads(line) for line in lines]
    assert [(row["question"], row["answer"], row["accepted"]) for row in rows] == [
        (TYPED.question, TYPED.answer, True),
        (CHOICE.question, "tomato soup", False),
        (CHOICE.question, "hot tea", True),
    ]
    assert "tomato soup" in rows[1]["context"] and len(rows[1]["context"]) < len(BODY) / 2
