"""The functions that give a new sentence its finite verb."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from obpipe import verbs
from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.site import Site
from obpipe.rewriting.timing import is_past
from obpipe.rewriting.words import (
    Decline,
    Word,
    child,
    first_word,
    last_word,
    lowered,
    with_children,
    word_set,
    words_of,
)
from obpipe.shipped import word_list
from obpipe.tree import Node

_OTHER_TIMES = word_set("ago coming future last next tomorrow yesterday") | word_list("weekdays")


def be(site: Site) -> list[Node]:
    """ "Is" or "was", for the event that the matched clause tells of."""
    # "Put" and "set" are in the present tense if the rest of the sentence is.
    is_plain = any(
        verb.lower in ("lay", verbs.lemma(verb.lower)) for verb in clauses.verbs_of(site.clause)[:1]
    )
    is_present = is_plain and any(
        word.label in ("VBZ", "VBP") or word.lower in ("can", "ca", "will") for word in site.words
    )
    return [_be(site, past=site.tense == "past" and not is_present, plural=False)]


def were(site: Site, subject: Node) -> list[Node]:
    """ "Was" or "were", to suit a subject."""
    return [_be(site, past=True, plural=_is_plural(site, subject))]


def does(site: Site, verb: Node, subject: Node) -> Sequence[Node]:
    """A verb, given in its -ing form, in the tense and mood of the matched clause."""
    return done(site, Node("VP", [site.word(verb.text, "VBG")]), subject)[0].children


def copula(site: Site, head: Node, description: Node) -> list[Node]:
    """The form of "be" that joins a noun phrase to what describes it."""
    if nouns.head_of(head).lower in ("i", "me"):
        raise Decline("the speaker cannot be described in a sentence apart")
    # A title such as "The Happy Artists" names one work.
    is_work = nouns.kind_of(head) == "name" and first_word(head).token > last_word(description).token >= 0
    plural = nouns.is_plural(description) if is_work else _is_plural(site, head)
    return [_be(site, past=is_past(site, head, description), plural=plural)]


def _is_plural(site: Site, phrase: Node) -> bool:
    """The verb of a subject shows its number better than its last noun does, as in "Scabies is ..."."""
    subject, chain, head = (
        clauses.subject_of(site.clause),
        clauses.verbs_of(site.clause),
        nouns.head_of(phrase),
    )
    is_subject = subject and chain and nouns.head_of(subject) is head
    shown = clauses.takes_plural(chain[0]) if is_subject else None
    if shown and head.lower.endswith("s") and not nouns.is_person(phrase):
        return True
    return nouns.is_plural(phrase) and shown is not False


def _be(site: Site, *, past: bool, plural: bool) -> Word:
    if past:
        return site.word("were" if plural else "was", "VBD")
    return site.word("are", "VBP") if plural else site.word("is", "VBZ")


def stated(site: Site, phrase: Node, subject: Node) -> list[Node]:
    """A participial phrase as a predicate that is no event: "was carrying", "contained"."""
    verb, past = clauses.verbs_of(phrase)[0], is_past(site, subject, phrase)
    # Before the subject, a participle tells what came first, and so is not still going on.
    chain = clauses.verbs_of(site.clause)
    is_timeless = not past and not (
        len(chain) > 1 and not clauses.is_passive(site.clause) and chain[0].label != "MD"
    )
    is_simple = is_timeless or site.path[-1].label == "S" or clauses.is_stative(verbs.lemma(verb.lower))
    if verb.label == "VBG" and is_simple:
        _check_alone(phrase)
        return _finite(site, phrase, subject, past=past)
    members = [each for each in phrase.children if each.label == "VP"] if child(phrase, "CC") else []
    is_current = past and members and not {"currently", "now"}.isdisjoint(lowered(phrase))
    if is_current or (not past and any(is_past(site, subject, each) for each in members)):
        raise Decline("the participles differ in tense")
    if nouns.head_of(subject).lower == "i":
        return [Node("VP", [site.word("was" if past else "am", "VBD" if past else "VBP"), phrase])]
    return [Node("VP", [_be(site, past=past, plural=_is_plural(site, subject)), phrase])]


def done(site: Site, phrase: Node, subject: Node) -> list[Node]:
    """An -ing phrase as the predicate of an event, in the tense and mood of the matched clause."""
    chain, words = clauses.verbs_of(site.clause), words_of(phrase)
    _check_alone(phrase)
    if site.tense == "past" and any(
        word.lower == "tomorrow" or (word.lower == "next" and before.lower != "the" and nouns.is_time(after))
        for before, word, after in zip(words, words[1:], [*words[2:], words[-1]], strict=False)
    ):
        raise Decline("the participle may tell what is still to come")
    own = clauses.verbs_of(phrase)
    if own[0].lower == "having" and len(own) > 1 and site.tense != "modal":
        return _finite(site, phrase, subject, past=site.tense == "past")
    if site.tense == "modal" and own[0].lower not in ("including", "being"):
        if clauses.is_perfect(chain[1:]):
            raise Decline("the tense of the participle is unclear")
        return [Node("VP", [chain[0], _inflected(phrase, verbs.lemma, "VB")])]
    if site.tense != "past" and len(chain) > 1 and (clauses.is_perfect(chain) or chain[1].label == "VBG"):
        return _in_same_aspect(site, phrase, subject, perfect=clauses.is_perfect(chain))
    is_over = "from" in lowered(phrase) and sum(map(nouns.is_year, words)) > 1
    return _finite(site, phrase, subject, past=site.tense == "past" or is_over)


def _check_alone(phrase: Node) -> None:
    joined = {
        after
        for word, after in pairwise(words_of(phrase))
        if (word.label == "CC" or word.lower == "yet") and after.label == "VBG"
    }
    if joined - {first_word(each) for each in phrase.children if each.label == "VP"}:
        raise Decline("a further participle may be joined to this one")


def _in_same_aspect(site: Site, phrase: Node, subject: Node, *, perfect: bool) -> list[Node]:
    """After "has risen" comes "has reached", and after "is rising", "is reaching"."""
    verb, words = clauses.verbs_of(phrase)[0].lower, words_of(phrase)
    base = verbs.lemma(verb)
    is_state = base in ("include", "remain") or (clauses.is_stative(base) and base != "reach")
    is_state = is_state or (not perfect and first_word(subject).token < 0)
    if is_state or site.path[-1].label == "NP" or verb in word_list("speaking-participles"):
        return _finite(site, phrase, subject, past=False)
    is_dated = any(nouns.is_year(word) or word.lower in _OTHER_TIMES for word in words)
    is_dated = is_dated or "next" in lowered(*site.words)
    if is_dated or nouns.head_of(subject).lower == "i" or child(phrase, "CC"):
        raise Decline("the tense of the participle is unclear")
    if perfect and child(clauses.lowest_verb_phrase(site.clause), "NP") and first_word(subject).token >= 0:
        raise Decline("the participle may tell what the object is to do")
    plural = _is_plural(site, subject)
    if not perfect:
        return [Node("VP", [_be(site, past=False, plural=plural), phrase])]
    have = site.word("have", "VBP") if plural else site.word("has", "VBZ")
    return [Node("VP", [have, _inflected(phrase, verbs.past_participle, "VBN")])]


def _finite(site: Site, phrase: Node, subject: Node, *, past: bool) -> list[Node]:
    is_speaker = nouns.head_of(subject).lower == "i"
    if is_speaker and clauses.verbs_of(phrase)[0].lower == "being":
        raise Decline("the verb has no form that agrees")
    plural = _is_plural(site, subject) or is_speaker
    form = partial(verbs.past_tense if past else verbs.present_tense, plural=plural)
    return [_inflected(phrase, form, "VBD" if past else "VBP" if plural else "VBZ")]


def _inflected(phrase: Node, form: Callable[[str], str], tag: str) -> Node:
    """The verb phrase with another form for its participle, or for that of each conjunct."""
    parts = list(phrase.children)
    own = [each for each in parts if isinstance(each, Word) and each.label.startswith("VB")]
    changing: Sequence[Node] = own or [each for each in parts if each.label == "VP"]
    if (
        not changing
        or "not" in lowered(parts[0])
        or any(not each.lower.endswith("ing") or not verbs.lemma(each.lower) for each in own)
    ):
        raise Decline("the participle is unclear")
    for each in changing:
        new = each.inflect(form(each.lower), tag) if isinstance(each, Word) else _inflected(each, form, tag)
        parts[parts.index(each)] = new
    return with_children(phrase, parts)
