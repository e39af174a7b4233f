"""A DeBERTa-v3 encoder (He et al., 2021), written out for the same reason as the reader's BERT."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

_EPSILON = 1e-7
_CHECKPOINT_NAMES = {
    "deberta.embeddings.word_embeddings": "pieces",
    "deberta.embeddings.LayerNorm": "norm",
    "deberta.encoder.layer": "layers",
    "attention.self.": "",
    "_proj": "",
    "attention.output.dense": "mix",
    "attention.output.LayerNorm": "mix_norm",
    "intermediate.dense": "widen",
    "output.dense": "narrow",
    "output.LayerNorm": "narrow_norm",
}


class Layer(nn.Module):
    def __init__(self, width: int, inner: int, heads: int) -> None:
        super().__init__()
        self.heads, self.head_width = heads, width // heads
        self.query, self.key, self.value, self.mix = (nn.Linear(width, width) for _ in range(4))
        self.widen, self.narrow = nn.Linear(width, inner), nn.Linear(inner, width)
        self.mix_norm, self.narrow_norm = nn.LayerNorm(width, _EPSILON), nn.LayerNorm(width, _EPSILON)

    def forward(self, states: Tensor, distances: Tensor, sizes: list[int] | None) -> Tensor:
        """`states` holds texts of these `sizes` end to end, and each attends only to itself."""
        parts = [part(states) for part in (self.query, self.key, self.value)]
        texts = zip(*(part.split(sizes) for part in parts), strict=True) if sizes else [parts]
        tables = self.query(distances), self.key(distances)
        attended = torch.cat([self._attend(text, *tables) for text in texts])
        states = self.mix_norm(states + self.mix(attended))
        return self.narrow_norm(states + self.narrow(functional.gelu(self.widen(states))))

    def _attend(self, text: Sequence[Tensor], as_queries: Tensor, as_keys: Tensor) -> Tensor:
        """Each piece attends to the others' contents, and to how far away they are."""
        length, middle = text[0].shape[0], as_keys.shape[0] // 2
        steps = torch.arange(1 - length, length + 1)
        query, key, value, far_query, far_key = (
            part.reshape(-1, self.heads, self.head_width).transpose(0, 1)
            for part in (
                *text,
                as_queries.index_select(0, middle + steps),
                as_keys.index_select(0, middle - steps),
            )
        )
        scores = query @ key.transpose(1, 2) + _by_piece(query @ far_key.transpose(1, 2))
        scores = scores + _by_piece(key @ far_query.transpose(1, 2)).transpose(1, 2)
        weights = (scores * (3 * self.head_width) ** -0.5).softmax(-1)
        return (weights @ value).transpose(0, 1).flatten(1)


def _by_piece(by_distance: Tensor) -> Tensor:
    """Shifts each row by one place more than the last, so that a column stands for a piece and not a distance."""
    heads, length, _ = by_distance.shape
    return by_distance.flatten(1)[:, length - 1 : -1].reshape(heads, length, -1)[:, :, :length]


class Encoder(nn.Module):
    """It keeps only the `kept` word pieces, and reads texts of up to `longest` of them."""

    distances: Tensor

    def __init__(
        self, checkpoint: Path, weights: Mapping[str, Tensor], kept: list[int], longest: int
    ) -> None:
        super().__init__()
        config = json.loads((checkpoint / "config.json").read_text(encoding="utf-8"))
        self.width = width = config["hidden_size"]
        self.pieces, self.norm = nn.Embedding(len(kept), width), nn.LayerNorm(width, _EPSILON)
        self.layers = nn.ModuleList(
            Layer(width, config["intermediate_size"], config["num_attention_heads"])
            for _ in range(config["num_hidden_layers"])
        )
        own = {_own_name(name): value for name, value in weights.items()}
        own["pieces.weight"] = own["pieces.weight"][kept]
        self.load_state_dict({name: own[name] for name in self.state_dict()})
        table, scale, shift = (
            weights[f"deberta.encoder.{name}"]
            for name in ("rel_embeddings.weight", "LayerNorm.weight", "LayerNorm.bias")
        )
        rows = table[_buckets(longest, config["position_buckets"], config["max_position_embeddings"])]
        self.register_buffer("distances", functional.layer_norm(rows, (width,), scale, shift, _EPSILON))

    def forward(self, pieces: Tensor, sizes: list[int] | None) -> Tensor:
        states = self.norm(self.pieces(pieces))
        for layer in self.layers:
            states = layer(states, self.distances, sizes)
        return states


def _buckets(longest: int, buckets: int, farthest: int) -> Tensor:
    """The row for each distance from `-longest` to `longest`. Far ones share rows, on a logarithmic scale."""
    distance, exact = torch.arange(-longest, longest + 1), buckets // 2
    far = (distance.abs() / exact).log() / torch.tensor((farthest - 1) / exact).log() * (exact - 1)
    return (
        buckets
        + torch.where(distance.abs() <= exact, distance, (far.ceil() + exact) * distance.sign()).long()
    )


def _own_name(name: str) -> str:
    for theirs, ours in _CHECKPOINT_NAMES.items():
        name = name.replace(theirs, ours)
    return name
