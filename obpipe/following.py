"""Where a span of the source stands in the simplified text, when it follows its words."""

from bisect import bisect_left, bisect_right
from itertools import groupby, pairwise
from typing import NamedTuple

from obpipe.derivation import Span
from obpipe.result import Result


class Rewrite(NamedTuple):
    """A source sentence that was changed, and the spans of its outputs in the simplified text."""

    start: int
    end: int
    outputs: list[Span]

    @property
    def new_start(self) -> int:
        return self.outputs[0][0]

    @property
    def new_end(self) -> int:
        return self.outputs[-1][1]


class Follower:
    """Maps spans through a result that keeps all the text between sentences as it was."""

    def __init__(self, source: str, result: Result) -> None:
        self._source, self._result = source, result
        self.rewrites = []
        for _, group in groupby(result.outputs, key=lambda output: output.sentence):
            outputs = list(group)
            if (sentence := outputs[0].derivation).applications:
                spans = [(output.start, output.end) for output in outputs]
                self.rewrites.append(Rewrite(sentence.start, sentence.end, spans))
        self._starts = [each.start for each in self.rewrites]
        self._ends = [each.end for each in self.rewrites]
        self._output_starts = {start for each in self.rewrites for start, _ in each.outputs}

    def spans(self, start: int, end: int) -> list[Span]:
        """A span keeps enclosing the sentences that it encloses. Within a sentence it marks each copy of
        its words, and neither inserted words nor anything else.
        """
        touched = self._touched(start, end)
        if not touched:
            return [(self._shifted(start), self._shifted(end))]
        first, last = self.rewrites[touched[0]], self.rewrites[touched[-1]]
        if first is last and first.start <= start and end <= first.end and end - start < first.end - first.start:
            return self._copies(start, end)
        head = self._copies(start, first.end) if first.start < start else []
        tail = self._copies(last.start, end) if end < last.end else []
        left = first.new_end if first.start < start else self._shifted(start)
        right = last.new_start if end < last.end else self._shifted(end)
        if head and head[-1][1] == left:
            left = head.pop()[0]
        if tail and tail[0][0] == right:
            right = tail.pop(0)[1]
        return [*head, *([(left, right)] if self._result.text[left:right].strip() else []), *tail]

    def spans_by_sentence(self, start: int, end: int) -> list[Span]:
        """As ``spans``, but cut between the outputs of each sentence that the span encloses."""
        gaps = [
            (before[1], after[0])
            for rewrite in (self.rewrites[row] for row in self._touched(start, end))
            for before, after in pairwise(rewrite.outputs)
        ]
        spans = []
        for first, stop in self.spans(start, end):
            edges = [edge for gap in gaps if first < gap[0] and gap[1] < stop for edge in gap]
            spans += zip([first, *edges[1::2]], [*edges[::2], stop], strict=True)
        return spans

    def places(self, position: int, within: Span) -> list[int]:
        """The offsets beside each copy of the nearest surviving word that lies ``within`` a span."""
        row = bisect_right(self._starts, position) - 1
        if row < 0 or position > self._ends[row]:
            return [self._shifted(position)]
        rewrite = self.rewrites[row]
        if position in (rewrite.start, rewrite.end) and within[0] <= rewrite.start <= rewrite.end <= within[1]:
            return [self._shifted(position)]
        backward = (range(position - 1, max(within[0], rewrite.start) - 1, -1), 1)
        forward = (range(position, min(within[1], rewrite.end)), 0)
        opens_word = self._source[position - 1 : position].isspace() and self._has_copy(position)
        for offsets, side in (forward, backward) if opens_word else (backward, forward):
            for offset in filter(self._has_copy, offsets):
                return [span[side] for span in self._result.to_result(offset, offset + 1)]
        if position in (rewrite.start, rewrite.end):
            return [self._shifted(position)]
        return self.places(position, (rewrite.start, rewrite.end)) if within != rewrite[:2] else [rewrite.new_end]

    def _has_copy(self, offset: int) -> bool:
        return bool(self._source[offset : offset + 1].strip() and self._result.to_result(offset, offset + 1))

    def _touched(self, start: int, end: int) -> range:
        return range(bisect_right(self._ends, start), bisect_left(self._starts, end))

    def _shifted(self, position: int) -> int:
        """The new offset of a position that lies inside no changed sentence."""
        row = bisect_right(self._ends, position) - 1
        return position if row < 0 else position - self._ends[row] + self.rewrites[row].new_end

    def _copies(self, start: int, end: int) -> list[Span]:
        found = self._result.to_result(start, end)
        if self._source[start:end].isspace():
            return found
        text = self._result.text
        copies: list[Span] = []
        for first, stop in found:
            words = text[first:stop]
            first, stop = stop - len(words.lstrip()), first + len(words.rstrip())
            if first >= stop:
                continue
            if copies and first not in self._output_starts and text[copies[-1][1] : first].isspace():
                first = copies.pop()[0]
            copies.append((first, stop))
        return copies
