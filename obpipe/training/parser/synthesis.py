"""New gold trees, put together from the short clauses and phrases of a treebank.

The treebanks have few short, plain sentences and few of each construct that the rules split. A tree that is
assembled from gold parts needs no teacher to label it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from random import Random

from obpipe.training.treebanks import TreebankSentence
from obpipe.tree import Node

SOURCE = "synthetic"
_GAP = "GAP"
_REPORTING = ("said", "said", "added", "warned", "denied", "hoped", "believed", "found", "claimed")
_SUBORDINATORS = ("because", "although", "though", "after", "while", "if", "when")
_LONGEST = 12


def synthesise(treebank: Sequence[TreebankSentence], count: int, seed: int = 0) -> Iterator[TreebankSentence]:
    """Nothing, if the treebank lacks some kind of part."""
    builder = _Builder(treebank, Random(seed))
    for _ in range(count if builder.is_stocked else 0):
        clause = builder.sentence()
        words: list[Node] = []
        gaps: list[int] = []
        tree = _numbered(Node("ROOT", [Node("S", [*clause.children, _word(".", ".")])]), words, gaps)
        words[0].text = words[0].text[0].upper() + words[0].text[1:]
        texts, tags = [word.text for word in words], [word.label for word in words]
        yield TreebankSentence(SOURCE, SOURCE, SOURCE, texts, tags, tree, tuple(gaps), True, True)


def _numbered(node: Node, words: list[Node], gaps: list[int]) -> Node:
    if not node.children:
        keeps_case = node.label.startswith("NNP") or node.text == "I" or not node.text.istitle()
        words.append(Node(node.label, text=node.text if keeps_case else node.text.lower(), token=len(words)))
        return words[-1]
    parts = []
    for part in node.children:
        if part.label == _GAP:
            gaps.append(len(words) - 1)
        else:
            parts.append(_numbered(part, words, gaps))
    return Node(node.label, parts, node.role)


def _word(text: str, tag: str) -> Node:
    return Node(tag, text=text)


_COMMA = _word(",", ",")


def _finite_tag(predicate: Node) -> str:
    verb = predicate.children[0]
    return "were" if verb.text == "were" else "was" if verb.text == "was" else verb.label


class _Builder:
    def __init__(self, treebank: Sequence[TreebankSentence], random: Random) -> None:
        self._random = random
        self._stock: defaultdict[str, list[Node]] = defaultdict(list)
        for sentence in treebank:
            # The biomedical treebank is large, and far from plain prose.
            if sentence.tree and sentence.marks_roles and not sentence.gaps:
                self._collect(sentence.tree, keep=0.15 if sentence.source == "craft" else 1.0)
        needed = ("clause", "noun clause", "object", "description", "VBN", "VBG", "VBD", "transitive VBD")
        self.is_stocked = all(self._stock[kind] for kind in needed)

    def _collect(self, node: Node, keep: float) -> None:
        words = node.words()
        plain = len(words) <= _LONGEST and all(word.text[0].isalnum() for word in words if word.label != ".")
        if plain and self._random.random() < keep:
            for kind, part in _kinds(node, len(words)):
                self._stock[kind].append(part)
        for part in node.children:
            if part.children:
                self._collect(part, keep)

    def _any(self, kind: str) -> Node:
        """The shorter of two, as short parts are what the treebanks lack."""
        stock = self._stock[kind] or self._stock["VBD"]
        return min(self._random.choices(stock, k=2), key=lambda node: len(node.words()))

    def sentence(self) -> Node:
        makers: list[Callable[[], Node]] = [self._clauses, self._clauses, self._reported, self._subordinated]
        makers += [self._clause] * 5 + [self._with_participle, self._with_list]
        return self._random.choice(makers)()

    def _clause(self, plain: float = 0.15) -> Node:
        subject, predicate = self._any("noun clause").children
        tag, choice = _finite_tag(predicate), self._random.random()
        if choice < plain:
            return self._any("clause")
        if choice < plain + (1 - plain) * 0.35:
            others = [self._any(tag if self._random.random() < 0.7 else "VBD") for _ in range(self._more())]
            return Node("S", [subject, Node("VP", self._joined([predicate, *others], 0.25))])
        if (
            self._random.random() < 0.3
            and len(predicate.children) == 2
            and predicate.children[1].label == "NP"
        ):
            verb, thing = predicate.children
            return Node("S", [subject, Node("VP", [verb, self._with_aside(thing, "VBD")])])
        return Node("S", [self._with_aside(subject, tag), _COMMA, predicate])

    def _with_aside(self, head: Node, tag: str) -> Node:
        choice, bare = self._random.random(), Node("NP", head.children)
        pronoun = self._random.choice([_word("which", "WDT"), _word("who", "WP")])
        if choice < 0.4:
            aside = Node("SBAR", [Node("WHNP", [pronoun]), Node("S", [self._any(tag)])])
        elif choice < 0.55:
            pronoun = self._random.choice([_word("which", "WDT"), _word("that", "WDT")])
            clause = Node("S", [self._any("clause").children[0], self._any("transitive VBD")])
            aside = Node("SBAR", [Node("WHNP", [pronoun]), clause])
            if pronoun.text == "that" and head.role != "SBJ":
                return Node("NP", [bare, aside], head.role)
            aside.children[0].children = [_word("which", "WDT")]
        else:
            aside = self._any(self._random.choice(["description"] * 3 + ["VBN", "VBG"]))
        return Node("NP", [bare, _COMMA, aside], head.role)

    def _more(self) -> int:
        return 1 + (self._random.random() < 0.25)

    def _joined(self, parts: Sequence[Node], commas: float) -> list[Node]:
        joined = [each for part in parts[:-1] for each in (part, _COMMA)]
        coordinator = _word(self._random.choice(["and"] * 5 + ["but"] * (2 if len(parts) == 2 else 0)), "CC")
        return [*(joined if self._random.random() < commas else joined[:-1]), coordinator, parts[-1]]

    def _clauses(self, commas: float = 0.6) -> Node:
        parts = [self._clause(plain=0.85) for _ in range(1 + self._more())]
        if len(parts) == 2 and commas > 0.5 and self._random.random() < 0.2:
            return Node("S", [parts[0], self._random.choice([_word(";", ":"), _COMMA]), parts[1]])
        return Node("S", self._joined(parts, commas))

    def _reported(self) -> Node:
        that = [_word("that", "IN")] * (self._random.random() < 0.7)
        complement = Node("SBAR", [*that, self._clauses(commas=0.1)])
        subject = self._any("noun clause").children[0]
        start = [self._with_aside(subject, "VBD"), _COMMA] if self._random.random() < 0.2 else [subject]
        return Node("S", [*start, Node("VP", [_word(self._random.choice(_REPORTING), "VBD"), complement])])

    def _subordinated(self) -> Node:
        word = self._random.choice(_SUBORDINATORS)
        opener = Node("WHADVP", [_word(word, "WRB")]) if word == "when" else _word(word, "IN")
        role = "TMP" if word in ("when", "after") else "PRP" if word == "because" else "ADV"
        adverbial, main = Node("SBAR", [opener, self._clause(plain=0.9)], role), self._any("clause")
        if self._random.random() < 0.5:
            return Node("S", [adverbial, _COMMA, *main.children])
        return self._extended(main, [*[_COMMA] * (self._random.random() < 0.5), adverbial])

    def _with_participle(self) -> Node:
        main = self._clause(plain=0.8)
        if self._random.random() < 0.6:
            phrase = self._any(self._random.choice(["VBN", "VBN", "VBG"]))
            return Node("S", [Node("S", [phrase], "ADV"), _COMMA, *main.children])
        return self._extended(self._any("clause"), [_COMMA, Node("S", [self._any("VBG")], "ADV")])

    def _with_list(self) -> Node:
        members = [self._any(self._random.choice(["object", "object", "description"])) for _ in range(3)]
        things = Node("NP", self._joined(members, 0.6))
        parts = [things if each.label == _GAP else each for each in self._any("transitive VBD").children]
        return Node("S", [self._any("clause").children[0], Node("VP", parts)])

    @staticmethod
    def _extended(clause: Node, parts: Sequence[Node]) -> Node:
        def extend(phrase: Node) -> Node:
            *before, last = phrase.children
            return Node("VP", [*before, extend(last)] if last.label == "VP" else [*before, last, *parts])

        return Node("S", [clause.children[0], extend(clause.children[1])])


def _kinds(node: Node, size: int) -> Iterator[tuple[str, Node]]:
    """The kinds of part that a phrase can serve as."""
    parts = [each for each in node.children if each.label != "."]
    first = node.words()[0]
    if node.label == "S" and [(each.label, each.role) for each in parts] == [("NP", "SBJ"), ("VP", "")]:
        subject, predicate = parts
        if predicate.children[0].label in ("VBD", "VBZ", "VBP", "MD"):
            yield "clause", Node("S", parts)
            yield _finite_tag(predicate), predicate
            if subject.children[-1].label.startswith("NN"):
                yield "noun clause", Node("S", parts)
    elif node.label == "VP" and first is parts[0] and len(parts) > 1:
        if first.label in ("VBN", "VBG") and parts[1].label == ("PP" if first.label == "VBN" else "NP"):
            yield first.label, Node("VP", parts)
        if first.label == "VBD" and (parts[1].label, parts[1].role) == ("NP", ""):
            yield "transitive VBD", Node("VP", [first, Node(_GAP), *parts[2:]])
    elif node.label == "NP" and node.role in ("", "PRD") and node.words()[-1].label.startswith("NN"):
        if node.role == "PRD" and first.text in ("a", "an", "the"):
            yield "description", Node("NP", parts)
        elif size <= 4:
            yield "object", Node("NP", parts)
