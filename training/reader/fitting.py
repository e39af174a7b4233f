"""What the reader is taught, and at what pace."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from clinicassist.language.tagger.model import LINK_SHARPNESS
from clinicassist.language.tagger.pieces import WINDOW_PIECES
from training.labelled import Labelled
from training.networks import optimise
from training.reader.augment import varied
from training.reader.examples import UNLABELLED, Batch, Examples, batches
from training.reader.network import Network
from training.reader.recipe import Recipe

_SHIFTED = 0.25
_WARM_UP = 0.06
_LAYER_DECAY = 0.5  # the lowest layer learns this much slower than the highest
_WORDINGS_PER_EPOCH = 4
_ROLE_WEIGHTS = torch.tensor(
    [1.0, 1.0, 1.5, 2.5, 2.5, 2.0, 1.0]
)  # outside, then each `Role`: the rare count more


def fit(recipe: Recipe, checkpoint: Path, examples: Examples, texts: Sequence[Labelled]) -> Network:
    torch.manual_seed(recipe.seed)
    chance = Random(recipe.seed)
    network = Network(checkpoint, len(examples.concepts))
    _place_concepts(network, examples, chance)
    steps = [batch for _ in range(recipe.epochs) for batch in _epoch(examples, texts, chance)]
    groups = _groups(network, recipe.learning_rate)
    optimise(network, groups, steps, partial(_loss, network), warm_up=_WARM_UP)
    return network


def _epoch(examples: Examples, texts: Sequence[Labelled], chance: Random) -> Iterator[Batch]:
    wordings = [
        examples.of_wording(wording, concept)
        for concept in examples.concepts
        for wording in chance.choices(examples.wordings(concept), k=_WORDINGS_PER_EPOCH)
    ]
    taught = [*map(examples.of_text, varied(texts, chance)), *wordings]
    for one in taught:  # most texts are short, and the end of a window has to be learnt too
        one.shift = chance.randint(0, WINDOW_PIECES - len(one.window.pieces)) * (chance.random() < _SHIFTED)
    return batches(taught, chance)


def _groups(network: Network, rate: float) -> list[dict[str, object]]:
    layers = network.encoder.layers
    groups: dict[float, list[Tensor]] = {}
    for name, parameter in network.named_parameters():
        if not name.startswith("encoder."):
            pace = 2.0 if name == "concepts" else 5.0
        else:
            depth = int(name.split(".")[2]) + 1 if ".layers." in name else 0
            pace = _LAYER_DECAY ** (1 - depth / len(layers))
        if parameter.requires_grad:
            groups.setdefault(pace, []).append(parameter)
    return [{"params": parameters, "lr": rate * pace} for pace, parameters in groups.items()]


def states_of(network: Network, batch: Batch) -> Tensor:
    return network.encoder(batch.pieces, batch.segments, batch.positions, batch.sizes)


def urgency_of(network: Network, batch: Batch, states: Tensor) -> Tensor:
    return network.judge(states, batch.owners == torch.arange(len(batch.levels))[:, None])


def _meanings(batch: Batch, states: Tensor) -> Tensor:
    members = torch.zeros(len(batch.links), len(states))
    for row, (heads, _) in enumerate(batch.links):
        members[row, heads] = 1
    return functional.normalize(members @ states)


@torch.no_grad()
def _place_concepts(network: Network, examples: Examples, chance: Random) -> None:
    """Each concept starts where the base model puts its wordings, so that rare ones need few examples."""
    wordings = [
        examples.of_wording(text, name) for name in examples.concepts for text in examples.wordings(name)[:4]
    ]
    network.eval()
    for batch in batches(wordings, chance):
        numbers = torch.tensor([concept for _, concept in batch.links])
        network.concepts.index_add_(0, numbers, _meanings(batch, states_of(network, batch)))
    placed = functional.normalize(network.concepts)
    network.concepts.copy_(functional.normalize(placed - placed.mean(0)))


def _loss(network: Network, batch: Batch) -> Tensor:
    states = states_of(network, batch)
    loss = _choice(urgency_of(network, batch, states), batch.levels, smoothing=0.05)
    loss += 2 * _choice(network.roles(states), batch.roles, weights=_ROLE_WEIGHTS)
    loss += 0.5 * _yes_or_no(network.begins(states), batch.begins)
    loss += 3 * _choice(network.alarm(states), batch.alarms)
    if batch.links:
        nearness = _meanings(batch, states) @ functional.normalize(network.concepts).T
        loss += 0.3 * _choice(
            LINK_SHARPNESS * nearness, torch.tensor([concept for _, concept in batch.links])
        )
    return loss


def _choice(scores: Tensor, labels: Tensor, smoothing: float = 0.0, weights: Tensor | None = None) -> Tensor:
    total = functional.cross_entropy(scores, labels, weights, reduction="sum", label_smoothing=smoothing)
    return total / (labels != UNLABELLED).sum().clamp(min=1)


def _yes_or_no(scores: Tensor, labels: Tensor) -> Tensor:
    return _choice(functional.pad(scores, (1, 0)), labels)
