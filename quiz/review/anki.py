"""A learner's cards as an Anki deck."""

from django.utils.translation import gettext as _

from quiz.accounts.models import User
from quiz.attempts.models import Response
from quiz.exports import anki
from quiz.review.context import excerpt_for
from quiz.review.deck import cards_of
from quiz.words.models import SavedWord


def deck_of(learner: User) -> bytes:
    cards = cards_of(learner).select_related("word", "response__key").order_by("pk")
    rows = cards.prefetch_related("response__attempt__quiz__text", "response__attempt__learner")
    notes = []
    for card in rows:
        if card.word:
            notes.append(_word_note(card.public_id, card.word))
        elif card.response:
            notes.append(_question_note(card.public_id, card.response))
    return anki.write_deck(_("Askread review"), learner.public_id, notes)


def _word_note(key: str, word: SavedWord) -> anki.Card:
    front = f"{word.headword}\n\n{word.before}{word.form}{word.after}"
    return anki.Card(key, front, word.definition or word.wiktionary_url, word.note)


def _question_note(key: str, response: Response) -> anki.Card:
    wording, excerpt = response.key, excerpt_for(response)
    front = [wording.prompt, "\n".join(f"• {option}" for option in wording.options)]
    if excerpt and not wording.kind.tests_word:
        front.insert(0, excerpt.before + excerpt.evidence + excerpt.after)
    back = wording.answer if wording.options else wording.model_answer or wording.answer
    evidence = excerpt.evidence if excerpt and excerpt.evidence != back else ""
    return anki.Card(key, "\n\n".join(filter(None, front)), back, evidence)
