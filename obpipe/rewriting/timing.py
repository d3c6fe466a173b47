"""Whether a description without a tense of its own is to be told in the past tense."""

import re
from itertools import pairwise

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import child, first_word, length, lowered, word_set, words_of
from obpipe.shipped import word_list
from obpipe.tree import Node

_DONE_ONCE = word_set(
    "adopted appointed born built completed composed constructed created designed developed directed",
    "discovered educated elected established formed founded introduced invented launched opened produced",
    "painted planted published raised rebuilt recorded released restored signed written",
)
_LASTING_KINDS = word_set("benchmark capital database index measure mission subsidiary unit")
_RECURRING = word_set("formed produced released")
_YEARS = re.compile(r"[12]\d{3}s?")
_LASTING = word_set(
    "abbreviated based called headquartered known located owned pronounced situated spelled spelt"
)
_NEWS_VERBS = word_set("add announce call confirm explain insist say state tell urge warn")
_NEWS_DAYS = word_set("today yesterday") | word_list("weekdays")
_FORMER = word_set("ago earlier formerly initially late once originally previously then")
_DEATH = word_set("buried dead death died killed murdered")
_ONGOING = word_set(
    "accompanied backed chaired coached controlled edited employed followed funded governed headed held",
    "helped hosted led loved managed operated overseen owned played presented represented ruled run",
    "supported taught used worn",
)
_MOURNING = word_set("body death funeral killing manslaughter memory murder tribute tributes")


def is_past(site: Site, head: Node, description: Node) -> bool:
    if not _FORMER.isdisjoint(lowered(description)[:3]) or "died" in lowered(*clauses.verbs_of(site.clause)):
        return True
    if description.label == "NP" and any(word.label == "VBZ" for word in words_of(description)):
        return False
    verbs = clauses.verbs_of(description)
    return _was_done(site, head, description, verbs[0].lower) if verbs else _was_so(site, head, description)


def is_dated(phrase: Node) -> bool:
    """Whether it names a year or a time gone by."""
    words = words_of(phrase)
    return any(_YEARS.fullmatch(word.text) or word.lower in ("ago", "yesterday") for word in words) or any(
        word.lower == "last" and nouns.is_time(after) for word, after in pairwise(words)
    )


def is_accomplished(participle: Node) -> bool:
    """Whether a past participle tells what was done, and not what may be, as "eaten raw" does."""
    verb, words = clauses.verbs_of(participle)[0].lower, words_of(participle)
    is_particular = is_dated(participle) or any(map(nouns.is_name, words)) or _is_deed(participle, verb)
    is_settled = verb in _DONE_ONCE | _LASTING | _ONGOING or verb in ("described", "inspired", "made", "set")
    return is_particular or (is_settled and verb not in ("held", "used", "worn"))


def _is_deed(participle: Node, verb: str) -> bool:
    """As in "planted by my grandfather": a particular person did it, and does not go on doing it."""
    agents = [
        each.children[-1] for each in participle.children if first_word(each).lower == "by" and each.children
    ]
    is_someone = any(
        nouns.is_person(each) and nouns.kind_of(each) in ("name", "definite") and not nouns.is_plural(each)
        for each in agents
    )
    return is_someone and verb not in _ONGOING and not {"you", "your"} & {*lowered(participle)}


def _was_done(site: Site, head: Node, participle: Node, verb: str) -> bool:
    words = lowered(participle)
    dated = is_dated(participle) and "since" not in words
    is_general = site.tense == "present" and nouns.kind_of(head) == "bare" and nouns.is_plural(head)
    is_named = any(map(nouns.is_name, words_of(participle)))
    is_general = is_general or (site.tense == "present" and verb in _RECURRING and not is_named)
    is_general = is_general or (
        site.tense == "present" and words[:2] in (["composed", "of"], ["formed", "from"])
    )
    if (verb in _DONE_ONCE or _is_deed(participle, verb)) and (dated or not is_general):
        return True
    is_gone = site.tense == "past" and clauses.main_verb(site.clause) == "be" and site.path[-1].role == "PRD"
    lasts = verb in _LASTING and nouns.head_of(head).label != "PRP" and not is_gone
    return "now" not in words and not lasts and (dated or site.tense == "past")


def _was_so(site: Site, head: Node, description: Node) -> bool:
    kind, said = nouns.kind_of(head), lowered(*site.source.words)
    if not {"now", "current", "currently", "today"}.isdisjoint(lowered(description)):
        return False
    if (
        (nouns.is_person(description) or first_word(description).label == "CD")
        and not _DEATH.isdisjoint(said)
        and (clauses.is_passive(site.clause) or not clauses.is_saying(clauses.main_verb(site.clause)))
    ):
        return True
    before = (
        lowered(*site.words[: site.words.index(first_word(head))]) if first_word(head) in site.words else []
    )
    if (before[-2:-1] and before[-2] in _MOURNING) or "sadly missed" in " ".join(said):
        return True
    has_year = any(map(nouns.is_year, site.words[: site.words.index(site.trigger)]))
    # An age between commas is that at the time of writing.
    is_age = first_word(description).label == "CD" and length(description) == 1
    if site.tense != "past" or (is_age and (not has_year or "born" in said)):
        return False
    if any(word.label == "JJS" for word in words_of(description)[:2]) and any(map(nouns.is_year, site.words)):
        return True
    # In "one of the oldest cities", the kind comes after "of".
    members = child(description, "PP") if first_word(description).lower == "one" else None
    noun = nouns.head_of(members.children[-1] if members else description)
    is_lasting = nouns.is_listed(noun, "thing-nouns") or noun.lower in _LASTING_KINDS
    is_kind = kind == "bare" or (kind == "name" and is_lasting)
    if (
        description.label == "NP"
        and not nouns.is_person(members.children[-1] if members else description)
        and is_kind
    ):
        return False
    # Someone in the news is described as they are at the time of writing.
    is_news = (
        clauses.main_verb(site.clause) in _NEWS_VERBS
        or not _NEWS_DAYS.isdisjoint(said)
        or any(word.label == "VBZ" and not word.quotations for word in site.source.words)
    )
    if clauses.main_verb(site.clause) == "be" and site.path[-1].role == "SBJ" and _NEWS_DAYS.isdisjoint(said):
        return not clauses.is_passive(site.clause) or not is_news
    return has_year or not (is_news and "name" in (kind, nouns.kind_of(description)))
