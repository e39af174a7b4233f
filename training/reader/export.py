"""A fitted network as the files that the product runs."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.labelled import Labelled
from training.networks import write_onnx
from training.reader.examples import Examples, batches
from training.reader.fitting import states_of, urgency_of
from training.reader.network import Network


class _OneWindow(nn.Module):
    def __init__(self, network: Network, temperature: float) -> None:
        super().__init__()
        self.network, self.temperature = network, temperature

    def forward(self, pieces: Tensor, segments: Tensor) -> tuple[Tensor, ...]:
        network, positions = self.network, torch.arange(pieces.shape[0])
        states = network.encoder(pieces, segments, positions, None)
        urgency = network.judge(states, positions[None] >= 0)[0] / self.temperature
        marks = [
            network.roles(states).softmax(-1),
            network.begins(states).sigmoid(),
            1 - network.alarm(states).softmax(-1)[:, :1],
        ]
        return urgency.softmax(-1), torch.cat(marks, -1), states


@torch.no_grad()
def calibrate(network: Network, examples: Examples, texts: Sequence[Labelled]) -> float:
    """The temperature under which the urgencies of unseen texts are likeliest."""
    steps = list(batches([examples.of_text(one) for one in texts], Random(0)))
    scores = torch.cat([urgency_of(network, batch, states_of(network, batch)) for batch in steps])
    levels = torch.cat([batch.levels for batch in steps])
    options = (twentieth / 20 for twentieth in range(10, 61))
    return min(options, key=lambda option: functional.cross_entropy(scores / option, levels).item())


def export(network: Network, temperature: float, concepts: Sequence[str], folder: Path) -> None:
    pieces = torch.arange(1000, 1020)
    write_onnx(
        _OneWindow(network, temperature),
        folder / "reader.onnx",
        inputs={"pieces": pieces, "segments": pieces * 0},
        outputs=["urgency", "marks", "meanings"],
        per_piece=["pieces", "segments", "marks", "meanings"],
    )
    vectors = functional.normalize(network.concepts).detach().numpy().astype(np.float16)
    np.savez(folder / "concepts.npz", names=np.array(concepts), vectors=vectors)
