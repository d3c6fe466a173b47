"""``obpipe train parser``, from a tiny encoder and treebank to a model that the stage can use."""

import re
import sys
from itertools import product
from pathlib import Path

import pytest

from obpipe.cli import main
from obpipe.document import Document
from obpipe.pipeline import Pipeline
from obpipe.stages.parser import Parser
from obpipe.stages.tokeniser import Tokeniser

TREE = (
    "(S (NP-SBJ (DT The) (NN {})) (VP (VP (VBD {}) (NP (DT the) (JJ well-made) (NN {}))) (CC and) "
    "(VP (VBD left))) (. .))"
)
NOUNS, VERBS = ("nurse", "baker", "kiln", "door"), ("saw", "found")
TINY = "--layers 1 --width 32 --hidden 32 --attention 16 --rank 16"


def make_encoder(folder: Path) -> None:
    transformers = pytest.importorskip("transformers")
    special = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    blank = transformers.RobertaTokenizer(vocab={piece: row for row, piece in enumerate(special)}, merges=[])
    tokenizer = blank.train_new_from_iterator(
        [" ".join(("", "The", "the", "and", "left", *NOUNS, *VERBS))], 400
    )
    config = transformers.RobertaConfig(
        vocab_size=len(tokenizer), hidden_size=24, num_hidden_layers=1, intermediate_size=24
    )
    transformers.RobertaForMaskedLM(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)


def train_and_parse(folder: Path, options: str) -> Document:
    make_encoder(folder / "encoder")
    unseen, *trees = (TREE.format(*words) for words in product(NOUNS, VERBS, NOUNS))
    (folder / "own-train.mrg").write_text("\n".join(trees))
    (folder / "own-dev.mrg").write_text(unseen)
    paths = [str(folder), "--encoder", str(folder / "encoder"), "-o", str(folder / "own.onnx")]
    assert main(["train", "parser", *paths, *TINY.split(), *options.split()]) == 0
    return Pipeline([Tokeniser(), Parser(folder / "own.onnx")])("The nurse saw the well-made nurse and left.")


def test_a_trained_model_parses_like_its_treebank(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    (tmp_path / "text").mkdir()
    plain = "The baker found the well-made door and left.\n\n" * 3
    (tmp_path / "text" / "plain.txt").write_text(plain)
    doc = train_and_parse(tmp_path, f"--epochs 20 --steps 200 --text {tmp_path / 'text'}")
    assert " ".join(doc.layers["ParserTag"].column("tag")) == "DT NN VBD DT JJ NN CC VBD ."
    assert " ".join(doc.layers["Parse"].column("label")) == "S NP VP VP NP VP"
    assert re.search("teacher: sources.*student: sources", capsys.readouterr().out, re.DOTALL)


def test_the_missing_extra_is_named(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.delitem(sys.modules, "obpipe.training.parser.network", raising=False)
    assert main(["train", "parser", str(tmp_path), "-o", str(tmp_path / "own.onnx")]) == 2
    assert "install obpipe[parser]" in capsys.readouterr().err
