"""The training loop and the ONNX export of every network. They need the `training` extra."""

import logging
import tempfile
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

logger = logging.getLogger(__name__)
Batch = TypeVar("Batch")


def optimise(
    network: nn.Module,
    groups: Sequence[dict[str, Any]],
    batches: Sequence[Batch],
    loss_of: Callable[[Batch], Tensor],
    *,
    warm_up: float,
) -> None:
    """One step for each batch. Each group's rate rises for the `warm_up` share of the steps, then falls to zero."""
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (warm_up * len(batches)), 1 - step / len(batches))
    )
    network.train()
    for number, batch in enumerate(batches):
        loss = loss_of(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if number % 100 == 0:
            logger.info("Step %d of %d: loss %.2f", number, len(batches), loss.item())
    network.eval()


def write_onnx(
    network: nn.Module,
    path: Path,
    *,
    inputs: Mapping[str, Tensor],
    outputs: Sequence[str],
    per_piece: Collection[str],
) -> None:
    """`inputs` are examples to trace. The inputs and outputs in `per_piece` are as long as the text."""
    with tempfile.TemporaryDirectory() as scratch:
        exact = Path(scratch) / "exact.onnx"
        # The tracing exporter records no source paths, and ONNX Runtime fuses its graph well.
        torch.onnx.export(
            network.eval(),
            tuple(inputs.values()),
            exact,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: {0: "length"} for name in per_piece},
            opset_version=20,
            dynamo=False,
        )
        # Seven bits, since eight overflow on processors without VNNI, and the answer must not depend on that.
        quantize_dynamic(exact, path, ["MatMul", "Gather"], per_channel=True, reduce_range=True)
