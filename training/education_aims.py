"""Fine-tunes the network that says what a patient's message is after. It needs the `training` extra."""

import hashlib
import json
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from huggingface_hub import snapshot_download
from torch import Tensor, nn

from explain.education.domain.aims import NETWORK, Aim, pieces_of
from explain.education.domain.article_words import ArticleWords
from explain.education.domain.importers import shipped_articles
from explain.education.domain.index import Index
from training.education_cases import aim_examples, mistyped, routing_cases, written_cases
from training.networks import optimise, write_onnx
from training.reader.network import Encoder
from training.reader.recipe import Recipe

_EPOCHS, _BATCH, _WARM_UP, _SMOOTHING = 4, 32, 0.1, 0.03
_ENCODER_RATE, _HEAD_RATE = 2e-4, 3e-3
_FEWEST = 130  # a rarer aim's examples are repeated up to this many
_JOINED, _MISTYPED = 500, 0.15
_HARMLESS = frozenset(Aim) - {Aim.CLINICIAN}
_AIMS_OF_A_ROUTE = {
    "clinician": frozenset([Aim.CLINICIAN]),
    "emergency": frozenset([Aim.CLINICIAN]),
    "out_of_scope": frozenset([Aim.OTHER, Aim.COURTESY]),
}


@dataclass(frozen=True)
class Example:
    text: str
    aims: frozenset[Aim]  # any of these is right, since a route does not settle the aim


class Network(nn.Module):
    def __init__(self, checkpoint: Path) -> None:
        super().__init__()
        self.encoder = Encoder(checkpoint)
        self.head = nn.Linear(self.encoder.width, len(Aim))

    def forward(self, pieces: Tensor) -> Tensor:
        states = self.encoder(pieces, pieces * 0, torch.arange(pieces.shape[0]), None)
        return self.head(states.mean(0)).softmax(-1)

    def log_chances(self, texts: Sequence[Sequence[int]]) -> Tensor:
        pieces, sizes = torch.tensor([piece for text in texts for piece in text]), list(map(len, texts))
        states = self.encoder(pieces, pieces * 0, torch.cat([torch.arange(size) for size in sizes]), sizes)
        return self.head(torch.stack([text.mean(0) for text in states.split(sizes)])).log_softmax(-1)


def _examples(data: Path) -> list[Example]:
    aimed = [
        Example(text, frozenset([Aim(aim)]))
        for aim, texts in aim_examples("results").items()
        for text in texts
    ]
    routed = [
        Example(case.text, _AIMS_OF_A_ROUTE.get(case.label, _HARMLESS))
        for case in written_cases("train") + routing_cases(data, held_out=False)
    ]
    return aimed + routed


def _epoch(labelled: Sequence[Example], chance: Random) -> Iterator[Example]:
    """With questions joined to an aside, which changes the aim only if a clinician must see it."""
    sizes = Counter(one.aims for one in labelled)
    yield from (one for one in labelled for _ in range(math.ceil(_FEWEST / sizes[one.aims])))
    questions = [
        one for one in labelled if len(one.aims) == 1 and one.aims < _HARMLESS and len(one.text) < 50
    ]
    for aside in chance.choices(written_cases("train_asides"), k=_JOINED):
        asked = chance.choice(questions)
        text = chance.choice([f"{asked.text}. {aside.text}", f"{aside.text}, {asked.text}"])
        yield Example(text, _AIMS_OF_A_ROUTE.get(aside.label, asked.aims))


def _loss(network: Network, batch: Sequence[Example], words: ArticleWords, chance: Random) -> Tensor:
    typed = (mistyped(one.text, chance) if chance.random() < _MISTYPED else one.text for one in batch)
    logs = network.log_chances([pieces_of(words.correct(text))[0] for text in typed])
    is_wrong = torch.tensor([[aim not in one.aims for aim in Aim] for one in batch])
    right = logs.masked_fill(is_wrong, -math.inf).logsumexp(-1)
    return -(1 - _SMOOTHING) * right.mean() - _SMOOTHING * logs.mean()


def fit(data: Path) -> None:
    labelled, words = _examples(data), Index(shipped_articles(), None).words
    torch.manual_seed(0)
    chance = Random(0)
    checkpoint = Path(snapshot_download(Recipe.base, allow_patterns=["config.json", "model.safetensors"]))
    network = Network(checkpoint)
    epochs = [list(_epoch(labelled, chance)) for _ in range(_EPOCHS)]
    shuffled = [one for epoch in epochs for one in chance.sample(epoch, len(epoch))]
    batches = [shuffled[at : at + _BATCH] for at in range(0, len(shuffled), _BATCH)]
    groups = [
        {"params": [one for one in network.encoder.parameters() if one.requires_grad], "lr": _ENCODER_RATE},
        {"params": network.head.parameters(), "lr": _HEAD_RATE},
    ]
    optimise(network, groups, batches, lambda batch: _loss(network, batch, words, chance), warm_up=_WARM_UP)
    example = {"pieces": torch.arange(1000, 1020)}
    write_onnx(network, NETWORK, inputs=example, outputs=["chances"], per_piece=["pieces"])
    texts = "\n".join(sorted(f"{sorted(one.aims)} {one.text}" for one in labelled))
    card = {
        "base": Recipe.base,
        "base_revision": checkpoint.name,
        "aims": list(Aim),
        "texts": len(labelled),
        "texts_sha256": hashlib.sha256(texts.encode()).hexdigest(),
    }
    NETWORK.with_name("aims_card.json").write_text(json.dumps(card, indent=1) + "\n", encoding="utf-8")
