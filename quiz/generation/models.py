from datetime import timedelta

from django.db import models

from quiz.core.models import new_seed
from quiz.jobs.models import Job, Queue
from quiz.quizzes.models import Quiz


class GenerationJob(Job):
    queue = Queue.GENERATION
    handler = "quiz.generation.writing.write_quiz"
    warm_up = "ml.pipeline.warm_up"
    time_limit = timedelta(minutes=20)

    quiz = models.ForeignKey(Quiz, models.CASCADE, related_name="generation_jobs")
    count = models.PositiveSmallIntegerField()
    kinds = models.JSONField()
    difficulty = models.CharField(max_length=10, blank=True)
    # Suit the learner's level: `lean_towards` is then the difficulty to prefer.
    follows_level = models.BooleanField(default=False)
    lean_towards = models.CharField(max_length=10, blank=True)
    seed = models.PositiveIntegerField(default=new_seed)
    # How many next-best candidates to keep, once the quiz is full.
    spares = models.PositiveSmallIntegerField(default=0)
    # A name in `sources.SOURCES`, and whatever that source needs to find its material.
    source = models.CharField(max_length=20, default="text")
    source_args = models.JSONField(default=dict, blank=True)

    written = models.PositiveSmallIntegerField(default=0)
    spares_written = models.PositiveSmallIntegerField(default=0)
    # No more questions are coming, though spares may be.
    is_filled = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.public_id

    @property
    def is_writing(self) -> bool:
        return self.is_unfinished and not self.is_filled

    @property
    def remaining(self) -> int:
        return self.count - self.written if self.is_writing else 0

    @property
    def fell_short(self) -> bool:
        return self.is_filled and self.written < self.count
