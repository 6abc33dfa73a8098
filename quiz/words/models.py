from django.db import models
from django.utils.translation import gettext_lazy as _

from ml.words.lookup import wiktionary_url
from quiz.accounts.models import User
from quiz.core.models import PublicModel
from quiz.texts.models import Text

LONGEST_WORD = 60
LONGEST_NOTE = 300


class SavedWord(PublicModel):
    """One sense of a word. It keeps a copy of its sentence, and so outlives the text."""

    learner = models.ForeignKey(User, models.CASCADE, related_name="saved_words")
    headword = models.CharField(max_length=LONGEST_WORD)
    # These three are blank for a word that the dictionary does not have.
    definition = models.CharField(max_length=300, blank=True)
    part_of_speech = models.CharField(max_length=20, blank=True)
    level = models.CharField(max_length=2, blank=True)
    note = models.CharField(_("Your note"), max_length=LONGEST_NOTE, blank=True)

    # The sentence, in three parts.
    before = models.TextField(blank=True)
    form = models.CharField(max_length=LONGEST_WORD)
    after = models.TextField(blank=True)
    text = models.ForeignKey(Text, models.SET_NULL, null=True, blank=True, related_name="+")
    start = models.PositiveIntegerField()

    class Meta:
        ordering = ("-pk",)
        constraints = (
            models.UniqueConstraint(
                fields=("learner", "headword", "definition"), name="a_sense_saved_once"
            ),
        )

    def __str__(self) -> str:
        return self.headword

    @property
    def wiktionary_url(self) -> str:
        return wiktionary_url(self.headword)
