"""The lower layers of a pretrained encoder, frozen and in 8-bit arithmetic, which doubles their speed."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnxruntime
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from obpipe.training.parser.batches import by_length, in_pieces
from obpipe.training.parser.material import Numbers, Vocabulary

LAYERS = 8
"""The layers above these say little more about syntax."""
_BATCH_WORDS = 600
# With 7-bit weights, pairs of products cannot overflow the 16-bit sums of processors without VNNI.
WEIGHT_LIMIT = 63


class Encoder:
    """Gives each word the mean of its pieces, in the middle layer and in the last."""

    @torch.no_grad()
    def __init__(self, model: Any, vocabulary: Vocabulary, sample: Sequence[Numbers]) -> None:
        """``model`` is converted in place; ``sample`` has sentences that set the scales."""
        self._model, self._vocabulary = model, vocabulary
        self._mean, self._spread = torch.tensor(0.0), torch.tensor(1.0)
        layers = {name: each for name, each in model.named_modules() if isinstance(each, nn.Linear)}
        inputs: dict[nn.Module, list[Tensor]] = {layer: [] for layer in layers.values()}
        for layer in layers.values():
            layer.register_forward_pre_hook(lambda layer, given: inputs[layer].append(given[0].flatten(0, 1)))
        vectors = torch.cat(self(sample)).float()
        self._mean, self._spread = vectors.mean(0), vectors.std(0)
        for name, layer in layers.items():
            model.set_submodule(name, _IntegerLinear(layer, torch.cat(inputs.pop(layer))))

    @torch.no_grad()
    def __call__(self, sentences: Sequence[Numbers]) -> list[Tensor]:
        """For each sentence, a row for each word."""
        vectors: dict[int, Tensor] = {}
        sizes = [int((self._vocabulary.pieces[each] >= 0).sum()) for each in sentences]
        for rows in by_length(sizes, _BATCH_WORDS, np.random.default_rng(0)):
            pieces, present, pooling = in_pieces([sentences[row] for row in rows], self._vocabulary)
            states = self._model(pieces, present, output_hidden_states=True).hidden_states
            words = pooling @ torch.cat([states[len(states) // 2], states[-1]], -1)
            for row, each in zip(rows, (words - self._mean) / self._spread, strict=True):
                vectors[row] = each[: len(sentences[row])].half()
        return [vectors[row] for row in range(len(sentences))]


class _IntegerLinear(nn.Module):
    """A few of RoBERTa's columns and pieces are huge, so each column and each row has its own scale."""

    def __init__(self, layer: nn.Linear, sample: Tensor) -> None:
        super().__init__()
        centre = sample.median(0).values
        widths = ((sample - centre).abs().amax(0).clamp(min=1e-3) / layer.weight.abs().amax(0)).sqrt()
        weight = layer.weight * widths
        scales = weight.abs().amax(1).clamp(min=1e-9) / WEIGHT_LIMIT
        constants = {
            "centre": centre,
            "widths": widths,
            "weight": (weight / scales[:, None]).round().to(torch.int8).T,
            "scales": scales,
            "bias": layer.weight @ centre + layer.bias,
            "step": torch.tensor(1 / 127),
            "zero": torch.tensor(128, dtype=torch.uint8),
        }
        nodes = [
            helper.make_node("Sub", ["given", "centre"], ["centred"]),
            helper.make_node("Div", ["centred", "widths"], ["even"]),
            helper.make_node("Abs", ["even"], ["sizes"]),
            helper.make_node("ReduceMax", ["sizes"], ["peaks"], axes=[-1]),
            helper.make_node("Div", ["even", "peaks"], ["shares"]),
            helper.make_node("QuantizeLinear", ["shares", "step", "zero"], ["integers"]),
            helper.make_node(
                "MatMulIntegerToFloat",
                ["integers", "weight", "step", "scales", "zero"],
                ["products"],
                domain="com.microsoft",
            ),
            helper.make_node("Mul", ["products", "peaks"], ["restored"]),
            helper.make_node("Add", ["restored", "bias"], ["result"]),
        ]
        given, result = (
            helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in ("given", "result")
        )
        tensors = [numpy_helper.from_array(value.numpy(), name) for name, value in constants.items()]
        model = helper.make_model(
            helper.make_graph(nodes, "linear", [given], [result], tensors),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
            ir_version=8,
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def forward(self, given: Tensor) -> Tensor:
        return torch.from_numpy(self._session.run(None, {"given": given.numpy()})[0])
