"""The whole recipe, from data files to a model file."""

import copy
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers import AutoModelForMaskedLM, AutoTokenizer

from obpipe.document import Document
from obpipe.errors import InputError, UsageError
from obpipe.evaluation.examples import read_examples
from obpipe.evaluation.parser import evaluate_parser
from obpipe.evaluation.report import Report
from obpipe.parsing.decoding import Indices
from obpipe.parsing.model import Analysis, ParserModel
from obpipe.stages.parser import Parser
from obpipe.stages.tokeniser import Tokeniser
from obpipe.training.corpus import read_corpus
from obpipe.training.parser.agreement import agreed_trees
from obpipe.training.parser.augmentation import Augmenter
from obpipe.training.parser.batches import DEVICE
from obpipe.training.parser.calibration import calibrated
from obpipe.training.parser.direct import train_directly
from obpipe.training.parser.distillation import Pupil, distil
from obpipe.training.parser.export import export
from obpipe.training.parser.material import Material
from obpipe.training.parser.network import Size
from obpipe.training.parser.student import Student, WordTable, pretrained_vectors
from obpipe.training.parser.substitutes import fitting_words, rare_words
from obpipe.training.parser.synthesis import synthesise
from obpipe.training.parser.teacher import Teacher, analyse, train_teacher
from obpipe.training.treebanks import TreebankSentence, read_treebanks

Parse = Callable[[Sequence[str], Indices], Analysis]
_SCALE_SAMPLES = 400
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recipe:
    encoder: str
    """A RoBERTa masked language model: its name on the Hugging Face hub, or its folder."""
    epochs: int
    """For the teacher. With 0 there is none, and the student learns from the treebanks alone."""
    steps: int
    size: Size
    weights: Mapping[str, float] = field(default_factory=dict)
    """How much more often than usual the student sees each register."""
    labellers: Sequence[Path] = ()
    """Earlier models. Plain sentences on whose tree they agree join the treebanks."""
    batch_words: int = 16_000 if DEVICE.type == "cuda" else 1_000


def train_parser(
    treebanks: Path, texts: Path | None, splits: Sequence[Path], recipe: Recipe
) -> tuple[bytes, Report]:
    """The model file, and the figures of teacher and student on the development part."""
    torch.manual_seed(0)
    # Numbers next to zero would otherwise slow a processor down many times over.
    torch.set_flush_denormal(True)
    treebank, development = read_treebanks(treebanks, "train"), read_treebanks(treebanks, "dev")
    if not any(sentence.tree for sentence in treebank):
        raise InputError(f"{treebanks}: there are no bracketed trees to train on")
    registers = unlabelled(texts, splits)
    if not recipe.epochs:
        treebank += synthesise(treebank, len(treebank) // 3)
    if recipe.labellers:
        agreed = list(agreed_trees(registers, recipe.labellers))
        _log.info("the earlier models agree on %d sentences", len(agreed))
        treebank += agreed
    for name in recipe.weights.keys() - {*registers, *(sentence.source for sentence in treebank)}:
        raise UsageError(f"there is no register or treebank {name!r} to give a weight to")
    tokenizer, language_model = load_encoder(recipe.encoder)
    material = Material(treebank, registers, development, tokenizer)
    parses: dict[str, Parse] = {}
    if recipe.epochs:
        teacher = train_teacher(copy.deepcopy(language_model.base_model), material, recipe.epochs)
        parses["teacher"] = teacher_parse(teacher, material, recipe.batch_words)
        student, table = _distilled(teacher, language_model, material, recipe)
    else:
        embeddings = language_model.get_input_embeddings().weight
        student, table = train_directly(material, embeddings, recipe.size, recipe.steps, recipe.weights)
    rows = table.folded()
    model = model_file(calibrated(student, rows, material).cpu(), rows, material)
    parses["student"] = ParserModel(model)
    return model, {name: figures(parse, development) for name, parse in parses.items() if development}


def _distilled(
    teacher: Teacher, language_model: Any, material: Material, recipe: Recipe
) -> tuple[Student, WordTable]:
    augmenter = make_augmenter(teacher, language_model, material, recipe)
    embeddings = language_model.get_input_embeddings().weight
    pupil = Pupil(
        recipe.size, len(material.chains), pretrained_vectors(embeddings, material.vocabulary.entry_pieces)
    )
    schedule = (step / (recipe.steps + 1) for step in range(1, recipe.steps + 1))
    distil(teacher, [pupil], augmenter, material.vocabulary, schedule, recipe.batch_words)
    return pupil.student, pupil.table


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
        tokenizer, language_model = (
            AutoTokenizer.from_pretrained(name),
            AutoModelForMaskedLM.from_pretrained(name),
        )
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot load the encoder {name}: {str(error).splitlines()[0]}") from error
    if language_model.config.model_type != "roberta":
        raise UsageError(f"the encoder must be a RoBERTa model, such as distilroberta-base; {name} is not")
    return tokenizer, language_model.to(DEVICE).eval()


def make_augmenter(teacher: Teacher, language_model: Any, material: Material, recipe: Recipe) -> Augmenter:
    sentences = material.sentences()
    _log.info("parsing %d sentences and drawing other words for them", len(sentences))
    analysis = analyse(teacher, material, sentences, recipe.batch_words)
    fitting = fitting_words(language_model, sentences, material.vocabulary, recipe.batch_words)
    substitutes = np.hstack([fitting, rare_words(np.concatenate(sentences), analysis.tags)])
    return Augmenter(material, analysis, substitutes, recipe.weights)


def model_file(student: Student, table: Tensor, material: Material) -> bytes:
    sentences = material.sentences()
    sample = sentences[:: max(len(sentences) // _SCALE_SAMPLES, 1)]
    features = (torch.from_numpy(material.vocabulary.features[sentence])[None] for sentence in sample)
    return export(student, table, material.vocabulary.entries, material.chains, features)


def figures(parse: Parse, sentences: Sequence[TreebankSentence]) -> Report:
    """Score a network that is not in a file yet, by source."""

    class Candidate(Parser):
        def analyse(self, words: Sequence[str], lengths: Indices) -> Analysis:
            return parse(words, lengths)

    report = evaluate_parser(sentences, Candidate(skip_simple=False))
    return {"sources": report["sources"], "details": report["details"]}


def teacher_parse(teacher: Teacher, material: Material, batch_words: int) -> Parse:
    def parse(words: Sequence[str], lengths: Indices) -> Analysis:
        sentences = np.split(material.vocabulary.numbers(words), np.cumsum(lengths)[:-1])
        return analyse(teacher, material, sentences, batch_words)

    return parse
