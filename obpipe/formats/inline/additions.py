"""Our layers as markup. Sentences and signs take the form that the file's own vocabulary allows."""

from obpipe.annotations import Annotation
from obpipe.document import Document
from obpipe.formats.inline.nesting import Tree
from obpipe.formats.inline.vocabulary import Template, Vocabulary
from obpipe.markup import local_type


def layers_to_write(doc: Document, wrapped: bool) -> list[str]:
    """Layers that no stage made only repeat a marked-up file's own elements."""
    return [name for name, layer in doc.layers.items() if len(layer) and (wrapped or layer.maker)]


def in_vocabulary(
    doc: Document, layer: str, vocabulary: Vocabulary, root: Annotation, markup: list[Annotation]
) -> list[Annotation] | None:
    """The elements for a layer, or ``None`` if the file has such elements already."""
    template = vocabulary.templates[layer]
    if any(_fits(each, template) for each in markup):
        return None
    prefix = "" if vocabulary.name == "generic" else root.type.removesuffix(local_type(root))
    tree = Tree(sorted((each for each in markup if each.start < each.end), key=lambda a: (a.start, -a.end)))
    elements = []
    for number, each in enumerate(doc.select(layer), 1):
        tag = each.features.pop("tag", "")
        attributes = {name: form.format(number=number, tag=tag) for name, form in template.attributes.items()}
        if not doc.layers[layer].maker:
            attributes |= {name: str(value) for name, value in each.features.items()}
        elements.append(
            Annotation(prefix + template.element, *_widened(each, tree, doc.text), attributes, number)
        )
    return elements


def _fits(element: Annotation, template: Template) -> bool:
    return local_type(element) == template.element and all(
        str(element.features.get(name, "")).startswith(form.partition("{")[0])
        for name, form in template.attributes.items()
    )


def _widened(span: Annotation, tree: Tree, text: str) -> tuple[int, int]:
    """Take in the white space at the edge of an element, rather than cross that element."""
    starts = [first for first, stop in tree.around(span.start) if stop < span.end]
    ends = [stop for first, stop in tree.around(span.end) if first > span.start]
    start = min((first for first in starts if text[first : span.start].isspace()), default=span.start)
    return start, max((stop for stop in ends if text[span.end : stop].isspace()), default=span.end)
