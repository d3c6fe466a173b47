"""Put a noun phrase back where a relative clause lacks it."""

from collections.abc import Iterator

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, Word, child, last_word, lowered, with_children, word_set, words_of
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma

_NAMING = word_set("brand call consider deem dub find label make name term title")
_GIVING = word_set("bring buy give hand leave lend offer promise sell send show teach")


def fill(site: Site, clause: Node, filler: Node) -> list[Node]:
    """ "Ada restored last year" with "the kiln" after "restored"."""
    if receiver := _receiver(clause, filler):
        return [_inserted(clause, receiver, filler)]
    candidates = list(_open_places(clause))
    if site.source.gaps is not None:
        found = [word for word in words_of(clause) if word.token in site.source.gaps]
        plain = [
            word
            for word in candidates
            if not any(
                lemma(word.lower) in word_list(name) for name in ("objectless-verbs", "reporting-verbs")
            )
        ]
        candidates = [word for word in found if word in candidates] if found else plain
        candidates = [word for word in candidates if lemma(word.lower) not in word_list("intransitive-verbs")]
    lacks_subject = any(
        each.label in ("VBD", "VBZ", "VBP") and each not in clauses.verbs_of(clause) for each in candidates
    )
    if len(candidates) != 1 or lacks_subject:
        raise Decline("it is unclear where the noun phrase belongs in the relative clause")
    return [_inserted(clause, candidates[0], filler)]


def _receiver(clause: Node, filler: Node) -> Word | None:
    """The pronoun in "her mother had given her", after which the gift belongs."""
    phrase = clauses.lowest_verb_phrase(clause)
    if clauses.own_verb(phrase) not in _GIVING or len(phrase.children) < 2 or not nouns.is_thing(filler):
        return None
    receiver, *rest = phrase.children[1:]
    is_person = lowered(receiver) in (["me"], ["you"], ["him"], ["her"], ["us"], ["them"])
    is_whole = any(each.label != "PP" and each.role != "TMP" for each in rest)
    return last_word(receiver) if is_person and not is_whole else None


def _open_places(phrase: Node) -> Iterator[Word]:
    """The verbs and prepositions that lack an object, other than those in clauses that must be whole."""
    parts = phrase.children
    if child(phrase, "CC") and phrase.label in ("VP", "S"):
        raise Decline("the noun phrase may be missing from more than one part of the relative clause")
    objects = [each for each in parts if each.label == "NP" and each.role != "TMP"]
    if phrase.label == "PP" and len(parts) == 1 and isinstance(parts[0], Word):
        yield parts[0]
    elif phrase.label == "VP" and not child(phrase, "VP"):
        verb, word = clauses.own_verb(phrase), next((each for each in parts if isinstance(each, Word)), None)
        stranded = any(each.label == "PP" and len(each.children) == 1 for each in parts)
        takes_clause = verb in word_list("control-verbs") | word_list("reporting-verbs") and (
            child(phrase, "S") or child(phrase, "SBAR")
        )
        if word and verb and not stranded and (verb in _NAMING or not (objects or takes_clause)):
            yield word
    for each in parts:
        if each.label in ("VP", "PP", "S", "ADJP") and each.role not in ("ADV", "PRP"):
            yield from _open_places(each)
        elif each.label == "SBAR" and not each.role and each.children[0].label == "S":
            if not clauses.subject_of(each.children[0]):
                raise Decline("the noun phrase may be the subject of an inner clause")
            yield from _open_places(each.children[0])


def _inserted(node: Node, after: Word, filler: Node) -> Node:
    if not node.children:
        return node
    parts = [_inserted(each, after, filler) for each in node.children]
    if after in parts:
        parts.insert(parts.index(after) + 1, filler)
    return with_children(node, parts)
