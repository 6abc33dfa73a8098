"""The parts that the network is built of."""

import torch
from torch import Tensor, nn

# Finite, so that a row with nothing to attend to gives no NaN.
MASKED = -1e4

KeysValues = tuple[Tensor, Tensor]


class Attention(nn.Module):
    """Multi-head attention whose keys and values can be kept from step to step."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.query = nn.Linear(width, width)
        self.key_value = nn.Linear(width, 2 * width)
        self.out = nn.Linear(width, width)

    def keys_values(self, source: Tensor) -> KeysValues:
        keys, values = self.key_value(source).chunk(2, dim=-1)
        return self._split(keys), self._split(values)

    def forward(self, states: Tensor, source: KeysValues, allowed: Tensor | None = None) -> Tensor:
        keys, values = source
        # Several beams may share one source: they attend to it as if they were further steps.
        queries = self._split(self.query(states).view(len(keys), -1, states.shape[-1]))
        scores = queries @ keys.transpose(-1, -2) * keys.shape[-1] ** -0.5
        if allowed is not None:
            scores = scores.masked_fill(~allowed, MASKED)
        mixed = scores.softmax(-1) @ values
        return self.out(mixed.transpose(1, 2).reshape(states.shape))

    def _split(self, states: Tensor) -> Tensor:
        return states.unflatten(-1, (self.heads, -1)).transpose(1, 2)


class Layer(nn.Module):
    """A pre-norm transformer layer; a decoder's also attends to a memory."""

    def __init__(self, width: int, heads: int, dropout: float, decoder: bool) -> None:
        super().__init__()
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(3 if decoder else 2))
        self.own = Attention(width, heads)
        if decoder:
            self.cross = Attention(width, heads)
        self.feed_forward = nn.Sequential(
            nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )
        self.dropout = nn.Dropout(dropout)

    def forward(
        self,
        states: Tensor,
        allowed: Tensor | None,
        memory: KeysValues | None = None,
        past: KeysValues | None = None,
    ) -> tuple[Tensor, KeysValues]:
        normed = self.norms[0](states)
        keys, values = self.own.keys_values(normed)
        if past is not None:
            keys, values = torch.cat([past[0], keys], 2), torch.cat([past[1], values], 2)
        states = states + self.dropout(self.own(normed, (keys, values), allowed))
        if memory is not None:
            states = states + self.dropout(self.cross(self.norms[2](states), memory))
        return states + self.dropout(self.feed_forward(self.norms[1](states))), (keys, values)


class GatedFusion(nn.Module):
    """Mixes a knowledge-base embedding with what it attends to in its context."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.candidate = nn.Linear(2 * width, width)
        self.gate = nn.Linear(2 * width, width)

    def forward(self, embedding: Tensor, context: Tensor, present: Tensor) -> Tensor:
        scores = (context * embedding[:, None]).sum(-1) * context.shape[-1] ** -0.5
        weights = scores.masked_fill(~present, MASKED).softmax(-1)
        both = torch.cat([(weights[..., None] * context).sum(1), embedding], -1)
        gate = self.gate(both).sigmoid()
        return gate * self.candidate(both).tanh() + (1 - gate) * embedding


def maxout(scores: Tensor, first: Tensor) -> Tensor:
    """Give each word its best score, at the place where it `first` occurs; mask the rest."""
    places = first[:, None].expand_as(scores)
    return torch.full_like(scores, MASKED).scatter_reduce(-1, places, scores, "amax")
