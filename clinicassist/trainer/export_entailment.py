"""Turns an entailment model into the two files that the support check runs: MODEL REVISION FOLDER."""

import sys
import tempfile
from pathlib import Path

import onnx  # noqa: F401 (the export needs it, and `--python` is checked by these imports)
import torch
from onnxruntime.quantization import quantize_dynamic
from transformers import AutoModelForSequenceClassification, AutoTokenizer


class Entailment(torch.nn.Module):
    def __init__(self, name: str, revision: str) -> None:
        super().__init__()
        self.model = AutoModelForSequenceClassification.from_pretrained(name, revision=revision)
        self.label = self.model.config.label2id["entailment"]

    def forward(self, pieces: torch.Tensor) -> torch.Tensor:
        return self.model(input_ids=pieces[None]).logits.softmax(-1)[0, self.label]


def export(name: str, revision: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        exact, small = Path(scratch) / "exact.onnx", Path(scratch) / "small.onnx"
        torch.onnx.export(
            Entailment(name, revision).eval(),
            (torch.arange(1000, 1020),),
            exact,
            input_names=["pieces"],
            output_names=["entailment"],
            dynamic_axes={"pieces": {0: "length"}},
            opset_version=20,
            dynamo=False,
        )
        # The table of words is two thirds of the model. The layers stay exact.
        quantize_dynamic(exact, small, ["Gather"])
        tokenizer = AutoTokenizer.from_pretrained(name, revision=revision).backend_tokenizer
        tokenizer.save(str(folder / "tokenizer.json"))
        small.replace(folder / "model.onnx")


if __name__ == "__main__":
    export(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
