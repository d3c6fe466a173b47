"""Penn-style tokens in masked text.

Most runs of non-space characters are plain words, perhaps with a comma or stop, which array operations
find. Only the others meet the token pattern, and each distinct one only once.
"""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from obpipe.derivation import Span
from obpipe.layers import Layer

_ESCAPED_LETTER = r"&[A-Za-z](?:acute|cedil|circ|grave|ring|slash|tilde|uml);"
_LETTERS = rf"(?:[^\W_]|[\u0300-\u036f\u0900-\u0dff\xad\u200c\u200d]|{_ESCAPED_LETTER})++"
_TOKEN = re.compile(
    rf"""(?:https?://|ftp://|www\.|mailto:|doi:)
         (?:[.,;:!?'’*_]*+(?:(?!--)[^.,;:!?'’*_()<>"“”\[\]—…]|\([^()]{{0,80}}\)))++
      | [^\W_][\w.+-]{{0,63}}+@[\w-]{{1,63}}+(?:\.[\w-]++)++
      | -[LR][RSC]B- | &\#?\w{{2,8}}; | [A-Z]{{1,3}}\$ | C\+\+ | [CF]\#
      | ['’](?i:s|re|ve|ll|d|m|em|tis|twas|til|\d\ds)(?![\w'’-])
      | (?:(?<![\w.)%-])[-−.](?=\d) | (?<!\w)[@\#](?=[^\W\d_]))?
        {_LETTERS}
        (?:(?:[-‐‑'’/_] | &(?!\#?\w{{2,8}};) | \x01-?(?=\w) | \.(?=[a-z\d]|[A-Z][a-z]?(?![a-z]))
            | (?<=\d)[,:](?=\d) | –(?=[A-Z\d])){_LETTERS})*+
        (?:\x01 | -$)?
      | \.{{2,}} | -{{2,}} | —+ | [!?]+ | `` | '' | \*+ | _+ | =+
      | .(?:[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d.)*+""",
    re.VERBOSE,
)
_CLITIC = re.compile(r"(?<=\w|\x01)(?:n['’]t|['’](?:s|re|ve|ll|d|m))(?=$|['’])", re.IGNORECASE)
_CANNOT = re.compile(r"annot\b(?<=\b[Cc]annot)")
_SPACE, _PLAIN, _PAUSE, _OTHER = range(4)
_LAST_SPACE = 0x3000


def find_tokens(text: str, sentences: Sequence[Span], cuts: Sequence[int]) -> Layer:
    """The tokens inside the sentences. None runs over a sentence's edge or one of the ``cuts``."""
    kinds = _character_kinds(text)
    edges = np.array(sentences, dtype=np.intp).reshape(-1, 2)
    depth = np.zeros(len(kinds), dtype=np.int8)
    depth[edges[:, 0]] += 1
    depth[edges[:, 1]] -= 1
    filled = (kinds != _SPACE) & (np.cumsum(depth, dtype=np.int8) > 0)
    is_cut = np.diff(filled, prepend=False)
    is_cut[edges.ravel()] = True
    is_cut[[*cuts, *(match.start() + 2 for match in _CANNOT.finditer(text))]] = True
    starts, ends = _pieces(is_cut, filled)
    owners = np.searchsorted(ends, np.flatnonzero(filled & (kinds > _PLAIN)), side="right")
    marks = np.bincount(owners, minlength=len(starts))
    is_word_and_pause = (marks == 1) & (kinds[ends - 1] == _PAUSE)
    is_cut[ends[is_word_and_pause] - 1] = True
    is_mixed = (marks > 0) & ~is_word_and_pause
    is_cut[_inner_cuts(text, starts[is_mixed].tolist(), ends[is_mixed].tolist())] = True
    return Layer(*_pieces(is_cut, filled))


def _character_kinds(text: str) -> NDArray[np.uint8]:
    """The kind of each character, and of one space after the last."""
    codes = np.frombuffer(f"{text} ".encode("utf-32-le", "surrogatepass"), dtype="<u4")
    table = np.full(_LAST_SPACE + 2, _OTHER, dtype=np.uint8)
    table[[code for code in range(256) if chr(code).isalnum()]] = _PLAIN
    table[list(b",.;:")] = _PAUSE
    table[[code for code in {*range(256), *codes[codes > 255].tolist()} if chr(code).isspace()]] = _SPACE
    return table.take(codes, mode="clip")


def _pieces(
    is_cut: NDArray[np.bool_], filled: NDArray[np.bool_]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    cuts = np.flatnonzero(is_cut)
    kept = filled[cuts[:-1]]
    return cuts[:-1][kept], cuts[1:][kept]


def _inner_cuts(text: str, starts: list[int], ends: list[int]) -> list[int]:
    runs = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    known = {run: _cuts_of(run) for run in set(runs)}
    return [start + cut for start, run in zip(starts, runs, strict=True) for cut in known[run]]


def _cuts_of(run: str) -> list[int]:
    cuts = []
    for match in _TOKEN.finditer(run):
        cuts.append(match.end())
        if "'" in match[0] or "’" in match[0]:
            cuts += [match.start() + clitic.start() for clitic in _CLITIC.finditer(match[0])]
    return cuts
