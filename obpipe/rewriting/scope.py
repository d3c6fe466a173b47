"""The scope guards, which every rule obeys.

A rule either rewrites a phrase in place, so that each product repeats what stands around it, or lifts
an aside into a sentence of its own. Both are sound only below certain words. The guards walk from the
root down to the match, and raise ``Decline`` at the first thing that makes the split unsound.
"""

from collections.abc import Sequence
from itertools import pairwise

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.clauses import CLAUSES, subject_of, tense_of
from obpipe.rewriting.quotations import QUOTE_MARKS
from obpipe.rewriting.reality import sets_condition, unreal_context
from obpipe.rewriting.site import Site
from obpipe.rewriting.speakers import comma_before_attribution
from obpipe.rewriting.words import (
    DASHES,
    MARKS,
    SEPARATORS,
    Decline,
    Word,
    child,
    first_word,
    lowered,
    spelling,
    word_set,
    words_of,
)
from obpipe.shipped import word_list
from obpipe.tree import Node

_DOUBTFUL_MODALS = frozenset({"would", "could", "will", "might", "may", "should", "must"})
_FOCUSING = word_set("almost better both each either just merely nearly only rather simultaneously")
_WITH_HEARER = word_set("advise answer ask assure inform promise remind say tell urge warn write")
_RARE = DASHES | {"?", ".", "respectively"}
_UNPROVEN = word_set("accuse allege charge claim deny dream imagine pretend suppose wish")


def check_sentence(site: Site) -> None:
    """What rules out any split at this trigger."""
    if any("?" in word.text and {*word.quotations} <= {*site.quotations} for word in site.source.ending):
        raise Decline("it is part of a question")
    if rare := [word for word in site.words if word.lower in _RARE]:
        _check_rare_words(site, rare)
        _check_dashes(site)
    opening = site.words[0]
    if opening.lower == "but" and lowered(*site.words[1:2]) == ["for"] and site.tense == "modal":
        raise Decline("'but for' sets a condition")
    _check_speaker(site)
    top = site.path[0].children
    if opening.lower == "that" and opening.label == "IN":
        raise Decline("the sentence starts with a that-clause")
    if len(site.path) > 1 and not (len(top) == 1 and (clauses.is_sentence(top[0]) or is_framed(top[0]))):
        raise Decline("the sentence is not a whole statement or command")


def _check_rare_words(site: Site, rare: Sequence[Word]) -> None:
    if any(word.text == "?" and word.quotations == site.quotations for word in rare):
        raise Decline("it is part of a question")
    if any(word.text == "." and site.source.text[word.start - 1] in QUOTE_MARKS for word in rare):
        raise Decline("a name starts with a full stop")
    if "respectively" in lowered(*rare):
        raise Decline("'respectively' ties its parts together")


def _check_speaker(site: Site) -> None:
    """A speaker at the end must stand outside the match, to be said in each product."""
    comma = comma_before_attribution(site.words)
    if comma and comma.token >= site.trigger.cue and site.trigger.text != ";":
        within = words_of(site.path[-1])
        is_unmarked = site.path[-1].label != "NP" and any(
            comma in node.children and not (is_framed(node) or clauses.is_attribution(node.children[-1]))
            for node in site.path[:-1]
        )
        if is_unmarked or (comma in within and within[0].quotations == site.word_before(comma).quotations):
            raise Decline("the speaker at the end may have said both parts")


def _check_dashes(site: Site) -> None:
    """Two dashes may enclose a remark, whatever the tree says."""
    dashes = [word for word in site.words if word.text in DASHES and word.text != "-"]
    if len(dashes) < 2 or site.path[-1].label == "NP":
        return
    is_enclosed = (
        len(dashes) == 2 and dashes[0].token < site.trigger.cue < dashes[1].token and site.trigger.text != ";"
    )
    if site.trigger in dashes or (is_enclosed and not {*dashes}.isdisjoint(words_of(site.path[-1]))):
        raise Decline("a remark between dashes would be cut")


def quoted_depth(site: Site) -> int:
    """Where in the path the quoted speech around the match starts: 0 if it has no speaker, or is none."""
    quotations = site.quotations
    if not quotations:
        return 0
    quoted = [word for word in site.words if quotations[-1] in word.quotations and word.text not in MARKS]
    for depth, node in enumerate(site.path):
        words = [word for word in words_of(node) if word.text not in MARKS]
        if words[0] is quoted[0] and words[-1] is quoted[-1] and (depth == 0 or node.label in CLAUSES):
            return depth
    raise Decline("only part of a clause is in quotation marks")


def check_repeatable(site: Site, path: Sequence[Node], quoted: int) -> None:
    """Require that what stands around the end of the path, said of both parts, may be said of each."""
    for depth, (parent, below) in enumerate(pairwise(path), 1):
        others = [each for each in parent.children if each is not below]
        if parent.label == "ROOT" or (parent.label == "SBAR" and lowered(*others) in ([], ["that"])):
            continue
        if parent.label in CLAUSES:
            _check_clause(site, parent, below, others)
        elif parent.label == "VP":
            _check_verb_phrase(parent, below, others, is_quoted=depth == quoted)
        elif parent.label == "SBAR":
            raise Decline(f"it lies within a clause that starts with '{first_word(parent).text}'")
        else:
            raise Decline("it lies within a phrase that cannot be repeated")


def _check_clause(site: Site, clause: Node, below: Node, others: Sequence[Node]) -> None:
    if below.label != "VP" and not (
        below.label in CLAUSES and not below.role.startswith(("ADV", "SBJ", "NOM"))
    ):
        raise Decline("it lies within a subject or an adverbial")
    if below.label != "VP" and not is_framed(clause) and any(map(clauses.is_sentence, others)):
        links = {spelling(each) for each in others if not each.children}
        is_announced = any(
            each.text in SEPARATORS - {",", ";"} for each in clause.children[: clause.children.index(below)]
        )
        if is_announced or not links or not links <= SEPARATORS | {"but"} or "which" in lowered(*others)[:3]:
            raise Decline("its clause is still joined to another")
        site.doubt("its clause is still joined to another")
    if any(each.label == "VP" or each.label in clauses.FINITE_TAGS for each in others) and not is_framed(
        clause
    ):
        raise Decline("the clause around it is unclear")
    for other in others:
        if other.role == "SBJ":
            check_subject(other, clause)
        elif other.label in ("ADVP", "RB", "CC", "VP", "DT", "CONJP"):
            _check_operators(other)


def _check_operators(*nodes: Node) -> None:
    for word in words_of(*nodes):
        if word.lower in clauses.NEGATIONS or word.lower in _FOCUSING:
            raise Decline(f"'{word.text}' covers both parts")


def _check_verb_phrase(phrase: Node, below: Node, others: Sequence[Node], *, is_quoted: bool) -> None:
    place = phrase.children.index(below)
    _check_operators(*phrase.children[:place])
    if any(each.label in ("VP", "CC") for each in others):
        raise Decline("its verb phrase is still joined to another")
    verb = clauses.own_verb(phrase)
    if below.label == "VP":
        if verb not in ("", "be", "have", "do", "get"):
            raise Decline(f"it lies under the verb '{verb}'")
        if any(each.label in ("NP", "ADJP", "S", "SBAR") for each in phrase.children[:place]):
            raise Decline("the verb phrase around it is unclear")
    elif below.label == "S" and tense_of(below) == "none" and not is_quoted:
        infinitive = first_word(below).lower == "to" and not subject_of(below) and below.role in ("", "NOM")
        if not infinitive or verb not in word_list("control-verbs"):
            raise Decline(f"it lies within a phrase that depends on '{verb}'")
    elif below.label not in ("S", "SBAR", "SINV") or below.role in ("ADV", "PRP", "TMP", "LOC", "PRD"):
        raise Decline("it lies within a phrase that cannot be repeated")
    elif not is_quoted and verb not in word_list("reporting-verbs"):
        raise Decline(f"what '{verb}' says of the whole may not hold of each part")


def check_subject(subject: Node, clause: Node) -> None:
    """Require that the subject stands for the same ones each time it is said."""
    kind = nouns.kind_of(subject)
    if kind == "quantified" or (
        kind == "counted" and tense_of(clause) != "past" and not clauses.is_episode(clause)
    ):
        raise Decline(f"the subject is quantified by '{first_word(subject).text}'")
    if any(spelling(each) in ("or", "nor") for each in subject.children):
        raise Decline("the subject gives alternatives")


def is_framed(clause: Node) -> bool:
    """Whether it is like "It rained, she said"."""
    predicate = child(clause, "VP")
    if (
        predicate is None
        or ";" in map(spelling, clause.children)
        or not any(each.label in CLAUSES and clauses.is_sentence(each) for each in clause.children)
    ):
        return False
    verb, phrase = clauses.main_verb(predicate), clauses.lowest_verb_phrase(predicate)
    has_object = clause.label == "S" and bool(clauses.direct_objects(phrase))
    return clauses.is_saying(verb) and (not has_object or verb in _WITH_HEARER)


def is_reported(site: Site) -> bool:
    """Whether the match lies in indirect speech, whose end no quotation mark shows."""
    depth = reported_depth(site.path)
    if not depth or not site.quotations:
        return depth > 0
    is_complement = site.path[depth - 1].label == "SBAR"
    return is_complement and first_word(site.path[depth - 2]).quotations == site.quotations


def reported_depth(path: Sequence[Node]) -> int:
    """Where in the path the innermost reported clause starts, or 0."""
    for depth in range(len(path) - 1, 1, -1):
        node, parent = path[depth], path[depth - 1]
        if node.label not in CLAUSES or tense_of(node) == "none":
            continue
        is_complement = parent.label == "SBAR" and (
            len(parent.children) == 1 or first_word(parent).lower == "that"
        )
        governor = path[depth - 2] if is_complement else parent
        if is_framed(parent) or (
            governor.label == "VP" and clauses.own_verb(governor) in word_list("reporting-verbs")
        ):
            return depth
    return 0


def aside_depth(site: Site, aside: Node) -> int:
    """Where in the path the clause stands whose place an aside takes, so that it keeps its speaker; or 0."""
    _check_unbound(site)
    if quoted := quoted_depth(site):
        return quoted
    modal = any(verb.lower in _DOUBTFUL_MODALS for verb in clauses.verbs_of(aside))
    if modal and any(sets_condition(node) for node in site.path):
        raise Decline("it may hold only under the condition")
    for parent, below in pairwise(site.path):
        is_content = below.label in ("SBAR", "S") or (below.label == "PP" and child(below, "S") is not None)
        verb = clauses.own_verb(parent) if parent.label == "VP" and is_content else ""
        if verb in _UNPROVEN:
            raise Decline(f"it may be only part of what someone did {verb}")
    # Without a comma, a clause is part of what the speaker said.
    parts = site.path[-1].children
    is_said = parts[-1].label in ("SBAR", "VP") and not any(each.text in MARKS for each in parts)
    if is_said and any(each.label == "PRN" and clauses.is_attribution(each) for each in site.clause.children):
        raise Decline("a speaker is named in the middle of the clause")
    return reported_depth(site.path) if modal or is_said else 0


def _check_unbound(site: Site) -> None:
    for node in site.path[:-1]:
        subject = subject_of(node) if node.label in CLAUSES else None
        if subject and first_word(subject).lower in (
            "every",
            "each",
            "no",
            "nobody",
            "everyone",
            "any",
            "anyone",
        ):
            raise Decline("it may differ for each one that the subject stands for")
        if node.label == "PRN":
            raise Decline("it lies within brackets")


def check_sentence_rule(site: Site, above_trigger: Sequence[Node]) -> None:
    """Guard a rule that matches a whole sentence, and so does not say which phrase it splits."""
    trigger, sign = site.trigger, site.source.signs.get(site.trigger.cue)
    if trigger.lower in ("or", "nor"):
        raise Decline("the parts are alternatives")
    if sign and sign.trigger.tag.startswith("C"):
        check_repeatable(site, above_trigger, quoted_depth(site))
    place = site.words.index(trigger)
    if trigger.lower == "and" and not clauses.CONDITIONS.isdisjoint(lowered(*site.words[1:place])):
        raise Decline("the second part may continue the condition")
    if trigger.lower in ("who", "which", "that") and place and site.words[place - 1].text not in MARKS:
        heads = [n for n, node in enumerate(above_trigger) if node.label == "NP"]
        path = above_trigger[: heads[-1] + 1] if heads else ()
        if not path or unreal_context(path) or nouns.kind_of(path[-1]) not in ("indefinite", "definite"):
            raise Decline("the clause may pick out a kind of thing")
