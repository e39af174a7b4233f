"""Fine-tunes the network that reads a line against its passages. It needs the `training` extra."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random

import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from screening.domain.suggestions.entailment import NETWORK, STATUSES, TOKENIZER, WINDOW_PIECES, Pair, Pairer
from screening.domain.vocabulary import glossary
from training.networks import optimise, write_onnx
from training.trials.deberta import Encoder
from training.trials.examples import Example

BASE = "cross-encoder/nli-deberta-v3-xsmall"
_EPOCHS, _BATCH_PIECES, _WARM_UP = 2, 1000, 0.06
_ENCODER_RATE, _HEAD_RATE = 1e-4, 1e-3
_FROZEN_LAYERS = 4
_COMMON_PIECES = 36_000  # of 128,000, which would make the file twice as large
_FROM_INFERENCE = [0, 1, 2, 2]  # for each status: contradiction, entailment, neutral, neutral

Batch = list[tuple[Pair, Example]]


class Network(nn.Module):
    def __init__(self, checkpoint: Path, kept: list[int]) -> None:
        super().__init__()
        weights = load_file(checkpoint / "model.safetensors")
        self.encoder = Encoder(checkpoint, weights, kept, WINDOW_PIECES).requires_grad_(False)
        self.encoder.layers[_FROZEN_LAYERS:].requires_grad_(True)
        width = self.encoder.width
        self.pool, self.status = nn.Linear(width, width), nn.Linear(width, len(STATUSES))
        self.bearing = nn.Linear(width, 1)
        for name in ("weight", "bias"):
            getattr(self.pool, name).data = weights[f"pooler.dense.{name}"]
            getattr(self.status, name).data = weights[f"classifier.{name}"][_FROM_INFERENCE]

    def _scores(self, states: Tensor) -> tuple[Tensor, Tensor]:
        return self.status(functional.gelu(self.pool(states[:1])))[0], self.bearing(states)[:, 0]

    def forward(self, pieces: Tensor) -> tuple[Tensor, Tensor]:
        scores, bearing = self._scores(self.encoder(pieces, None))
        return scores.softmax(-1), bearing

    def loss(self, batch: Batch) -> Tensor:
        sizes = [len(pair.pieces) for pair, _example in batch]
        states = self.encoder(
            torch.tensor([piece for pair, _example in batch for piece in pair.pieces]), sizes
        )
        losses = []
        for (pair, example), own in zip(batch, states.split(sizes), strict=True):
            scores, bearing = self._scores(own)
            fair = scores.log_softmax(-1)[[STATUSES.index(status) for status in dict.fromkeys(example.fair)]]
            losses.append(-(fair[0] + fair.logsumexp(0)) / 2)
            losses += [
                functional.softplus(bearing[span].mean() * (-1 if is_quoted else 1)) / 4
                for span, is_quoted in zip(pair.spans, example.quoted, strict=False)
            ]
        return torch.stack(losses).sum() / len(batch)


def write_tokenizer(checkpoint: Path, texts: Iterable[str]) -> list[int]:
    """Keeps the commonest pieces, and those that these texts or the glossary use. Returns their old numbers."""
    whole = Tokenizer.from_file(str(checkpoint / "tokenizer.json")).compile()
    names = [one.label for one in glossary().entities.values()]
    used = {piece for text in (*texts, *names, *map(str.lower, names)) for piece in whole.encode(text).ids}
    stored = json.loads((checkpoint / "tokenizer.json").read_text(encoding="utf-8"))
    vocabulary = stored["model"]["vocab"]
    kept = sorted({*range(_COMMON_PIECES), *used})
    stored["model"]["vocab"] = [(vocabulary[number][0], round(vocabulary[number][1], 3)) for number in kept]
    stored["added_tokens"] = [one for one in stored["added_tokens"] if one["id"] < _COMMON_PIECES]
    stored["padding"] = stored["truncation"] = None
    TOKENIZER.write_text(json.dumps(stored, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
    return kept


def _epoch(examples: Sequence[Example], pairer: Pairer, chance: Random) -> Iterator[Batch]:
    batch: Batch = []
    for one in chance.sample(examples, len(examples)):
        if chance.random() < one.share:
            batch.append((pairer.pair(one.kind, one.line, one.passages), one))
        if sum(len(pair.pieces) for pair, _example in batch) >= _BATCH_PIECES:
            yield batch
            batch = []


def fit(examples: Sequence[Example], other_texts: Iterable[str]) -> None:
    """`other_texts` only add to the vocabulary."""
    torch.manual_seed(0)
    checkpoint = Path(snapshot_download(BASE, allow_patterns=["*.json", "model.safetensors"]))
    own_texts = [text for one in examples for text in (one.line, *one.passages)]
    network = Network(checkpoint, write_tokenizer(checkpoint, {*own_texts, *other_texts}))
    tuned = [one for one in (*network.encoder.parameters(), *network.pool.parameters()) if one.requires_grad]
    groups = [
        {"params": tuned, "lr": _ENCODER_RATE},
        {"params": [*network.status.parameters(), *network.bearing.parameters()], "lr": _HEAD_RATE},
    ]
    pairer, chance = Pairer(TOKENIZER), Random(0)
    batches = [batch for _ in range(_EPOCHS) for batch in _epoch(examples, pairer, chance)]
    optimise(network, groups, batches, network.loss, warm_up=_WARM_UP)
    example = {"pieces": torch.arange(1000, 1020)}
    write_onnx(
        network, NETWORK, inputs=example, outputs=["chances", "bearing"], per_piece=["pieces", "bearing"]
    )
    card = {
        "base": BASE,
        "base_revision": checkpoint.name,
        "texts": len(examples),
        "texts_sha256": hashlib.sha256("\n".join(sorted(map(repr, examples))).encode()).hexdigest(),
    }
    NETWORK.with_name("entailment_card.json").write_text(json.dumps(card, indent=2) + "\n", encoding="utf-8")
