from django.db import transaction

from quiz.accounts.models import User
from quiz.words.models import SavedWord


def saved_among(learner: User, entries: list[SavedWord]) -> SavedWord | None:
    """The learner's copy of the likeliest sense, or of any that they saved from this very place."""
    first = entries[0]
    rows = learner.saved_words.filter(headword__in=[entry.headword for entry in entries])
    return (
        rows.filter(text=first.text, start=first.start).first()
        or rows.filter(headword=first.headword, definition=first.definition).first()
    )


@transaction.atomic
def save_word(learner: User, entry: SavedWord, note: str) -> SavedWord:
    """Saving a sense again changes only its note, and an empty note never wipes one."""
    copied = ("part_of_speech", "level", "before", "form", "after", "text", "start")
    word, _ = learner.saved_words.get_or_create(
        headword=entry.headword,
        definition=entry.definition,
        defaults={name: getattr(entry, name) for name in copied},
    )
    if note:
        word.note = note
        word.save(update_fields=["note"])
    return word
