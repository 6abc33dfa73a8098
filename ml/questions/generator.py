"""T5 writes statements, keys, questions and wrong options. All decoding is deterministic."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ml.english.questions import with_articles_mended
from ml.questions import prompts
from ml.questions.draft import Draft
from ml.questions.passage import Passages, readable
from ml.runtime import catalog
from ml.runtime.seq2seq import Seq2Seq

FLAN_PROMPT = (
    "Given the context and the answer, generate the question.\n"
    "Context: {context}\nAnswer: {answer}\nQuestion:"
)
# A batch takes as long as its longest reply. No good item was longer than this.
_LONGEST_ITEM, _LONGEST_SENTENCE, _LONGEST_OPTION = 60, 40, 18
_BEAMS, _OPTION_BEAMS = 2, 8


@cache
def own_model() -> Seq2Seq:
    return Seq2Seq(catalog.GENERATOR)


@cache
def custom_model() -> Seq2Seq | None:
    spec = catalog.custom_generator()
    return Seq2Seq(spec) if spec else None


def propose(passages: Passages, sentences: Sequence[int]) -> list[Draft]:
    """Items on each sentence, with answers of the model's own choosing."""
    sources = [prompts.ask(passages.window(sentence)) for sentence in sentences]
    found = own_model().search(sources, _LONGEST_ITEM, beam_size=_BEAMS, num_hypotheses=_BEAMS)
    drafts = []
    for sentence, replies in zip(sentences, found, strict=True):
        for reply in replies:
            parts = [_polished(passages, sentence, p) for p in reply.text.split(prompts.SEPARATOR)]
            if len(parts) == 3 and all(parts):
                statement, answer, question = parts
                drafts.append(Draft(sentence, question, answer, statement, reply.log_probability))
    return drafts


def ask_for(passages: Passages, answers: Sequence[tuple[int, str]]) -> list[Draft]:
    """A question for each answer, which stands in the sentence given beside it."""
    prompt = custom_prompt if custom_model() else own_prompt
    sources = [prompt(passages, sentence, answer) for sentence, answer in answers]
    replies = (custom_model() or own_model()).best(sources, _LONGEST_SENTENCE)
    return [
        Draft(sentence, _polished(passages, sentence, question), answer, "", reply.log_probability)
        for (sentence, answer), reply in zip(answers, replies, strict=True)
        # Some checkpoints write on after their question.
        if (question := reply.text[: reply.text.find("?") + 1])
    ]


def with_statements(passages: Passages, drafts: Sequence[Draft]) -> list[Draft]:
    """Joins question and key into one sentence, for each draft that lacks it."""
    sources = [prompts.full_sentence(d.question, d.answer) for d in drafts if not d.statement]
    replies = iter(own_model().best(sources, _LONGEST_SENTENCE))
    return [
        draft
        if draft.statement
        else replace(draft, statement=_polished(passages, draft.sentence, next(replies).text))
        for draft in drafts
    ]


def wrong_options(passages: Passages, drafts: Sequence[Draft]) -> list[list[str]]:
    """Other answers that each question might have had, the likeliest first."""
    found = own_model().search(
        [prompts.wrong_options(draft.question, draft.answer) for draft in drafts],
        _LONGEST_OPTION,
        beam_size=_OPTION_BEAMS,
        num_hypotheses=_OPTION_BEAMS,
        # Left to write a list, it repeats itself; the likeliest first entries vary more.
        end_token=[f"▁{prompts.SEPARATOR}", "</s>"],
    )
    return [
        [_polished(passages, draft.sentence, reply.text) for reply in replies if reply.text]
        for draft, replies in zip(drafts, found, strict=True)
    ]


def guesses(passages: Passages, sentences: Sequence[int]) -> list[str]:
    """For each sentence, a statement meant to be neither made nor ruled out by the text."""
    sources = [prompts.not_given(passages.window(sentence)) for sentence in sentences]
    replies = own_model().best(sources, _LONGEST_SENTENCE)
    return [_polished(passages, s, r.text) for s, r in zip(sentences, replies, strict=True)]


def own_prompt(passages: Passages, sentence: int, answer: str) -> str:
    return prompts.ask_for(passages.window(sentence), answer)


def custom_prompt(passages: Passages, sentence: int, answer: str) -> str:
    prompt = os.environ.get("ASKREAD_GENERATOR_PROMPT", FLAN_PROMPT).replace("\\n", "\n")
    context = readable(passages.around(sentence, 1, 0).of(passages.text))
    return prompt.format(answer=readable(answer), context=context)


def _polished(passages: Passages, sentence: int, written: str) -> str:
    return with_articles_mended(passages.respelled(written.strip(), sentence))
