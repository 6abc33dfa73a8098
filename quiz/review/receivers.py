from django.db.models.signals import post_save
from django.dispatch import receiver

from quiz.attempts.models import Response
from quiz.attempts.signals import response_marked
from quiz.review.deck import MISSED
from quiz.review.models import Card
from quiz.words.models import SavedWord


@receiver(post_save, sender=SavedWord)
def add_word(instance: SavedWord, created: bool, raw: bool, **_: object) -> None:
    if created and not raw:
        Card.objects.create(learner=instance.learner, word=instance)


@receiver(response_marked)
def add_missed_question(response: Response, **_: object) -> None:
    """The deck shows a card only while its answer is a miss, and once the mark is released.

    Where marks can be held back, every answer gets a card. The learner can download their rows,
    so a row that exists only for a miss would tell the mark.
    """
    attempt = response.attempt
    is_ruled = attempt.supervised or attempt.feedback_at is not None
    if attempt.is_preview or not (is_ruled or response.outcome in MISSED):
        return
    card, _created = Card.objects.get_or_create(
        learner_id=attempt.learner_id,
        question_id=response.question_id,
        defaults={"response": response},
    )
    assert card.response is not None
    if card.response.pk < response.pk or not (is_ruled or card.response.outcome in MISSED):
        Card.objects.filter(pk=card.pk).update(response=response, due_on=None)
