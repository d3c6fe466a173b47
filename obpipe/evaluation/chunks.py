"""Score the chunker on what the rewriters take from it: conjuncts, relative clauses and their heads."""

from collections import Counter
from collections.abc import Iterator, Sequence

from obpipe.document import Document
from obpipe.evaluation.report import Report
from obpipe.layers import Layer
from obpipe.pipeline import Pipeline
from obpipe.training.gold import by_document, derive_signs
from obpipe.training.treebanks import TreebankSentence
from obpipe.tree import Brackets, Node, build_tree

Finding = tuple[str, tuple[int, ...]]
"""A kind of construction, and the word numbers that must be right."""

_CLAUSES = ("S", "SINV", "SQ", "SBARQ")
_THRESHOLDS = (0.0, 0.5, 0.7, 0.9)


def score_chunks(sentences: Sequence[TreebankSentence], gold_tags: bool = False) -> Report:
    """Precision and recall of exact matches, among the findings of at least each confidence."""
    wanted: Counter[str] = Counter()
    found: list[tuple[str, float, bool]] = []
    for sentence, tree in shallow_trees(sentences, gold_tags):
        truth = dict(findings(sentence.tree))
        wanted.update(kind for kind, _ in truth)
        found += [(each[0], confidence, each in truth) for each, confidence in findings(tree)]
    report: Report = {}
    for kind, total in sorted(wanted.items()):
        report[kind] = {}
        for threshold in _THRESHOLDS:
            marks = [right for each, confidence, right in found if each == kind and confidence >= threshold]
            report[kind][f"confidence {threshold}"] = {
                "in treebank": total,
                "found": len(marks),
                "precision": sum(marks) / len(marks) if marks else None,
                "recall": sum(marks) / total,
            }
    return report


def shallow_trees(
    sentences: Sequence[TreebankSentence], gold_tags: bool
) -> Iterator[tuple[TreebankSentence, Node]]:
    pipeline = Pipeline.load("ob1").until("chunker")
    for group in by_document(sentence for sentence in sentences if sentence.tree):
        doc = pipeline(_document(group, gold_tags))
        tokens, layer = doc.layers["Token"], doc.layers["Sentence"]
        brackets = Brackets(doc.layers["Chunk"], tokens, layer)
        for row, (sentence, (first, _)) in enumerate(zip(group, tokens.starting_in(layer), strict=True)):
            pairs = enumerate(zip(sentence.words, sentence.tags, strict=True))
            words = [Node(tag, text=word, token=place) for place, (word, tag) in pairs]
            own = [(start - first, stop - first, *rest) for start, stop, *rest in brackets.of(row)]
            yield sentence, build_tree(words, own)  # type: ignore[arg-type]


def _document(sentences: list[TreebankSentence], gold_tags: bool) -> Document:
    signed = derive_signs(sentences)
    if gold_tags:
        tokens, tags = signed.doc.layers["Token"], [tag for each in sentences for tag in each.tags]
        signed.doc.layers |= {"Pos": Layer(tokens.starts, tokens.ends, tag=tags), "Sign": signed.signs}
    return signed.doc


def findings(node: Node | None) -> Iterator[tuple[Finding, float]]:
    if node is None or not node.children:
        return
    if node.label in (*_CLAUSES, "SBAR") and not any(each.label == "VP" for each in node.children):
        yield from _conjuncts(node)
    if node.label == "NP" and node.children[0].label == "NP":
        for clause in filter(_is_relative, node.children):
            yield ("relative clauses", _edges(clause)), node.confidence
            yield ("relative clauses with heads", (_edges(node)[0], *_edges(clause))), node.confidence
    for child in node.children:
        yield from findings(child)


def _conjuncts(node: Node) -> Iterator[tuple[Finding, float]]:
    """Each link, with the subject of the first conjunct and the end of the last, which fix its level."""
    labels = ("SBAR",) if node.label == "SBAR" else _CLAUSES
    clauses = [each for each in node.children if each.label in labels and _first_finite(each) is not None]
    for clause in clauses[1:]:
        verbs = (_first_finite(clauses[0]) or 0, _first_finite(clause) or 0)
        yield ("clause links", verbs), node.confidence


def _first_finite(node: Node) -> int | None:
    """The first finite or commanding verb of a clause itself."""
    for child in node.children:
        if child.label.startswith(("VB", "MD", "TO")):
            return None if child.label in ("VBG", "VBN", "TO") else child.token
    parts = [each for each in node.children if each.label == "VP"] or node.children
    verbs = (_first_finite(each) for each in parts if each.label in ("VP", *_CLAUSES) and each.role != "ADV")
    return next((verb for verb in verbs if verb is not None), None)


def _is_relative(node: Node) -> bool:
    if node.label != "SBAR":
        return False
    return node.children[0].label.startswith("WH") or _is_relative(node.children[0])


def _edges(node: Node) -> tuple[int, ...]:
    """The first and last word of a phrase, punctuation aside."""
    words = [word.token for word in node.words() if any(map(str.isalnum, word.text))] or [0]
    return words[0], words[-1]
