from django.db import models

from quiz.attempts.models import Response


class FirstTry(models.Model):
    """A learner's first answer to a question, with both ratings as they stood before it.

    Ratings are worked out from these rows and today's outcomes, so a mark that is changed,
    withdrawn or held back needs no undoing.
    """

    response = models.OneToOneField(
        Response, models.CASCADE, primary_key=True, related_name="first_try"
    )
    learner_value = models.FloatField()
    learner_answers = models.PositiveIntegerField()
    question_value = models.FloatField()
    # How many options there were to guess among; 0 for a typed answer.
    options = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return str(self.response)
