"""Picking the content of a file by XPath."""

from copy import deepcopy

from lxml import etree

from obpipe.errors import InputError, UsageError
from obpipe.formats.inline.vocabulary import NAMESPACES
from obpipe.formats.xml_parsing import Element, local_name


def picked(root: Element, xpath: str, name: str) -> list[bool]:
    """For each element, in document order, whether the expression selects it.

    XPath 1.0 cannot name an element of a default namespace without a prefix, which is seldom what its
    user meant. An expression that selects nothing is therefore tried again on the local names.
    """
    declared = {prefix: uri for _, (prefix, uri) in etree.iterwalk(root, events=("start-ns",)) if prefix}
    prefixes = NAMESPACES | declared
    found = _selected(root, xpath, prefixes)
    if not any(found):
        found = _selected(_with_local_names(root), xpath, prefixes)
    if not any(found):
        raise InputError(f"{name}: the content XPath {xpath!r} selects no element")
    return found


def _selected(root: Element, xpath: str, prefixes: dict[str, str]) -> list[bool]:
    try:
        result = root.xpath(xpath, namespaces=prefixes)
    except (etree.XPathError, ValueError) as error:
        raise UsageError(f"the content XPath {xpath!r} is not valid: {error}") from error
    if not isinstance(result, list) or not all(map(etree.iselement, result)):
        raise UsageError(f"the content XPath {xpath!r} must select elements, as //body//p does")
    chosen = set(result)
    return [element in chosen for element in root.iter(etree.Element)]


def _with_local_names(root: Element) -> Element:
    copy = deepcopy(root)
    for element in copy.iter(etree.Element):
        element.tag = local_name(element)
    return copy
