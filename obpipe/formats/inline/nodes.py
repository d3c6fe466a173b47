"""Taking an XML tree apart into its character data and one annotation for each node."""

import re
from dataclasses import dataclass, field

from lxml import etree

from obpipe import limits
from obpipe.annotations import Annotation
from obpipe.formats.inline.syntax import COMMENT_OR_INSTRUCTION, DOCTYPE_DECLARATION
from obpipe.formats.xml_parsing import Element, error_at
from obpipe.markup import COMMENT, DOCTYPE, INSTRUCTION, PARENT, local_type

_XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace"
_PROLOG_ITEM = re.compile(rf"\s*(?:<\?xml\s.*?\?>\s*)?({COMMENT_OR_INSTRUCTION})?\s*", re.DOTALL)


@dataclass(slots=True, eq=False)
class Node:
    """An element. ``name`` is its local name in lower case."""

    annotation: Annotation
    name: str
    children: list["Node"] = field(default_factory=list)
    has_text: bool = False
    """Whether characters other than white space stand directly in it."""


class Markup:
    """The text of a file, and its nodes in document order, which their ids count."""

    def __init__(self, root: Element, source: str, name: str) -> None:
        self._name = name
        self._prefixes = {_XML_NAMESPACE: {"xml"}}
        self.annotations: list[Annotation] = []
        self.elements: list[Node] = []
        self._chunks: list[str] = []
        self._length = 0
        self._add_prolog(root, source)
        self._add_tree(root)
        for node in root.itersiblings():
            self._add_remark(node, None)
        self.text = "".join(self._chunks)

    def _add_prolog(self, root: Element, source: str) -> None:
        # The DOCTYPE comes from the source, since the parser is not shown all of it.
        position = 0
        for node in [*reversed([*root.itersiblings(preceding=True)]), None]:
            while item := _PROLOG_ITEM.match(source, position):
                position = item.end()
                if item[1] or not (doctype := DOCTYPE_DECLARATION.match(source, position)):
                    break
                self._add(DOCTYPE, {"text": doctype[0].replace("\r\n", "\n")})
                position = doctype.end()
            if node is not None:
                self._add_remark(node, None)

    def _add_tree(self, root: Element) -> None:
        stack: list[Node] = []
        declared: dict[str, str] = {}
        for event, item in etree.iterwalk(root, events=("start-ns", "start", "end", "comment", "pi")):
            if event == "start-ns":
                declared[f"xmlns:{item[0]}" if item[0] else "xmlns"] = item[1]
                if item[0]:
                    self._prefixes.setdefault(item[1], set()).add(item[0])
            elif event == "start":
                self._open(item, declared, stack)
                declared = {}
            elif event == "end":
                self._close(item, stack)
            elif stack:
                self._add_remark(item, stack[-1])
                self._add_text(item.tail, stack[-1])

    def _open(self, element: Element, features: dict[str, str], stack: list[Node]) -> None:
        if len(element.attrib) > limits.MAX_XML_ATTRIBUTES:
            cause = f"an element has more than the limit of {limits.MAX_XML_ATTRIBUTES:,} attributes"
            raise error_at(element, self._name, cause)
        for number, (key, value) in enumerate(element.items(), 1):
            features[self._prefixed(element, key, number) if key[0] == "{" else key] = value
        local = element.tag.rpartition("}")[2]
        annotation = self._add(f"{element.prefix}:{local}" if element.prefix else local, features)
        node = Node(annotation, local_type(annotation).lower())
        if stack:
            stack[-1].children.append(node)
        stack.append(node)
        self.elements.append(node)
        self._add_text(element.text, node)

    def _prefixed(self, element: Element, key: str, number: int) -> str:
        """An attribute's name as the file spells it. Of two prefixes for one namespace, only XPath knows."""
        namespace, _, local = key[1:].rpartition("}")
        prefixes = self._prefixes.get(namespace, ())
        return f"{min(prefixes)}:{local}" if len(prefixes) == 1 else str(element.xpath(f"name(@*[{number}])"))

    def _close(self, element: Element, stack: list[Node]) -> None:
        annotation = stack.pop().annotation
        annotation.end = self._length
        if stack:
            if annotation.start == annotation.end:
                annotation.features[PARENT] = stack[-1].annotation.id
            self._add_text(element.tail, stack[-1])

    def _add_remark(self, node: Element, parent: Node | None) -> None:
        if node.tag is etree.Comment:
            annotation = self._add(COMMENT, {"text": node.text or ""})
        else:
            annotation = self._add(INSTRUCTION, {"target": node.target, "text": node.text or ""})
        if parent:
            annotation.features[PARENT] = parent.annotation.id

    def _add(self, type_name: str, features: dict[str, str]) -> Annotation:
        self.annotations.append(
            Annotation(type_name, self._length, self._length, features, len(self.annotations))
        )
        return self.annotations[-1]

    def _add_text(self, text: str | None, node: Node) -> None:
        if text:
            self._chunks.append(text)
            self._length += len(text)
            node.has_text = node.has_text or not text.isspace()
