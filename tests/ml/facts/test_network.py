from dataclasses import replace

import pytest
import torch

from ml.facts.fact import Fact
from ml.facts.kbqg import weights
from ml.facts.kbqg.batch import Batch, Numberer, padded
from ml.facts.kbqg.consensus import Candidate, Preferences, choose
from ml.facts.kbqg.generator import Generator, best_question
from ml.facts.kbqg.layers import maxout
from ml.facts.kbqg.network import Network, Shape
from ml.facts.kbqg.search import beam_search
from ml.facts.kbqg.vocabulary import END, START
from ml.training.kbqg import train as training
from ml.training.kbqg.examples import Example, build_vocabulary, templates_of
from ml.training.kbqg.loss import Row, losses
from ml.training.kbqg.school import school_examples
from ml.training.kbqg.scoring import rouge_l, score

SMALL = Shape(width=32, decoder_layers=1, dropout=0.0)
RECIPE = training.Recipe(SMALL, epochs=2, batch_size=8, learning_rate=0.01, word_vectors=False)
EXAMPLES = [
    example
    for name in ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
    for example in (
        Example(Fact(name, "born in", "Leeds", "person", "city"), f"Which city is {name} from?"),
        Example(Fact(name, "job", "Cook"), f"What does {name} do?"),
    )
]
VOCABULARY = build_vocabulary(templates_of(EXAMPLES))
NEW = Fact("Ivy", "favourite zither", "Zed", "person", "city")


def untrained(**changes):
    torch.manual_seed(0)
    return Network(replace(SMALL, **changes), VOCABULARY).eval()


def test_a_repeated_word_takes_its_best_score_and_not_the_sum():
    scores = maxout(torch.tensor([[[1.0, 3.0, 3.0]]]), first=torch.tensor([[0, 1, 0]]))
    assert scores.softmax(-1).tolist() == [[[0.5, 0.5, 0.0]]]


@pytest.mark.parametrize("without", [None, "context_copy", "kb_copy", "fusion"])
def test_the_mixture_adds_up_to_one_and_reaches_new_words_only_by_copying(without):
    network, numberer = untrained(**({without: False} if without else {})), Numberer(VOCABULARY)
    encoded = network.encode(Batch.of([numberer.number(NEW)]))
    emission, _ = network.decode(encoded, torch.tensor([[START]]))
    chances = emission.chance(torch.arange(len(numberer.words))[None, None], encoded)[0, 0]
    assert chances.sum().item() == pytest.approx(1)
    assert (chances[numberer.words.index("zither")] > 0) == (without != "context_copy")


def test_beam_search_scores_agree_with_the_whole_sentences():
    network, vocabulary = weights.load()
    numberer = Numberer(vocabulary)
    facts = [numberer.number(fact) for fact in (NEW, EXAMPLES[0].fact, EXAMPLES[1].fact)]
    for fact, beams in zip(facts, beam_search(network, Batch.of(facts), 4), strict=True):
        encoded = network.encode(Batch.of([fact]))
        for beam in beams:
            emission, _ = network.decode(encoded, padded([(START, *beam.words)]))
            chances = emission.chance(padded([(*beam.words, END)])[..., None], encoded)
            assert chances.log().sum().item() == pytest.approx(beam.log_chance, abs=1e-3)


def test_only_a_typed_row_has_an_answer_loss():
    numberer = Numberer(VOCABULARY)
    typed, untyped = (Row.of(numberer, *pair) for pair in templates_of(EXAMPLES[:2]))
    assert losses(untrained(), [typed]).answer > 0
    assert losses(untrained(), [untyped]).answer == 0


def test_training_learns_its_examples(tmp_path):
    generator = Generator(training.train(EXAMPLES, EXAMPLES, replace(RECIPE, epochs=25), tmp_path))
    facts = [Fact("Zoe", "born in", "York", "person", "city"), Fact("Zoe", "job", "Vet")]
    written = list(map(best_question, facts, generator.candidates(facts, beams=3)))
    assert written == ["which city is Zoe from?", "what does Zoe do?"]


def test_a_resumed_run_equals_an_unbroken_one(tmp_path, monkeypatch):
    unbroken, _ = weights.load(training.train(EXAMPLES, EXAMPLES, RECIPE, tmp_path / "a"))

    def power_cut(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training.Trainer, "dev_loss", power_cut)
        training.train(EXAMPLES, EXAMPLES, RECIPE, tmp_path / "b")
    resumed, _ = weights.load(training.train(EXAMPLES, EXAMPLES, RECIPE, tmp_path / "b"))
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict())


def test_a_type_word_is_preferred_only_where_people_might_use_it():
    plain, typed = ("where", "is", "<subject>"), ("which", "city", "is", "<subject>", "in")
    eager = Preferences(type_bonus=5)
    assert choose(NEW, [Candidate(plain, -1), Candidate(typed, -1.5)], eager).words == typed
    assert choose(NEW, [Candidate(plain, -1), Candidate(typed, -9)], eager).words == plain


def test_a_mistyped_subject_is_still_found_in_its_question():
    example = Example(Fact("Walter Müller", "born in", "Prague"), "Where was walter muller born?")
    assert example.template() == ("where", "was", "<subject>", "born")
    assert Example(example.fact, "Name a lawyer.").template() is None


def test_every_school_example_names_its_subject():
    assert all(example.fact.subject in example.question for example in school_examples())


def test_scores():
    assert rouge_l("a b c d", "a c") == pytest.approx(2.44 * 0.5 / (1 + 1.44 * 0.5))
    scores = score(EXAMPLES[:3], ["WHICH city is Ann from.", "what does Ann do", "who is Bob"])
    assert (scores.coverage, scores.never_typed) == (50, 0)
    assert score(EXAMPLES, [e.question.upper() + " " for e in EXAMPLES]).bleu == pytest.approx(100)
