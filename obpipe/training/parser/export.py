"""Write a student as one ONNX file, with 8-bit arithmetic at fixed scales.

Fixed scales keep a sentence's result independent of the other sentences in its batch.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from obpipe.limits import MAX_PARSED_TOKENS
from obpipe.parsing.decoding import LEAST_LOGIT
from obpipe.training._treebank_tokens import TAGS
from obpipe.training.parser.encoder import WEIGHT_LIMIT
from obpipe.training.parser.network import IMPOSSIBLE, REACH, Block, SpanNetwork, likeliest_spans
from obpipe.training.parser.student import Student

_RUNTIME = "com.microsoft"
_CLIPPED_SHARE = 2e-5


def export(student: Student, words: Sequence[str], chains: Sequence[str], samples: Iterable[Tensor]) -> bytes:
    """``samples`` are batches of features that set the scales."""
    graph = _Graph(_input_ranges(student, samples))
    length = graph.op("Shape", "features", start=1, end=2)
    biases = _distance_biases(student.network)
    states = _embed(graph, student.network.window, student.table())
    for block, bias in zip(student.network.blocks, biases, strict=False):
        states = _block(graph, block, states, _corner(graph, bias, length))
    span_bias = graph.op("Add", _corner(graph, biases[-1], length), _whole_sentence_bias(graph, length))
    _heads(graph, student.network, states, span_bias)
    model = graph.model()
    lists = {"words": words, "chains": chains, "tags": TAGS}
    helper.set_model_props(model, {name: "\n".join(items) for name, items in lists.items()})
    return bytes(model.SerializeToString())


def _input_ranges(student: Student, samples: Iterable[Tensor]) -> dict[nn.Module, float]:
    """How large the inputs of each linear layer get, but for a few outliers."""
    seen: dict[nn.Module, list[Tensor]] = {}
    hooks = [
        layer.register_forward_pre_hook(
            lambda layer, given: seen.setdefault(layer, []).append(given[0].abs().flatten())
        )
        for layer in student.network.modules()
        if isinstance(layer, nn.Linear)
    ]
    with torch.no_grad():
        for features in samples:
            scores = student(features, torch.ones(features.shape[:2], dtype=torch.bool))
            student.network.labels(scores, *likeliest_spans(scores)[:2])
    for hook in hooks:
        hook.remove()
    return {
        layer: float(np.quantile(torch.cat(values).numpy(), 1 - _CLIPPED_SHARE))
        for layer, values in seen.items()
    }


class _Graph:
    def __init__(self, ranges: dict[nn.Module, float]) -> None:
        self.ranges = ranges
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self.outputs: list[onnx.ValueInfoProto] = []

    def ops(self, kind: str, count: int, *inputs: Any, **attributes: Any) -> list[str]:
        """Add a node with ``count`` outputs. An input that is not a name becomes a constant."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        outputs = [f"{kind}{len(self.nodes)}.{number}" for number in range(count)]
        self.nodes.append(helper.make_node(kind, names, outputs, **attributes))
        return outputs

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        return self.ops(kind, 1, *inputs, **attributes)[0]

    def output(self, name: str, value: str, kind: int) -> None:
        self.nodes.append(helper.make_node("Identity", [value], [name]))
        self.outputs.append(helper.make_tensor_value_info(name, kind, None))

    def _constant(self, value: Any) -> str:
        array = value.detach().numpy() if isinstance(value, Tensor) else np.asarray(value)
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return str(self.constants[-1].name)

    def positive(self, layer: nn.Module) -> tuple[np.float32, np.uint8]:
        """A scale and zero point for a layer's input. They clip it at zero, which is the ReLU."""
        return np.float32(self.ranges[layer] / 255), np.uint8(0)

    def quantised(self, value: str, layer: nn.Module) -> tuple[str, np.float32, np.uint8]:
        """A layer's input as integers, with its scale and zero point."""
        scale, zero = np.float32(self.ranges[layer] / 127), np.uint8(128)
        return self.op("QuantizeLinear", value, scale, zero), scale, zero

    def linear(self, given: tuple[str, np.float32, np.uint8], weight: Tensor, bias: Tensor) -> str:
        """An integer product, with floats for its result."""
        (value, scale, zero), (integers, scales) = given, _integers(weight, WEIGHT_LIMIT)
        return self.op(
            "MatMulIntegerToFloat", value, integers.T, scale, scales, zero, "", bias, domain=_RUNTIME
        )

    def integer_linear(
        self, given: tuple[str, np.float32, np.uint8], layer: nn.Linear, result: tuple[np.float32, np.uint8]
    ) -> str:
        """An integer product with integers for its result. The runtime does it fastest as a convolution."""
        (value, scale, zero), (integers, scales) = given, _integers(layer.weight, WEIGHT_LIMIT)
        offsets = np.rint(layer.bias.detach().numpy() / (scales * scale)).astype(np.int32)
        kernel = integers[..., None, None], scales, np.zeros(len(scales), np.int8)
        image = self.op("Reshape", value, [1, 1, -1, layer.in_features])
        product = self.op(
            "QLinearConv", image, scale, zero, *kernel, *result, offsets, channels_last=1, domain=_RUNTIME
        )
        return self.op("Reshape", product, [-1, layer.out_features])

    def projections(self, states: str, layer: nn.Linear, widths: list[int]) -> list[str]:
        """Normalise the states and apply a layer, giving each part of its output by sentence and word."""
        given = self.quantised(self.normalised(states, layer.in_features), layer)
        parts = zip(layer.weight.split(widths), layer.bias.split(widths), strict=True)
        return [self.op("Reshape", self.linear(given, *part), "by_word") for part in parts]

    def normalised(self, states: str, width: int) -> str:
        return self.op(
            "SimplifiedLayerNormalization", states, np.ones(width, np.float32), epsilon=1e-5, axis=-1
        )

    def model(self) -> onnx.ModelProto:
        features = helper.make_tensor_value_info(
            "features", TensorProto.INT32, ["sentences", "words", "kinds"]
        )
        shape = [
            helper.make_node("Shape", ["features"], ["batch"], end=2),
            helper.make_node("Concat", ["batch", self._constant([-1])], ["by_word"], axis=0),
        ]
        graph = helper.make_graph(shape + self.nodes, "parser", [features], self.outputs, self.constants)
        opsets = [helper.make_opsetid("", 23), helper.make_opsetid(_RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=10)


def _integers(rows: Tensor, limit: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    values = rows.detach().numpy()
    scales = np.maximum(np.abs(values).max(1), 1e-6) / limit
    return np.rint(values / scales[:, None]).astype(np.int8), scales


def _distance_biases(network: SpanNetwork) -> list[Tensor]:
    """For each block and then for the spans, the bias of each pair of positions in the longest sentence."""
    positions = torch.arange(MAX_PARSED_TOKENS)
    distances = positions - positions[:, None]
    table = network.distance_bias[distances.clamp(-REACH, REACH) + REACH].permute(2, 0, 1)
    *by_block, by_width = table.split(network.size.heads)
    return [*(bias[None] for bias in by_block), by_width.masked_fill(distances < 0, IMPOSSIBLE)]


def _corner(graph: _Graph, bias: Tensor, length: str) -> str:
    return graph.op("Slice", bias, [0, 0], graph.op("Concat", length, length, axis=0), [-2, -1])


def _whole_sentence_bias(graph: _Graph, length: str) -> str:
    """Make the span from the first word to the last a bracket, so that every sentence has a tree."""
    bias = np.zeros((MAX_PARSED_TOKENS, MAX_PARSED_TOKENS), np.float32)
    bias[0, -1] = -IMPOSSIBLE
    starts = graph.op("Concat", [0], graph.op("Neg", length), axis=0)
    return graph.op("Slice", bias, starts, graph.op("Concat", length, [MAX_PARSED_TOKENS], axis=0))


def _embed(graph: _Graph, window: nn.Linear, table: Tensor) -> str:
    integers, scales = _integers(table, 127)
    rows = graph.op("Cast", graph.op("Gather", integers, "features"), to=TensorProto.FLOAT)
    weights = graph.op("Unsqueeze", graph.op("Gather", scales, "features"), [2])
    vectors = graph.op("Reshape", graph.op("MatMul", weights, rows), "by_word")
    vectors, scale, zero = graph.quantised(vectors, window)
    padded = graph.op("Pad", vectors, [0, 1, 0, 0, 1, 0], zero)
    before, after = (
        graph.op("Slice", padded, [0], [-2], [1]),
        graph.op("Slice", padded, [2], [MAX_PARSED_TOKENS + 2], [1]),
    )
    windows = graph.op("Flatten", graph.op("Concat", before, vectors, after, axis=2), axis=2)
    return graph.linear((windows, scale, zero), window.weight, window.bias)


def _block(graph: _Graph, block: Block, states: str, bias: str) -> str:
    projections = graph.projections(states, block.attend, [block.merge.in_features] * 3)
    attended = graph.op("Attention", *projections, bias, q_num_heads=block.heads, kv_num_heads=block.heads)
    given = graph.quantised(graph.op("Reshape", attended, [-1, block.merge.in_features]), block.merge)
    states = graph.op("Add", states, graph.linear(given, block.merge.weight, block.merge.bias))
    given = graph.quantised(graph.normalised(states, block.expand.in_features), block.expand)
    positive = graph.positive(block.contract)
    hidden = graph.integer_linear(given, block.expand, positive)
    return graph.op(
        "Add", states, graph.linear((hidden, *positive), block.contract.weight, block.contract.bias)
    )


def _heads(graph: _Graph, network: SpanNetwork, states: str, bias: str) -> None:
    firsts, lasts, label_firsts, label_lasts, tags, gaps = graph.projections(
        states, network.outputs, network.output_widths
    )
    products = graph.op(
        "FusedMatMul", firsts, lasts, transB=1, alpha=network.size.rank**-0.5, domain=_RUNTIME
    )
    logits = graph.op("Add", products, bias)
    spans = graph.op("Transpose", graph.op("NonZero", graph.op("Greater", logits, np.float32(LEAST_LOGIT))))
    ends = [
        graph.op("GatherND", vectors, graph.op("Gather", spans, [0, column], axis=1))
        for column, vectors in enumerate((label_firsts, label_lasts), 1)
    ]
    positive = graph.positive(network.label)
    hidden = graph.op("QuantizeLinear", graph.op("Add", *ends), *positive)
    labels = graph.linear((hidden, *positive), network.label.weight, network.label.bias)
    graph.output("spans", spans, TensorProto.INT64)
    graph.output("span_logits", graph.op("GatherND", logits, spans), TensorProto.FLOAT)
    graph.output("chains", graph.op("Softmax", labels), TensorProto.FLOAT)
    graph.output("tags", graph.op("ArgMax", tags, axis=2, keepdims=0), TensorProto.INT64)
    graph.output("gaps", graph.op("Sigmoid", graph.op("Squeeze", gaps, [2])), TensorProto.FLOAT)
