"""Where a span of the source stands in the simplified text, when it follows its words."""

from bisect import bisect_left, bisect_right
from itertools import chain, groupby, pairwise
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
        if (
            first is last
            and first.start <= start
            and end <= first.end
            and end - start < first.end - first.start
        ):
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
        spans: list[Span] = []
        for first, stop in self.spans(start, end):
            edges = [edge for gap in gaps if first < gap[0] and gap[1] < stop for edge in gap]
            spans += zip([first, *edges[1::2]], [*edges[::2], stop], strict=True)
        return spans

    def places(self, position: int, within: Span) -> list[int]:
        """The offsets beside each copy of the nearest surviving word, if possible one ``within`` a span."""
        row = bisect_right(self._starts, position) - 1
        if row < 0 or position > self._ends[row]:
            return [self._shifted(position)]
        start, end, _ = rewrite = self.rewrites[row]
        if position in (start, end) and within[0] <= start and end <= within[1]:
            return [self._shifted(position)]
        return (
            self._beside_words(position, max(within[0], start), min(within[1], end))
            or self._beside_words(position, start, end)
            or [rewrite.new_end]
        )

    def has_neighbour(self, position: int) -> bool:
        """Whether the word that a position is in, or else the one before it, survives."""
        if not self._source[position : position + 1].isalnum():
            position = next((n for n in range(position - 1, -1, -1) if not self._source[n].isspace()), 0)
        return bool(self._result.to_result(position, position + 1))

    def _beside_words(self, position: int, lowest: int, highest: int) -> list[int]:
        source, copies = self._source, self._result.to_result
        # After a space, a line break belongs with what follows it.
        follows_space = source[position - 1 : position].isspace() and position < highest
        if follows_space and (following := copies(position, position + 1)):
            return [start for start, _ in following]
        for offset in chain(range(position - 1, lowest - 1, -1), range(position, highest)):
            if not source[offset].isspace() and (found := copies(offset, offset + 1)):
                return [end if offset < position else start for start, end in found]
        return []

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
