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
    """Even while the mark is held back: the deck decides when the card may be seen."""
    if response.outcome not in MISSED or response.attempt.is_preview:
        return
    card, _created = Card.objects.get_or_create(
        learner_id=response.attempt.learner_id,
        question_id=response.question_id,
        defaults={"response": response},
    )
    assert card.response is not None
    if card.response.pk < response.pk or card.response.outcome not in MISSED:
        Card.objects.filter(pk=card.pk).update(response=response, due_on=None)
