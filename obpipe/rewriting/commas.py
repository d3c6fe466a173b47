"""Take away the comma or dash that closed an aside, once the aside has left."""

from obpipe.rewriting import nouns
from obpipe.rewriting.clauses import CLAUSES
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import child, first_word, with_children
from obpipe.tree import Node

_SET_OFF = frozenset({"including", "such", "with", "like", "according", "despite", "along", "as", "not"})


def without_closing_mark(site: Site, opening: str) -> list[Node]:
    """The path to a noun phrase, without the comma or dash that only closed the aside now leaving it."""
    path = site.path
    depth = next((n for n in range(len(path) - 2, -1, -1) if path[n].children[-1] is not path[n + 1]), None)
    if depth is None:
        return path
    parent = path[depth]
    place = parent.children.index(path[depth + 1]) + 1
    mark, rest = parent.children[place], parent.children[place + 1 :]
    closes_outer = any(
        nouns.has_aside(each) and each.children[1].text == mark.text for each in path[depth + 1 : -1]
    )
    opens_next = (
        parent.label == "NP" and len(rest) == 1 and rest[0].label == "PP" and site.is_closed_off(rest[0])
    )
    if (
        closes_outer
        or (opens_next and parent.role == "SBJ")
        or mark.text != opening
        or not rest
        or (mark.text == "," and _is_still_needed(parent, place))
    ):
        return path
    parent = with_children(parent, [*parent.children[:place], *rest])
    rebuilt = [parent, *path[depth + 1 :]]
    for above, old in zip(path[:depth][::-1], path[1 : depth + 1][::-1], strict=True):
        rebuilt.insert(
            0, with_children(above, [rebuilt[0] if each is old else each for each in above.children])
        )
    return rebuilt


def _is_still_needed(parent: Node, place: int) -> bool:
    before, after = parent.children[place - 1], parent.children[place + 1]
    if before.role == "SBJ":
        is_set_off = after.label != "VP" and any(
            each.text == "," for each in parent.children[place + 2 : place + 3]
        )
        is_apart = after.label in ("PRN", "S", "SBAR", "PP", "ADJP") and child(parent, "VP") is not None
        return is_set_off or is_apart
    if nouns.has_aside(parent) or after.label in ("NP", "ADJP"):
        return True
    if after.label == "CC":
        return parent.label in CLAUSES or sum(each.text == "," for each in parent.children) > 1
    opening = first_word(after).lower
    if parent.label in CLAUSES:
        continues = after.label == "PP" or opening in ("because", "after", "before", "to")
        return before.label != "VP" or not continues or opening in _SET_OFF
    if parent.label == "VP" and before.label != "VP":
        return opening in _SET_OFF or opening.endswith("ing") or opening.startswith("wh")
    return after.label not in ("PP", "POS") or opening in _SET_OFF
