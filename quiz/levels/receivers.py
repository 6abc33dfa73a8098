from django.db.models.signals import pre_save
from django.dispatch import receiver

from quiz.attempts.models import Response
from quiz.attempts.signals import response_marked
from quiz.generation.models import GenerationJob
from quiz.levels.ratings import note_first_try, suitable_band


@receiver(response_marked)
def rate(response: Response, **_: object) -> None:
    note_first_try(response)


@receiver(pre_save, sender=GenerationJob)
def lean_towards_own_level(instance: GenerationJob, **_: object) -> None:
    if instance.pk is None and instance.follows_level and instance.quiz.text:
        band = suitable_band(instance.quiz.owner, instance.quiz.text, instance.kinds)
        instance.lean_towards = band or ""
