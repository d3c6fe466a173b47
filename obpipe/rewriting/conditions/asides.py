"""Which noun phrase an aside belongs to, and where it ends."""

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.clauses import FINITE_TAGS, verbs_of
from obpipe.rewriting.mentions import defined_subject
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    DASHES,
    Decline,
    Word,
    child,
    first_word,
    last_word,
    lowered,
    right_edge,
    word_set,
    words_of,
)
from obpipe.shipped import word_list
from obpipe.tree import Node

RELATIVE_PRONOUNS = word_set("who whom whose which")


def unshared(site: Site) -> None:
    """The aside belongs to this noun phrase alone, and is not one of a chain."""
    phrase, parent = site.path[-1], site.path[-2]
    following = [word.lower for word in site.words_after(phrase)[:3] if word.label not in (",", ":", "CC")]
    if following and following[0] in RELATIVE_PRONOUNS and not nouns.has_aside(parent):
        raise Decline("another relative clause follows")
    ends_list = parent.label == "NP" and child(parent, "CC") and parent.children[-1] is phrase
    joined = phrase.role != "SBJ" and nouns.is_coordinated(phrase) and nouns.is_plural(phrase)
    if joined or "or" in lowered(nouns.base_of(phrase)) or (ends_list and nouns.is_plural(phrase)):
        raise Decline("the aside may describe one of the joined noun phrases or all")
    if _has_nearer_noun(site) and not (
        site.trigger.lower != "which" and defined_subject(phrase.children[0], site)
    ):
        site.doubt("the aside may describe the nearer noun")
    check_number(site)
    _check_chain(site)
    _check_end(site)


def check_number(site: Site) -> None:
    """In "Ann Lee, a chemist, and colleagues say", the aside has swallowed a part of the subject."""
    phrase, verbs = site.path[-1], verbs_of(site.clause)
    is_one = nouns.is_person(phrase) and not nouns.is_plural(phrase)
    disagrees = phrase.role == "SBJ" and verbs and clauses.takes_plural(verbs[0]) and is_one
    if disagrees or (lowered(phrase)[-1] in ("colleagues", "team") and "and" in lowered(phrase)[-3:]):
        raise Decline("the aside may hold a further subject")


def _check_chain(site: Site) -> None:
    """Beside another aside, or deep in a noun phrase, it may be meant for another noun."""
    phrase, parent = site.path[-1], site.path[-2]
    head, aside = phrase.children[0], phrase.children[-1]
    is_followed = nouns.has_aside(parent) and parent.children[0] is phrase
    earlier = head.children[-1] if nouns.has_aside(head) else aside if is_followed else None
    has_noun = earlier and (child(earlier, "CC") or any(each.label == "PP" for each in right_edge(earlier)))
    is_of_person = site.trigger.lower == "who" and nouns.is_person(head) and nouns.has_aside(head)
    if is_of_person and last_word(head).lower in word_list("institutions"):
        has_noun = False
    if has_noun and not (aside.label == "VP" and defined_subject(nouns.without_asides(head), site)):
        site.doubt("the aside may describe the nearer noun")
    if _ends_larger_name(site) or (aside.label in ("SBAR", "VP", "S") and _has_outer_rival(site)):
        raise Decline("the aside may describe the larger noun phrase")
    is_suffix = head.children[-1:] == [first_word(head)] and (
        first_word(head).text.isupper() or first_word(head).lower in ("jr.", "sr.")
    )
    if is_suffix and site.word_before(head).text == "," and phrase.role != "SBJ":
        raise Decline("the letters may belong to the name before them")
    is_gloss = aside.label == "PRN" or (aside.label == "VP" and clauses.main_verb(aside) in ("know", "call"))
    if is_gloss and site.ends_larger_noun_phrase and parent.label != "NP" and nouns.kind_of(head) != "name":
        raise Decline("the aside may describe the larger noun phrase")


def _has_outer_rival(site: Site) -> bool:
    """In "a loss of the hormone, which comes with age", the clause fits the outer noun as well."""
    phrase = site.path[-1]
    if len(site.path) < 3 or (site.path[-2].label, site.path[-3].label) != ("PP", "NP"):
        return False
    outer = site.path[-3]
    is_employer = first_word(site.path[-2]).lower in ("at", "from") and not nouns.is_person(phrase)
    if site.trigger.lower == "who" and is_employer and nouns.is_person(outer):
        return True
    if site.trigger.lower == "who" and not (nouns.has_aside(phrase) and nouns.is_person(outer)):
        return False
    is_told_apart = clauses.has_other_number(phrase.children[-1], plural=nouns.is_plural(outer))
    is_alike = nouns.is_person(outer) == nouns.is_person(phrase)
    return is_alike and not is_told_apart and not nouns.is_partitive(outer)


def _ends_larger_name(site: Site) -> bool:
    """As "Beamreach" does in "Ann Lee of Beamreach, who ..."."""
    head, aside = site.path[-1].children[0], site.path[-1].children[-1]
    if nouns.is_person(head):
        return False
    if site.path[-2].label != "PP" or site.path[-3].label != "NP":
        link = site.word_before(head)
        is_located = link.lower in ("in", "of") and nouns.is_name(site.word_before(link))
        return is_located and nouns.kind_of(head) == "name" and aside.label == "NP" and not _is_place(aside)
    is_in_name = nouns.kind_of(site.path[-3]) == "name" and nouns.kind_of(head) == "name"
    if site.trigger.lower == "who":
        return is_in_name or first_word(site.path[-2]).lower in ("from", "in")
    return is_in_name and aside.label != "PRN"


def _is_place(description: Node) -> bool:
    return nouns.head_of(description).lower in (
        "capital",
        "city",
        "country",
        "island",
        "suburb",
        "town",
        "village",
    )


def _check_end(site: Site) -> None:
    phrase = site.path[-1]
    aside, following = phrase.children[-1], site.words_after(phrase)
    if aside.label != "PRN" and ";" in lowered(aside):
        raise Decline("the aside may end at a semicolon inside it")
    if is_elliptical(aside):
        raise Decline("the aside leaves its verb unsaid")
    if any(each.role == "SBJ" for each in site.path) or aside.label == "PRN":
        return
    if not following and may_end_early(aside):
        site.doubt("the aside may end at a comma inside it")
    is_in_list = clauses.main_verb(site.clause) in ("contain", "include") and not following
    if is_in_list and {",", "and"} <= {*lowered(aside)}:
        raise Decline("the aside may end at a comma inside it")
    rest = [word for word in following[:3] if word.text != ","]
    if not rest:
        return
    link = rest[0]
    goes_on = (
        link.text == "("
        or link.lower in ("however", "as")
        or (link.text in DASHES and link.text != phrase.children[-2].text)
    )
    is_joined = link.label == "CC" and aside.label == "SBAR" and rest[-1].label not in FINITE_TAGS
    if goes_on or is_joined or link.label in FINITE_TAGS:
        raise Decline("what follows the aside may be part of it")


def _has_nearer_noun(site: Site) -> bool:
    """In "the risk of dementia, which ...", nothing but sense says which noun is meant."""
    head, aside = nouns.without_asides(site.path[-1].children[0]), site.path[-1].children[-1]
    nearer = [each for each in right_edge(head)[1:] if each.label == "NP" and each is not nouns.base_of(head)]
    if nearer and aside.label == "SBAR" and nouns.head_of(head).lower in ("form", "kind", "type"):
        return site.path[-1].children[1].text == ","
    if not nearer or nouns.is_partitive(head) or nouns.head_of(head) is nouns.head_of(nearer[-1]):
        return False
    if any(
        each.label == "VP" and clauses.own_verb(each) in ("call", "name", "know") for each in right_edge(head)
    ):
        return False
    if (
        nouns.is_listed(nouns.head_of(head), "group-nouns")
        and len(nearer) == 1
        and nouns.kind_of(nearer[0]) == "bare"
    ):
        # What a herd of goats does, the goats do.
        return not nouns.is_plural(nearer[0])
    is_personal = site.trigger.lower in ("who", "whom") or (aside.label == "NP" and nouns.is_person(aside))
    is_personal = is_personal or _names_speaker(site, nearer[-1])
    if (
        aside.label == "SBAR"
        and nouns.head_of(head).lower.startswith("spokes")
        and "name" not in lowered(aside)
    ):
        return True
    if (
        is_personal
        and not nouns.is_person(nearer[-1])
        and (nouns.is_person(head) or nouns.kind_of(head) == "name")
    ):
        return False
    told_apart = clauses.has_other_number(aside, plural=nouns.is_plural(nearer[-1]))
    if first_word(aside).lower == "including" and nouns.is_person(head) and nouns.is_plural(head):
        told_apart = not any(
            nouns.is_plural(each) or nouns.is_listed(nouns.head_of(each), "group-nouns") for each in nearer
        )
    is_one_name = (
        nouns.is_name(nouns.head_of(head))
        and nouns.is_name(last_word(head))
        and "," not in lowered(site.path[-1].children[0])
    )
    return not (told_apart or is_one_name or first_word(aside).text.isdecimal() or nouns.is_time(nearer[-1]))


def _names_speaker(site: Site, nearer: Node) -> bool:
    """In "the head of the agency, Olli Aho, said", the name cannot be that of a place."""
    phrase, aside = site.path[-1], site.path[-1].children[-1]
    is_body = not nouns.is_name(last_word(nearer)) or last_word(nearer).lower in word_list("institutions")
    is_full_name = 1 < len(aside.children) < 4 and all(map(nouns.is_name, aside.children))
    return (
        phrase.role == "SBJ"
        and is_body
        and is_full_name
        and clauses.is_saying(clauses.main_verb(site.clause))
    )


def is_elliptical(aside: Node) -> bool:
    """As "who did not" is."""
    return last_word(aside).lower in ("not", "n't", "n’t", "did", "does", "do")


def _is_list_of_names(words: list[Word]) -> bool:
    return "and" in lowered(*words) and all(
        nouns.is_name(word) or word.lower in (",", "and", "the") for word in words
    )


def may_end_early(aside: Node) -> bool:
    """In "a filter, called a glomerulus, and a tubule", the last part is the main clause's."""
    words = words_of(aside)
    if lowered(aside).count("-") > 3 or not {"--", "–", "—"}.isdisjoint(lowered(aside)):
        return True
    commas = [place for place, word in enumerate(words[:-2]) if word.text == ","]
    if len(commas) > 1 and _is_list_of_names(words[commas[0] :]) and not nouns.is_name(words[commas[0] - 1]):
        return True
    if not commas or (len(commas) > 1 and words[commas[0] + 1].label != "CC"):
        return False
    link, following = words[commas[0] + 1 : commas[0] + 3]
    if link.label == "CC":
        return not following.label.startswith(("VB", "MD", "RB"))
    return link.label in ("IN", "TO") and link.lower not in ("with", "although", "though", "while", "because")
