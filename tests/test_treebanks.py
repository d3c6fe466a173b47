"""Treebanks of different conventions are read into one."""

from pathlib import Path

import pytest

from obpipe.errors import InputError
from obpipe.training.corpus import PARTS, read_corpus
from obpipe.training.treebanks import TreebankSentence, read_treebanks

SHAPES = {
    "a hyphenated word is one token": (
        "(NP (DT a) (ADJP (RB well) (HYPH -) (VBN known)) (NN kiln))",
        "(NP (DT a) (JJ well-known) (NN kiln))",
    ),
    "a phrase that ends inside a compound goes": (
        "(NP (ADJP (NML (NNP New) (NNP York)) (HYPH -) (VBN based)) (NNS firms))",
        "(NP (ADJP (NNP New) (JJ York-based)) (NNS firms))",
    ),
    "brackets come back from markup": (
        "(NP (NP (NP (NNP Ada)) (CODE -LRB-) (NP (CD 42))) (CODE -RRB-) (CODE <TURN>))",
        "(NP (NP (NNP Ada)) (PRN (-LRB- () (NP (CD 42)) (-RRB- ))))",
    ),
    "quotes open and close": (
        '(S (" ") (NP-SBJ (PRP It)) (VP (VBZ RSQUOs) (ADJP-PRD (JJ cold) (. .) (" "))))',
        "(S (`` \") (NP-SBJ (PRP It)) (VP (VBZ ’s) (ADJP-PRD (JJ cold))) (. .) ('' \"))",
    ),
    "the preposition to, and a wrapped head": (
        "(VP (VP (VBD went)) (PP (TO to) (NP (NNP Leeds))))",
        "(VP (VBD went) (PP (IN to) (NP (NNP Leeds))))",
    ),
    "wrappers, traces and indices go": (
        "(CAPTION (S-IMP (NP-SBJ-1 (-NONE- *PRO*)) (VP (VB Wait) (PP-LOC-CLR=2 (IN in) (NP (NN line))))))",
        "(S-IMP (VP (VB Wait) (PP-LOC (IN in) (NP (NN line)))))",
    ),
    "a base noun phrase stands before its modifier": (
        "(NP (DT the) (NN man) (SBAR (NP-SBJ (WP who)) (S (VP (MD will) (VB come)))))",
        "(NP (NP (DT the) (NN man)) (SBAR (WHNP (WP who)) (S (VP (MD will) (VP (VB come))))))",
    ),
    "a semicolon is no comma": ("(INTJ (UH Yes) (, ;) (UH no))", "(INTJ (UH Yes) (: ;) (UH no))"),
}
RELATIVE = "(NP (NP (NNS kilns)) (SBAR (WHNP-1 (WDT which)) (S {})))"
GAPS = {
    "(NP-SBJ (NNP Ada)) (VP (VBD built) (NP (-NONE- *T*-1)) (NP-TMP (NN today)))": ["built"],
    "(NP-SBJ (-NONE- *T*-1)) (VP (VBD fell))": [],
    "(NP-SBJ-2 (-NONE- *T*-1)) (VP (VBD were) (VP (VBN built) (NP (-NONE- *-2))))": [],
}


def read_one(folder: Path, content: str, name: str = "own-train.mrg") -> TreebankSentence:
    (folder / name).write_text(content, encoding="utf-8")
    [sentence] = read_treebanks(folder, "train")
    return sentence


@pytest.mark.parametrize(("given", "expected"), SHAPES.values(), ids=SHAPES)
def test_trees_get_one_shape(tmp_path: Path, given: str, expected: str) -> None:
    assert repr(read_one(tmp_path, f"( {given})").tree) == f"(ROOT {expected})"


@pytest.mark.parametrize(("clause", "expected"), GAPS.items())
def test_only_non_subject_wh_traces_are_gaps(tmp_path: Path, clause: str, expected: list[str]) -> None:
    sentence = read_one(tmp_path, RELATIVE.format(clause))
    assert [sentence.words[gap] for gap in sentence.gaps] == expected


def test_a_tree_may_run_over_lines(tmp_path: Path) -> None:
    sentence = read_one(tmp_path, "\ufeff( (S\r\n  (NP (NNS Kilns))\r\n  (VP (VBP cool))))\r\n")
    assert (sentence.words, sentence.marks_roles, sentence.marks_gaps) == (["Kilns", "cool"], False, False)


def test_conllu_gives_tags_without_a_tree(tmp_path: Path) -> None:
    rows = ["1-2\tdon't\t_\t_\t_", "1\tdo\t_\t_\tVB", "2\tn't\t_\t_\tRB", "2.1\tgo\t_\t_\tVB"]
    sentence = read_one(tmp_path, "\n".join(rows), "web-train.conllu")
    assert (sentence.words, sentence.tags, sentence.tree) == (["do", "n't"], ["VB", "RB"], None)


def test_each_document_is_in_one_part(tmp_path: Path) -> None:
    lines = [f"doc{number % 100}\t(NP (CD {number}))" for number in range(300)]
    (tmp_path / "own.trees").write_text("\n".join(lines))
    parts = [{sentence.document for sentence in read_treebanks(tmp_path, part)} for part in PARTS]
    assert all(parts)
    assert sum(map(len, parts)) == len(set.union(*parts)) == 100


def test_one_long_document_is_cut_into_blocks(tmp_path: Path) -> None:
    (tmp_path / "own.trees").write_text("\n".join(f"(NP (CD {number}))" for number in range(200)))
    assert [int(each.words[0]) for each in read_treebanks(tmp_path, "dev")] == list(range(160, 180))


@pytest.mark.parametrize("broken", ["(NP (NN kiln)", "(NP (NN kiln)))"])
def test_unbalanced_brackets_are_placed(tmp_path: Path, broken: str) -> None:
    with pytest.raises(InputError, match=r"own-train\.mrg, line 2: the brackets do not balance"):
        read_one(tmp_path, f"(NP (NN tea))\n{broken}\n")


def test_a_folder_without_treebanks_is_refused(tmp_path: Path) -> None:
    with pytest.raises(InputError, match=r"found no \.trees"):
        read_treebanks(tmp_path, "train")


def test_corpus_documents_are_dealt_out_by_number(tmp_path: Path) -> None:
    (tmp_path / "news.txt").write_text("\n\n".join(f"Story {number}.\nMore." for number in range(10)))
    numbers = {part: [document.number for document in read_corpus(tmp_path, part)] for part in PARTS}
    assert numbers == {"train": [2, 3, 4, 5, 6, 7], "dev": [1, 9], "test": [0, 8]}
