"""Fine-tunes the network that says how each name and number in a note stands. It needs the `training` extra."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import torch
from huggingface_hub import snapshot_download
from torch import Tensor, nn
from torch.nn import functional

from clinicassist.language.concepts import lexicon
from clinicassist.language.notes.standing import NETWORK, WINDOW_PIECES, Standing
from clinicassist.language.tagger.model import splitter
from training.labelled import TRAINING, Labelled, Tag, load, parse_line
from training.networks import optimise, write_onnx
from training.reader.examples import UNLABELLED
from training.reader.network import Encoder
from training.reader.recipe import Recipe

PASSAGES = Path(__file__).with_name("letters")
_EPOCHS, _BATCH_PIECES, _WARM_UP = 8, 640, 0.08
_ENCODER_RATE, _HEAD_RATE = 2.5e-4, 2e-3
_JOINS = (1, 1, 2, 3)
_SWAPPED = 0.5  # the share of passages whose medicines are given other names
_WEIGHTS = torch.tensor([0.2, 1.0, 1.0, 1.0, 1.0, 1.0])  # most words are NOTHING
# The reader's texts in a clinician's voice. They leave medicines and numbers untagged.
_BORROWED = ("letters", "forms", "public_notes")
_AS_STANDING = {"+": "+", "!": "+", "<": "<", "-": "-", "@": "-"}

Example = tuple[list[int], list[int]]  # pieces, and a label for each


class Network(nn.Module):
    def __init__(self, checkpoint: Path) -> None:
        super().__init__()
        self.encoder = Encoder(checkpoint)
        self.head = nn.Linear(self.encoder.width, len(Standing))

    def forward(self, pieces: Tensor) -> Tensor:
        return self.head(self.encoder(pieces, pieces * 0, torch.arange(pieces.shape[0]), None)).softmax(-1)

    def loss(self, batch: Sequence[Example]) -> Tensor:
        sizes = [len(pieces) for pieces, _labels in batch]
        pieces, labels = (
            torch.tensor([one for part in parts for one in part]) for parts in zip(*batch, strict=True)
        )
        states = self.encoder(pieces, pieces * 0, torch.cat([torch.arange(size) for size in sizes]), sizes)
        return functional.cross_entropy(self.head(states), labels, _WEIGHTS)


def passages() -> list[Labelled]:
    lines = (line for path in sorted(PASSAGES.glob("*.txt")) for line in path.read_text("utf-8").splitlines())
    return [parse_line(f"R | {line.replace(' => ', ' -> ')}") for line in lines]


def _borrowed(public: Path) -> Iterator[Labelled]:
    for one in load(TRAINING, public):
        if one.subject in _BORROWED and one.tags:
            tags = (replace(tag, mark=_AS_STANDING[tag.mark]) for tag in one.tags if tag.mark in _AS_STANDING)
            yield replace(one, tags=tuple(tags))


def _joined(parts: Sequence[Labelled], chance: Random) -> Labelled:
    text, tags = "", list[Tag]()
    for one in parts:
        tags += (Tag(tag.start + len(text), tag.end + len(text), tag.mark) for tag in one.tags or ())
        text += one.text + (chance.choice(" \n") if one.text.endswith(".") else "\n")
    return Labelled(text.rstrip(), (), tuple(tags))


def _renamed(one: Labelled, medicines: Sequence[str], known: frozenset[str], chance: Random) -> Labelled:
    """So that it learns from the wording, and not that penicillin is usually an allergy."""
    text, tags, done, names = "", [], 0, dict[str, str]()
    for tag in one.tags or ():
        name = one.text[tag.start : tag.end]
        if name.lower() in known:
            name = names.setdefault(name.lower(), chance.choice(medicines))
        text += one.text[done : tag.start]
        tags.append(Tag(len(text), len(text) + len(name), tag.mark))
        text, done = text + name, tag.end
    return replace(one, text=text + one.text[done:], tags=tuple(tags))


def _example(one: Labelled) -> Example:
    words = splitter().words(one.text)
    window = next(splitter().windows(words, size=WINDOW_PIECES))
    labels, untagged = [UNLABELLED] * len(window.pieces), UNLABELLED if one.subject in _BORROWED else 0
    for head, word in zip(window.heads, words, strict=False):
        marks = (tag.mark for tag in one.tags or () if word.start < tag.end and tag.start < word.end)
        labels[head] = list(Standing).index(Standing(mark)) if (mark := next(marks, "")) else untagged
    return window.pieces, labels


def _epoch(own: Sequence[Labelled], borrowed: Sequence[Labelled], chance: Random) -> Iterator[list[Example]]:
    medicines = _medicines()
    known = frozenset(medicines)
    left = [_renamed(one, medicines, known, chance) if chance.random() < _SWAPPED else one for one in own]
    chance.shuffle(left)
    texts = chance.sample(borrowed, len(borrowed) // 2)
    while left:
        texts.append(_joined([left.pop() for _ in range(min(chance.choice(_JOINS), len(left)))], chance))
    batch: list[Example] = []
    for one in chance.sample(texts, len(texts)):
        batch.append(_example(one))
        if sum(len(pieces) for pieces, _labels in batch) >= _BATCH_PIECES:
            yield batch
            batch = []


def _medicines() -> list[str]:
    terms = (term for one in lexicon().values() if one.kind == "medicine" for term in (one.label, *one.terms))
    return sorted({term.lower() for term in terms if re.fullmatch(r"[A-Za-z]{6,}", term)})


def fit(public: Path) -> None:
    own, borrowed, chance = passages(), list(_borrowed(public)), Random(0)
    torch.manual_seed(0)
    checkpoint = Path(snapshot_download(Recipe.base, allow_patterns=["config.json", "model.safetensors"]))
    network = Network(checkpoint)
    groups = [
        {"params": [one for one in network.encoder.parameters() if one.requires_grad], "lr": _ENCODER_RATE},
        {"params": network.head.parameters(), "lr": _HEAD_RATE},
    ]
    batches = [batch for _ in range(_EPOCHS) for batch in _epoch(own, borrowed, chance)]
    optimise(network, groups, batches, network.loss, warm_up=_WARM_UP)
    example = {"pieces": torch.arange(1000, 1020)}
    write_onnx(network, NETWORK, inputs=example, outputs=["chances"], per_piece=["pieces", "chances"])
    texts = "\n".join(sorted(map(repr, [*own, *borrowed])))
    card = {
        "base": Recipe.base,
        "base_revision": checkpoint.name,
        "texts": len(own) + len(borrowed),
        "texts_sha256": hashlib.sha256(texts.encode()).hexdigest(),
    }
    NETWORK.with_name("standing_card.json").write_text(json.dumps(card, indent=2) + "\n", encoding="utf-8")
