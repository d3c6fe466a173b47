"""Plain text as the parser tags it, to teach the taggers registers that treebanks lack."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.pipeline import Pipeline
from obpipe.signs.scheme import TAGS
from obpipe.signs.text import TaggedText
from obpipe.signs.voting import rule_votes
from obpipe.stages.brill import BrillTagger
from obpipe.stages.parser import Parser
from obpipe.stages.tokeniser import Tokeniser
from obpipe.training.corpus import CorpusDocument
from obpipe.training.gold import SignedDocument
from obpipe.training.treebanks import TreebankSentence

_PARAGRAPHS_AT_A_TIME = 100
_LEAST_CONFIDENCE = 0.88
"""In sentences that the parser is less sure of, too many of its signs are wrong to learn from."""


def parsed_signs(
    corpus: Sequence[CorpusDocument], signs_per_register: int, seed: int
) -> Iterator[SignedDocument]:
    """Paragraphs drawn at random, each once, until each register has about this many signs."""
    pipeline = Pipeline([Tokeniser(), Parser(), BrillTagger()])
    for register in sorted({each.register for each in corpus}):
        lines = sorted(
            {line for each in corpus if each.register == register for line in each.text.splitlines()}
        )
        paragraphs, size = iter(random.Random(seed).sample(lines, len(lines))), 0
        while size < signs_per_register and (text := "\n\n".join(islice(paragraphs, _PARAGRAPHS_AT_A_TIME))):
            signs = _signs_from_parse(doc := pipeline(text))
            size += len(signs)
            layers = {name: doc.layers[name] for name in ("Block", "Sentence", "Token")}
            yield SignedDocument(register, Document(doc.text, register, layers=layers), signs)


def _signs_from_parse(doc: Document) -> Layer:
    text, tokens = TaggedText.of(doc), doc.layers["Token"]
    votes = rule_votes(doc, text)
    trusted = votes.confidences >= _LEAST_CONFIDENCE
    rows = votes.rows[trusted]
    starts, ends = tokens.starts[text.sign_firsts[rows]], tokens.ends[text.sign_stops[rows] - 1]
    return Layer(starts, ends, tag=[TAGS[number] for number in votes.tags[trusted].tolist()])


def parsed_tags(
    corpus: Sequence[CorpusDocument], words_per_register: int, seed: int
) -> Iterator[TreebankSentence]:
    """Paragraphs drawn at random, each once, until each register has about this many words."""
    pipeline = Pipeline([Tokeniser(), Parser(skip_simple=False)])
    for register in sorted({each.register for each in corpus}):
        owners = {
            line: each.name for each in corpus if each.register == register for line in each.text.splitlines()
        }
        drawn: dict[str, list[str]] = {}
        size = 0
        for line in random.Random(seed).sample(sorted(owners), len(owners)):
            if size < words_per_register:
                drawn.setdefault(owners[line], []).append(line)
                size += len(line.split())
        for name, lines in drawn.items():
            doc = pipeline("\n\n".join(lines))
            layer = doc.layers["ParserTag"]
            words, tags = layer.texts(doc.text), layer.column("tag")
            for first, stop in layer.starting_in(doc.layers["Sentence"]):
                if first < stop:
                    yield TreebankSentence("text", register, name, words[first:stop], tags[first:stop])
