"""Starting values for the embeddings: word vectors, and TransE for entities and predicates."""

from collections.abc import Sequence

import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import embedding_bag, normalize

from ml.facts.fact import Fact
from ml.facts.kbqg.network import Network
from ml.facts.kbqg.vocabulary import SPECIALS, Vocabulary, predicate_key

WORD_VECTORS = "sentence-transformers/all-MiniLM-L6-v2"


@torch.no_grad()
def load_word_vectors(network: Network, vocabulary: Vocabulary) -> None:
    """A word starts as the mean of its pieces' vectors, cut down by PCA."""
    tokenizer = Tokenizer.from_file(hf_hub_download(WORD_VECTORS, "tokenizer.json"))
    with safe_open(hf_hub_download(WORD_VECTORS, "model.safetensors"), "pt") as file:
        pieces = file.get_tensor("embeddings.word_embeddings.weight")
    tokenizer.no_padding()

    def vectors(words: list[str], width: int) -> Tensor:
        split = [tokenizer.encode(word, add_special_tokens=False).ids for word in words]
        starts = torch.tensor([0, *map(len, split[:-1])]).cumsum(0)
        means = embedding_bag(torch.tensor([id for ids in split for id in ids]), pieces, starts)
        means -= means.mean(0)
        return normalize(means @ torch.linalg.eigh(means.T @ means).eigenvectors[:, -width:])

    shape, ordinary = network.shape, len(SPECIALS)
    network.words.weight[ordinary:] = vectors(vocabulary.words[ordinary:], shape.width)
    network.name_vectors[1:] = vectors(vocabulary.name_words[1:], shape.name_width)
    network.name_vectors *= shape.name_width**0.5 / 2


def pretrain_transe(
    network: Network, vocabulary: Vocabulary, facts: Sequence[Fact], epochs: int = 6
) -> None:
    """Learn subject + predicate ≈ object over all entities; keep those in the vocabulary."""
    ids = dict(vocabulary.entity_ids)
    triples = torch.tensor(
        [
            (
                ids.setdefault(fact.subject.lower(), len(ids)),
                vocabulary.predicate_ids.get(predicate_key(fact), 0),
                ids.setdefault(fact.object.lower(), len(ids)),
            )
            for fact in facts
        ]
    )
    width = network.shape.width
    entities = nn.Embedding(len(ids), width, sparse=True)
    predicates = nn.Embedding(len(vocabulary.predicates), width, sparse=True)
    for table in (entities, predicates):
        nn.init.normal_(table.weight, std=width**-0.5)
    optimiser = torch.optim.SGD([entities.weight, predicates.weight], lr=0.05)
    for _ in range(epochs):
        for batch in triples[torch.randperm(len(triples))].split(512):
            subject, right = normalize(entities(batch[:, 0])), normalize(entities(batch[:, 2]))
            wrong = normalize(entities(triples[torch.randint(len(triples), (len(batch),)), 2]))
            guess = subject + predicates(batch[:, 1])
            margin = 1 + (guess - right).norm(dim=-1) - (guess - wrong).norm(dim=-1)
            optimiser.zero_grad()
            margin.relu().sum().backward()
            optimiser.step()
    with torch.no_grad():
        network.entities.weight[1:] = normalize(entities.weight[1 : len(vocabulary.entities)])
        network.predicates.weight[1:] = normalize(predicates.weight[1:])
