"""The fact-question network, after Liu et al. 2019 (see docs/facts.md)."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from ml.facts.kbqg.batch import Batch
from ml.facts.kbqg.layers import MASKED, GatedFusion, KeysValues, Layer, maxout
from ml.facts.kbqg.vocabulary import END, PAD, SPECIALS, SUBJECT, UNKNOWN, Vocabulary

MAX_LENGTH = 32


@dataclass(frozen=True)
class Shape:
    width: int = 192
    name_width: int = 64
    heads: int = 4
    encoder_layers: int = 1
    decoder_layers: int = 3
    dropout: float = 0.2
    context_copy: bool = True
    kb_copy: bool = True
    type_contexts: bool = True
    fusion: bool = True


@dataclass(frozen=True)
class Encoded:
    memories: list[KeysValues]  # the fused fact, as each decoder layer reads it
    words: Tensor  # facts x places: the three contexts, end to end
    states: Tensor  # facts x places x width
    first: Tensor  # facts x places: where the same word first occurs
    copyable: Tensor  # facts x places
    known: Tensor  # for each word of the vocabulary: may it be embedded and generated?


@dataclass(frozen=True)
class Emission:
    """The chance of each way to emit a word. Together they add up to one at each step."""

    generated: Tensor  # facts x steps x vocabulary
    subject: Tensor  # facts x steps
    copied: Tensor  # facts x steps x places

    def chance(self, words: Tensor, encoded: Encoded) -> Tensor:
        """The mixture's probability of `words` (facts x steps x any number)."""
        inside = words < self.generated.shape[-1]
        generated = self.generated.gather(-1, words * inside) * inside
        same = words[..., None] == encoded.words[:, None, None]
        copied = (self.copied[:, :, None] * same).sum(-1)
        return generated + copied + self.subject[..., None] * (words == SUBJECT)


class Network(nn.Module):
    name_vectors: Tensor

    def __init__(self, shape: Shape, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.shape = shape
        width = shape.width
        self.words = nn.Embedding(len(vocabulary.words), width)
        self.positions = nn.Embedding(MAX_LENGTH, width)
        self.segments = nn.Embedding(3, width)
        self.entities = nn.Embedding(len(vocabulary.entities), width)
        self.predicates = nn.Embedding(len(vocabulary.predicates), width)
        for table in (self.words, self.positions, self.segments, self.entities, self.predicates):
            nn.init.normal_(table.weight, std=width**-0.5)
        # Most entities are in no table, but their names say what they are: "Lake", "Maria".
        names = torch.zeros(len(vocabulary.name_words), shape.name_width)
        self.register_buffer("name_vectors", names)
        self.name_reader = nn.Linear(3 * shape.name_width, width)
        self.encoder = self._layers(shape.encoder_layers, decoder=False)
        self.decoder = self._layers(shape.decoder_layers, decoder=True)
        self.encoder_norm, self.memory_norm, self.decoder_norm = (
            nn.LayerNorm(width) for _ in range(3)
        )
        self.fusion = GatedFusion(width)
        self.dropout = nn.Dropout(shape.dropout)
        self.word_bias = nn.Parameter(torch.zeros(len(vocabulary.words)))
        self.switch = nn.Linear(2 * width, 3)
        self.subject_scorer = nn.Sequential(nn.Linear(width, 64), nn.ReLU(), nn.Linear(64, 1))
        self.copy_query = nn.Linear(width, width)

    def encode(self, batch: Batch, known: Tensor | None = None) -> Encoded:
        """Training hides some words through `known`, which teaches the network to copy."""
        if known is None:
            known = torch.ones(self.words.num_embeddings, dtype=torch.bool)
        words, states, fused = [], [], []
        for part, embedding in enumerate(self._fact_embeddings(batch)):
            distinct, rows = batch.contexts[part], batch.context_rows[part]
            words.append(distinct[rows])
            states.append(self._encode_context(distinct, part, known).index_select(0, rows))
            if self.shape.fusion:
                embedding = self.fusion(embedding, states[-1], words[-1] != PAD)
            fused.append(embedding)
        memory = self.dropout(self.memory_norm(torch.stack(fused, 1) + self.segments.weight))
        joined = torch.cat(words, 1)
        return Encoded(
            memories=[layer.cross.keys_values(memory) for layer in self.decoder],  # type: ignore[union-attr, operator]
            words=joined,
            states=torch.cat(states, 1),
            first=(joined[:, :, None] == joined[:, None]).byte().argmax(-1),
            copyable=joined >= len(SPECIALS),
            known=known,
        )

    def decode(
        self, encoded: Encoded, previous: Tensor, past: list[KeysValues] | None = None
    ) -> tuple[Emission, list[KeysValues]]:
        """What follows each of the `previous` words (facts x steps).

        Given `past`, even an empty one, the second dimension holds beams at one step instead.
        """
        embedded = self._embed(previous, encoded.known)
        states = embedded + self._read_copied(encoded, previous)
        if past is None:
            steps = previous.shape[1]
            states = states + self._positions(0, steps)
            allowed = torch.ones(steps, steps, dtype=torch.bool).tril()
        else:
            step = past[0][0].shape[2] if past else 0
            states = states.flatten(0, 1)[:, None] + self._positions(step, step + 1)
            allowed = None
        states, present = self.dropout(states), []
        for depth, layer in enumerate(self.decoder):
            states, seen = layer(
                states, allowed, encoded.memories[depth], past[depth] if past else None
            )
            present.append(seen)
        states = self.decoder_norm(states).view(embedded.shape)
        return self._emit(encoded, states, embedded), present

    def _emit(self, encoded: Encoded, states: Tensor, previous: Tensor) -> Emission:
        generate, subject, copy = self.switch(torch.cat([states, previous], -1)).float().unbind(-1)
        subject = subject + self.subject_scorer(states)[..., 0]
        subject = subject + MASKED * (not self.shape.kb_copy)
        can_copy = encoded.copyable.any(-1, keepdim=True) & self.shape.context_copy
        ways = torch.stack([generate, subject, copy + MASKED * ~can_copy], -1).softmax(-1)

        barred = ~encoded.known
        barred[: len(SPECIALS)] = True
        barred[[UNKNOWN, END]] = False
        # Without KB copy, the subject is a placeholder word like any other.
        barred[SUBJECT] = self.shape.kb_copy
        logits = (states @ self.words.weight.T).float() + (self.word_bias + MASKED * barred)

        scores = (self.copy_query(states) @ encoded.states.transpose(1, 2)).float()
        scores = (scores * self.shape.width**-0.5).masked_fill(~encoded.copyable[:, None], MASKED)
        return Emission(
            generated=ways[..., :1] * logits.softmax(-1),
            subject=ways[..., 1],
            copied=ways[..., 2:] * maxout(scores, encoded.first).softmax(-1),
        )

    def _read_copied(self, encoded: Encoded, previous: Tensor) -> Tensor:
        """The previous word's state in its context, so that a phrase is copied in order."""
        same = (previous[..., None] == encoded.words[:, None]) & encoded.copyable[:, None]
        same = same & self.shape.context_copy
        return (same / same.sum(-1, keepdim=True).clamp(min=1)) @ encoded.states

    def _fact_embeddings(self, batch: Batch) -> list[Tensor]:
        present = (batch.names >= 0)[..., None]
        vectors = self.name_vectors[batch.names.clamp(min=0)] * present
        length = present.sum(2, keepdim=True)
        last = vectors.gather(2, (length - 1).expand(-1, -1, -1, vectors.shape[-1]))
        summary = [vectors[:, :, 0], vectors.sum(2) / length[:, :, 0], last[:, :, 0]]
        names = self.name_reader(self.dropout(torch.cat(summary, -1)))
        scale = self.shape.width**0.5 / 2
        entities = self.entities(batch.parts[:, [0, 2]]) * scale + names
        return [entities[:, 0], self.predicates(batch.parts[:, 1]) * scale, entities[:, 1]]

    def _encode_context(self, words: Tensor, part: int, known: Tensor) -> Tensor:
        states = self._embed(words, known) + self._positions(0, words.shape[1])
        states = self.dropout(states + self.segments.weight[part] * self.shape.width**0.5 / 2)
        for layer in self.encoder:
            states, _ = layer(states, (words != PAD)[:, None, None])
        return self.encoder_norm(states)

    def _embed(self, words: Tensor, known: Tensor) -> Tensor:
        inside = (words < len(known)) & known[words.clamp(max=len(known) - 1)]
        return self.words(words.where(inside, UNKNOWN)) * self.shape.width**0.5

    def _positions(self, start: int, stop: int) -> Tensor:
        return self.positions.weight[start:stop] * self.shape.width**0.5 / 2

    def _layers(self, count: int, decoder: bool) -> nn.ModuleList:
        shape = self.shape
        return nn.ModuleList(
            Layer(shape.width, shape.heads, shape.dropout, decoder) for _ in range(count)
        )
