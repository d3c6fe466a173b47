"""The marks that start and end direct speech, and the clauses that name a speaker."""

from obpipe.shipped import word_list
from obpipe.signs._categories import CLAUSES, NOUN_PHRASES, VERBS, category
from obpipe.signs._sentence import Junction, edge_word, parts
from obpipe.tree import Node


def speech_tag(junction: Junction) -> str | None:
    """SSCM or ESCM, if a quotation starts or ends at a mark and is more than a quoted phrase."""
    labels = [word.label for word in junction.between]
    opens, closes = "``" in labels, "''" in labels
    if opens and not closes and _introduces_speech(junction):
        return "SSCM"
    return "ESCM" if closes and not opens and _precedes_speaker(junction) else None


def _introduces_speech(junction: Junction) -> bool:
    parent, left, right = junction.parent, junction.before, junction.after
    if any(word.text == ":" for word in junction.between):
        return True
    if parent.label in NOUN_PHRASES:
        return right.label in CLAUSES
    return (
        parent.label in ("VP", "SINV")
        or left.label in ("PRN", "VP", *CLAUSES)
        or right.label in CLAUSES
        or edge_word(left, -1).label in VERBS
    )


def _precedes_speaker(junction: Junction) -> bool:
    parent, left, right = junction.parent, junction.before, junction.after
    if right.label in ("PRN", "SINV") or (right.label == "S" and parent.label not in NOUN_PHRASES | {"VP"}):
        return category(right) == "EV"
    if parent.label not in CLAUSES | {"FRAG"}:
        return False
    is_adjunct = left.label in ("PP", "SBAR") or (left.label == "S" and category(left) == "MV")
    if is_adjunct and any(word.label == "``" for word in left.words()):
        # The quotation starts inside the adjunct, so it is not what the speaker says.
        return False
    is_inverted = right.label == "VP" and edge_word(right, 0).label in ("VBD", "VBZ") and left.label != "NP"
    return right.label == "NP" or right.label in VERBS or is_inverted or parent.label == "SINV"


def reports(clause: Node) -> bool:
    """Whether a clause is like "he said" or "said the judge", and so has what precedes it as complement."""
    while len(inner := parts(clause)) == 1:
        clause = inner[0]
    labels = [part.label for part in inner]
    if labels == ["VP", "NP"]:
        return clause.label == "SINV"
    verb = edge_word(clause, -1).text
    stems = {verb, verb.removesuffix("s"), verb.removesuffix("d"), verb.removesuffix("ed")}
    return labels == ["NP", "VP"] and (
        verb in word_list("speech-tags") or not stems.isdisjoint(word_list("reporting-verbs"))
    )
