"""The whole recipe, from data files to a model file."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import numpy as np
import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer

from obpipe.document import Document
from obpipe.errors import InputError, UsageError
from obpipe.evaluation.examples import read_examples, spread
from obpipe.evaluation.parser import evaluate_parser
from obpipe.evaluation.report import Report
from obpipe.parsing.decoding import Indices
from obpipe.parsing.model import Analysis, ParserModel
from obpipe.stages.parser import Parser
from obpipe.stages.tokeniser import Tokeniser
from obpipe.training.corpus import read_corpus
from obpipe.training.parser import synthesis
from obpipe.training.parser.calibration import calibrated
from obpipe.training.parser.distillation import distil
from obpipe.training.parser.encoder import LAYERS, Encoder
from obpipe.training.parser.export import export
from obpipe.training.parser.material import Material, Numbers
from obpipe.training.parser.network import Size
from obpipe.training.parser.student import Student, pretrained_vectors
from obpipe.training.parser.teacher import Lesson, Teacher, as_analysis, lessons, train_teacher
from obpipe.training.treebanks import TreebankSentence, read_treebanks

T = TypeVar("T")
Parse = Callable[[Sequence[str], Indices], Analysis]
_SCALE_SAMPLES = 400
_LENGTHS = range(4, 71)
"""Shorter sentences teach little, and longer ones cost the most for each word."""
_LESSON_SENTENCES = 2000
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recipe:
    encoder: str
    """A RoBERTa model: its name on the Hugging Face hub, or its folder."""
    epochs: int
    """For the teacher."""
    steps: int
    """For the student."""
    size: Size
    shares: Mapping[str, float] = field(default_factory=dict)
    """How much of each treebank or register is used, if not all."""


def train_parser(
    treebanks: Path, texts: Path | None, splits: Sequence[Path], recipe: Recipe
) -> tuple[bytes, Report]:
    """The model file, and the figures of teacher and student on the development part."""
    torch.manual_seed(0)
    # Numbers next to zero would otherwise slow a processor down many times over.
    torch.set_flush_denormal(True)
    treebank, development = read_treebanks(treebanks, "train"), read_treebanks(treebanks, "dev")
    if not any(sentence.tree and len(sentence.words) in _LENGTHS for sentence in treebank):
        raise InputError(f"{treebanks}: there are no bracketed trees to train on")
    registers = unlabelled(texts, splits)
    for name in recipe.shares.keys() - {*registers, *(sentence.source for sentence in treebank)}:
        raise UsageError(f"there is no register or treebank {name!r} to take a share of")
    tokenizer, model = load_encoder(recipe.encoder)
    assembled = synthesis.synthesise(treebank, len(treebank) // 6)
    material = Material([*treebank, *assembled], registers, development, tokenizer)
    encoder = Encoder(model, material.vocabulary, spread(material.sentences(), _SCALE_SAMPLES))
    trees = _drawn(((each.source, each.words, each) for each in material.examples if len(each.spans)), recipe)
    real = [each for each in trees if each.source != synthesis.SOURCE]
    _log.info("encoding %d sentences of the treebanks", len(real))
    teacher = train_teacher(real, encoder([each.words for each in real]), material.chains, recipe.epochs)
    # A treebank without roles has habits of its own, so the teacher labels its sentences anew.
    trees = [each for each in trees if each.marks_roles] or trees
    sources = {each.source for each in trees}
    plain = [
        (name, words, words)
        for name in material.texts
        if name not in sources
        for words in material.texts[name]
    ]
    vectors = pretrained_vectors(model.get_input_embeddings().weight, material.vocabulary.entry_pieces)
    student = Student(recipe.size, len(material.chains), vectors)
    distil(student, material, trees, [*_taught(teacher, encoder, _drawn(plain, recipe))], recipe.steps)
    file = model_file(calibrated(student, material), material)
    parses: dict[str, Parse] = {
        "teacher": _teacher_parse(teacher, encoder, material),
        "student": ParserModel(file),
    }
    return file, {name: figures(parse, development) for name, parse in parses.items() if development}


def _drawn(items: Iterable[tuple[str, Numbers, T]], recipe: Recipe) -> list[T]:
    """Each item comes with its source and its words."""
    random = Random(0)
    return [
        item
        for source, words, item in items
        if len(words) in _LENGTHS and random.random() < recipe.shares.get(source, 1.0)
    ]


def _taught(
    teacher: Teacher, encoder: Encoder, sentences: Sequence[Numbers]
) -> Iterator[tuple[Numbers, Lesson]]:
    for start in range(0, len(sentences), _LESSON_SENTENCES):
        _log.info("teacher: labelling sentence %d of %d", start, len(sentences))
        some = sentences[start : start + _LESSON_SENTENCES]
        yield from zip(some, lessons(teacher, encoder(some)), strict=True)


def unlabelled(texts: Path | None, splits: Sequence[Path]) -> dict[str, list[list[str]]]:
    """Tokenised sentences by register: the training documents of a corpus, and the sources of split files."""
    registers: dict[str, list[list[str]]] = {}
    for document in read_corpus(texts, "train") if texts else ():
        registers.setdefault(document.register, []).extend(_sentences(document.text.split("\n")))
    for path in splits:
        registers[path.name.partition(".")[0]] = [*_sentences(each.source for each in read_examples(path))]
    return registers


def _sentences(paragraphs: Iterable[str]) -> Iterator[list[str]]:
    doc = Document("\n".join(paragraphs), by_line=True)
    Tokeniser()(doc)
    words = doc.words()
    return (words[first:stop] for first, stop in doc.layers["Token"].starting_in(doc.layers["Sentence"]))


def load_encoder(name: str) -> tuple[Any, Any]:
    try:
        config = AutoConfig.from_pretrained(name)
        if config.model_type != "roberta":
            raise UsageError(
                f"the encoder must be a RoBERTa model, such as distilroberta-base; {name} is not"
            )
        config.num_hidden_layers = min(config.num_hidden_layers, LAYERS)
        model = AutoModel.from_pretrained(name, config=config, add_pooling_layer=False)
        return AutoTokenizer.from_pretrained(name), model.eval()
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot load the encoder {name}: {str(error).splitlines()[0]}") from error


def model_file(student: Student, material: Material) -> bytes:
    sample = spread(material.sentences(), _SCALE_SAMPLES)
    features = (torch.from_numpy(material.vocabulary.features[sentence])[None] for sentence in sample)
    return export(student, material.vocabulary.entries, material.chains, features)


def figures(parse: Parse, sentences: Sequence[TreebankSentence]) -> Report:
    """Score a network that is not in a file yet, by source."""

    class Candidate(Parser):
        def analyse(self, words: Sequence[str], lengths: Indices) -> Analysis:
            return parse(words, lengths)

    report = evaluate_parser(sentences, Candidate(skip_simple=False))
    return {"sources": report["sources"], "details": report["details"]}


def _teacher_parse(teacher: Teacher, encoder: Encoder, material: Material) -> Parse:
    def parse(words: Sequence[str], lengths: Indices) -> Analysis:
        sentences = np.split(material.vocabulary.numbers(words), np.cumsum(lengths)[:-1])
        return as_analysis(lessons(teacher, encoder(sentences)), material.chains)

    return parse
