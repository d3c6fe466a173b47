"""Whether an adverbial clause or participial phrase may become a sentence."""

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.clauses import subject_of, tense_of, verbs_of
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, child, first_word, length, lowered, right_edge, words_of
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma

_THIRD_PERSON = frozenset({"he", "she", "it", "they", "his", "her", "its", "their", "him", "them"})
_FOCUSING = frozenset({"only", "just", "simply", "partly", "mainly", "merely", "even", "largely", "perhaps"})


def statement(site: Site, clause: Node) -> None:
    """It has a subject and a finite verb."""
    if not clauses.is_statement(clause) or (clause.label == "SINV" and not child(clause, "S")):
        raise Decline("one part is not a whole statement")
    if any(clauses.is_condition(each, "past") for each in site.path[-1].children):
        raise Decline("the condition may cover both parts")


def affirmed(site: Site, clause: Node) -> None:
    """It would be just as true without the adverbial: nothing in it can take the adverbial as its point."""
    statement(site, clause)
    subject, words = subject_of(clause), clauses.own_words(clause)
    if subject is None:
        raise Decline("the adverbial may belong to one of the joined clauses")
    scope.check_subject(subject, "past")
    if clauses.is_negated(*words):
        raise Decline("the negation may cover the adverbial")
    if not _FOCUSING.isdisjoint(lowered(*words)):
        raise Decline("the adverbial is the point of the sentence")
    if any(clauses.is_condition(each, tense_of(clause)) for each in clause.children):
        raise Decline("the condition may cover both parts")
    if subject and first_word(subject).lower in ("this", "that", "it") and clauses.main_verb(clause) == "be":
        if length(clauses.lowest_verb_phrase(clause)) < 3:
            raise Decline("the adverbial is the point of the sentence")


def closed(site: Site, clause: Node) -> None:
    """It does not end in another clause, to which what follows might belong instead."""
    for node in right_edge(clause)[1:]:
        if node.label == "SBAR" or (
            node.label == "S" and clauses.main_verb(clause) in word_list("intensional-verbs")
        ):
            raise Decline("what follows may belong to the inner clause")


def episode(site: Site, clause: Node) -> None:
    """It tells of one thing that happened."""
    affirmed(site, clause)
    past(site, clause)


def introduced(site: Site, earlier: Node, subject: Node) -> None:
    """No pronoun in the earlier part looks ahead to the subject."""
    if nouns.kind_of(subject) != "pronoun" and not _THIRD_PERSON.isdisjoint(lowered(earlier)):
        own = subject_of(earlier)
        if own is None or first_word(own).lower in _THIRD_PERSON:
            raise Decline("a pronoun would come before what it stands for")


def participle(site: Site, phrase: Node) -> None:
    """It starts with a true participle, which says something of a subject."""
    verbs, words = verbs_of(phrase), words_of(phrase)
    if not verbs or verbs[0].label not in ("VBG", "VBN") or not lemma(verbs[0].lower):
        raise Decline("the phrase does not start with a participle")
    if verbs[0].lower in word_list("prepositional-participles"):
        if not (verbs[0].lower == "based" and lowered(phrase)[1:2] == ["in"]):
            raise Decline(f"'{verbs[0].text}' works as a preposition")
    before = words[: words.index(verbs[0])]
    if any(word.label != "RB" for word in before) or clauses.is_negated(*before) or len(words) < 3:
        raise Decline("the phrase does not start with a participle")
    if verbs[0].label == "VBN" and lemma(verbs[0].lower) in word_list("objectless-verbs"):
        raise Decline("the participle is not passive")
    if (
        child(phrase, "CC")
        and len({verbs_of(each)[0].label for each in phrase.children if verbs_of(each)}) > 1
    ):
        raise Decline("the participles differ in kind")
    if verbs[0].lower == "having" and len(verbs) == 1 and site.tense != "past":
        raise Decline("the participle may give a condition")


def factual(site: Site, phrase: Node, subject: Node) -> None:
    """A participial phrase states a fact, and not a condition as in "Taken daily, it helps"."""
    named = nouns.kind_of(subject) == "name" or nouns.head_of(subject).lower in ("he", "she")
    dated = any(nouns.is_year(word) for word in words_of(phrase))
    lasting = next((verb.lower for verb in verbs_of(phrase)), "") in (
        "known",
        "called",
        "located",
        "situated",
        "born",
        "founded",
        "built",
    )
    is_object = site.path[-1].label == "NP" and site.path[-1].role != "SBJ"
    plain = site.tense == "present" and (named or is_object or clauses.main_verb(site.clause) == "be")
    if not (site.tense == "past" or dated or lasting or plain):
        raise Decline("the participle may give a condition")


def agent(site: Site, phrase: Node, subject: Node) -> None:
    """The subject, and not the event, is what does the participle's action."""
    verb = lemma(verbs_of(phrase)[0].lower)
    someone = nouns.is_person(subject) or nouns.head_of(subject).lower in ("they", "we")
    if verb in word_list("result-verbs") or (verb in word_list("agent-or-result-verbs") and not someone):
        raise Decline("the participle may tell the result of the event")
    if nouns.head_of(subject).label == "EX" or (
        nouns.head_of(subject).lower == "it" and site.tense != "past"
    ):
        raise Decline("the subject stands for nothing")
    if verb in word_list("speech-verbs") and scope.reported_depth(site.path):
        raise Decline("the participle may go with the speaker")
    if verb not in word_list("speech-verbs") | word_list("reporting-verbs"):
        closed(site, Node("S", site.path[-1].children[:-2]))
    if clauses.is_passive(site.path[-1]) and any(
        first_word(each).lower == "by" for each in right_edge(site.path[-1].children[-3])
    ):
        raise Decline("the participle may go with the agent")
    if verb in ("use", "start", "range", "vary", "total") and not someone:
        raise Decline("the participle may go with another noun")


def result(site: Site, phrase: Node, clause: Node) -> None:
    """The participle tells an effect of the event."""
    verb, subject = lemma(verbs_of(phrase)[0].lower), subject_of(clause)
    impersonal = (
        subject is not None
        and nouns.is_thing(subject)
        and verb in ("make", "leave", "give", "create", "bring")
    )
    if verbs_of(phrase)[0].label != "VBG" or not (verb in word_list("result-verbs") or impersonal):
        raise Decline("the participle tells no effect")


def past(site: Site, clause: Node) -> None:
    if (
        tense_of(clause) != "past"
        or clauses.is_hedged(*clauses.own_words(clause))
        or "always" in lowered(clause)
    ):
        raise Decline("the clause may state a rule or a habit")


def topic(site: Site, subject: Node) -> None:
    """It is someone or something of which a participle before it can be said."""
    word = nouns.head_of(subject)
    owned = any(each.label in ("POS", "PRP$") for each in words_of(nouns.base_of(subject)))
    if word.label == "EX" or owned or nouns.kind_of(subject) not in ("name", "definite", "pronoun", "bare"):
        raise Decline("the participle may not describe the subject")
    if word.lower == "it" and child(clauses.lowest_verb_phrase(site.path[-1]), "SBAR"):
        raise Decline("the participle may not describe the subject")


def long(site: Site, clause: Node) -> None:
    """It is long enough to be worth a sentence of its own."""
    if length(clause) < 7:
        raise Decline("the main clause would be too short to stand alone")


def contrasted(site: Site, first: Node, second: Node) -> None:
    """A "while" between the two sets them side by side, and does not limit the first."""
    ours, theirs = subject_of(first), subject_of(second)
    if not ours or not theirs or nouns.kind_of(theirs) == "pronoun" or tense_of(first) != tense_of(second):
        raise Decline("the clause may say when the main clause holds")


def introduces(site: Site, description: Node, subject: Node) -> None:
    """A noun phrase before the subject says what kind of person that is."""
    someone = nouns.kind_of(subject) == "name" or nouns.head_of(subject).lower in ("he", "she")
    native = (
        nouns.is_person(description) and not nouns.is_plural(description) and not nouns.is_plural(subject)
    )
    if not (someone and native and first_word(description).lower in ("a", "an", "the")):
        raise Decline("the noun phrase may not describe the subject")


def is_state(site: Site, clause: Node) -> None:
    """It tells how things are, so "as" or "while" before it does not mean "at the time when"."""
    statement(site, clause)
    verbs, phrase = verbs_of(clause), clauses.lowest_verb_phrase(clause)
    verb = clauses.main_verb(clause)
    described = verb == "be" and (child(phrase, "ADJP") or child(phrase, "NP"))
    lasting = described or verb in word_list("state-verbs") or verbs[0].lower in ("can", "could", "may")
    if (
        length(clause) < 5
        or verbs[-1].label == "VBG"
        or not (lasting or clauses.is_negated(*clauses.own_words(clause)))
    ):
        raise Decline("the clause may tell a time or a manner")
    if verb in word_list("reporting-verbs") | word_list("speech-verbs") and not child(phrase, "SBAR"):
        raise Decline("the clause is only a comment")


def is_described(site: Site, clause: Node) -> None:
    """It says what its subject is, or what was done to it, so a last participle goes on about the subject."""
    affirmed(site, clause)
    closed(site, clause)
    complement = child(clauses.lowest_verb_phrase(clause), "NP")
    is_copular = clauses.main_verb(clause) == "be" and complement is not None
    if not (is_copular or clauses.is_passive(clause)) or tense_of(clause) == "modal":
        raise Decline("the participle may describe another noun")


TESTS = (
    introduces,
    is_state,
    is_described,
    result,
    past,
    topic,
    long,
    contrasted,
    statement,
    affirmed,
    closed,
    episode,
    introduced,
    participle,
    factual,
    agent,
)
