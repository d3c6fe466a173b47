"""Evans and Orăsan's Algorithm 1: rewrite a sentence, then each product in turn, depth first."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from obpipe.derivation import Declined, SentenceDerivation, Span, Trigger
from obpipe.limits import MAX_OUTPUTS
from obpipe.rewriting import application
from obpipe.rewriting.confidence import confidence
from obpipe.rewriting.matching import TreeSubject
from obpipe.rewriting.ordering import is_aside_needed, points_back, with_aside_first
from obpipe.rewriting.pronouns import with_pronoun
from obpipe.rewriting.realiser import Place, realise
from obpipe.rewriting.records import Step, record
from obpipe.rewriting.rules import Rule
from obpipe.rewriting.site import Site
from obpipe.rewriting.source import Source
from obpipe.rewriting.words import EMPHASIS, Decline, Product, Word, length, words_of
from obpipe.tree import Node

_Key = tuple[int | str, ...]


@dataclass(frozen=True)
class Pass:
    """The rules of one rewriter, by trigger, and its settings."""

    rules: Mapping[str, Sequence[Rule]]
    from_right: bool
    threshold: float
    max_words: int
    keep_quotations: bool
    _found: dict[tuple[str, str, str | None], list[Rule]] = field(default_factory=dict, compare=False)

    def rules_for(self, tag: str, word: str, above: str | None) -> list[Rule]:
        """The rules for a trigger: those that allow the label ``above`` it, if that is given."""
        rules = self._found.get((tag, word, above))
        if rules is None:
            rules = self._found[tag, word, above] = [
                rule
                for rule in (*self.rules.get(tag, ()), *self.rules.get(word, ()))
                if (not rule.trigger_words or word in rule.trigger_words)
                and (above is None or rule.fits_below(above))
            ]
        return rules


@dataclass(frozen=True)
class Attempt:
    """A rule tried at a trigger. ``unmatched`` is the place in its file where its pattern got stuck."""

    site: Site
    trigger: Trigger
    rule: Rule
    products: Sequence[Product] = ()
    reason: str = ""
    unmatched: int | None = None

    @property
    def applied(self) -> bool:
        return bool(self.products)


@dataclass(slots=True)
class _Draft:
    form: int
    tree: Node
    words: list[Word]
    place: Place
    spent: frozenset[int]
    """The triggers used so far. Each application adds one, so rewriting ends."""
    ancestry: tuple[_Key, ...]
    """This sentence and those that it came from. A product like one of them would make a cycle."""
    is_pointed_at: bool = False
    """The next sentence says "this" of it, so no aside may come between them."""

    @property
    def leaves_quotation_open(self) -> bool:
        """Whether it ends within a quotation that it has opened, and that the next sentence goes on with."""
        opened = [each for each in self.words[-1].quotations if each not in self.words[0].quotations]
        return self.place.last and any(each.closer is None for each in opened)


def _key(words: Sequence[Word]) -> _Key:
    return tuple([word.token if word.token >= 0 else word.lower for word in words])


def _find_paths(path: list[Node], wanted: set[Word], paths: dict[Node, list[Node]]) -> None:
    """Note the phrases above each ``wanted`` word that lies below the end of ``path``."""
    for part in path[-1].children:
        if part.children:
            path.append(part)
            _find_paths(path, wanted, paths)
            path.pop()
            if len(paths) == len(wanted):
                return
        elif part in wanted:
            paths[part] = path.copy()


class Deriver:
    """Derives the outputs of one source sentence."""

    def __init__(
        self,
        source: Source,
        passes: Sequence[Pass],
        triggers: frozenset[str],
        *,
        in_quotation: bool = False,
        within: Span | None = None,
        observer: Callable[[Attempt], None] | None = None,
    ) -> None:
        """``triggers`` are the sign tags and words for which any of the passes has a rule."""
        self._source, self._passes, self._observer = source, passes, observer
        self._in_quotation, self._within = in_quotation, within
        self._wanted = triggers
        self._outputs = 1
        self._certainty = 1.0

    def derive(self, derivation: SentenceDerivation) -> None:
        source, steps = self._source, list[Step]()
        whole = Place(first=True, last=True, ends=True)
        stack = [_Draft(0, source.tree, source.words, whole, frozenset(), (_key(source.words),))]
        known: dict[_Key, int] = {}
        previous: Node | None = None
        markers_said: set[int] = set()
        while stack:
            draft = stack.pop()
            declined: list[Declined] = []
            step = None if self._within and steps else self._next_step(draft, declined)
            if step is None:
                derivation.declined += declined
                if draft.form:
                    tree = with_pronoun(draft.tree, previous) if previous else draft.tree
                    words = draft.words if tree is draft.tree else words_of(tree)
                    derivation.forms[draft.form] = realise(words, source, draft.place, markers_said)
                previous = draft.tree
                continue
            if draft.form:
                derivation.forms[draft.form] = realise(draft.words, source, draft.place)
            steps.append(step)
            stack += self._drafts(step, draft, derivation, known)[::-1]
        derivation.applications = [record(step, derivation.forms, source.text) for step in steps]

    def _drafts(
        self, step: Step, parent: _Draft, derivation: SentenceDerivation, known: dict[_Key, int]
    ) -> list[_Draft]:
        drafts = []
        for number, (tree, words) in enumerate(step.results):
            key = _key(words)
            if key not in known:
                known[key] = len(derivation.forms)
                derivation.forms.append(())
                place = Place(
                    first=parent.place.first and number == 0,
                    last=parent.place.last and number == len(step.results) - 1,
                    ends=parent.place.ends and words[-1] is self._source.words[-1],
                )
                is_last = number == len(step.results) - 1
                is_pointed_at = parent.is_pointed_at if is_last else points_back(step, number + 1)
                spent = parent.spent | {step.site.trigger.cue}
                drafts.append(
                    _Draft(known[key], tree, words, place, spent, (*parent.ancestry, key), is_pointed_at)
                )
            step.products.append(known[key])
        self._outputs += len(drafts) - 1
        return drafts

    def _next_step(self, draft: _Draft, declined: list[Declined]) -> Step | None:
        found = self._triggers(draft)
        if not found:
            return None
        paths: dict[Node, list[Node]] = {}
        _find_paths([draft.tree], {word for word, _ in found}, paths)
        # An observer is to hear of the rules that cannot match, too.
        thorough = self._observer is not None
        for settings in self._passes:
            for word, tag in reversed(found) if settings.from_right else found:
                path = paths[word]
                if rules := settings.rules_for(tag, word.lower, None if thorough else path[-1].label):
                    start = Site(self._source, word, path, draft.words)
                    subject = TreeSubject(start)
                    for rule in rules:
                        if site := application.match(rule, start, subject, thorough=thorough):
                            if step := self._try(rule, site, path, draft, settings, declined):
                                return step
                        elif self._observer:
                            self._observer(
                                Attempt(start, self._trigger(word), rule, unmatched=subject.furthest[1])
                            )
        return None

    def _triggers(self, draft: _Draft) -> list[tuple[Word, str]]:
        """The words that some rule could split at, each with the tag of the sign that it ends."""
        signs, wanted, found = self._source.signs, self._wanted, []
        for word in draft.words:
            if (word.cue in signs or word.lower in wanted) and word.cue >= 0 and word.cue not in draft.spent:
                sign = signs.get(word.cue)
                tag = sign.trigger.tag if sign and sign.last_token == word.cue else ""
                if tag in wanted or word.lower in wanted:
                    found.append((word, tag))
        return found

    def _trigger(self, word: Word) -> Trigger:
        sign = self._source.signs.get(word.cue)
        return sign.trigger if sign else Trigger(word.start, word.end, "")

    def _try(
        self,
        rule: Rule,
        site: Site,
        above_trigger: Sequence[Node],
        draft: _Draft,
        settings: Pass,
        declined: list[Declined],
    ) -> Step | None:
        trigger = self._trigger(site.trigger)
        certainty = None
        try:
            self._check_settings(site, trigger, settings)
            results = application.products(rule, site, above_trigger)
            if not rule.templates[-1].in_place and (
                draft.is_pointed_at or draft.leaves_quotation_open or is_aside_needed(site)
            ):
                results = with_aside_first(site, results)
            self._check_order(draft, [words for _, words in results])
            certainty = round(confidence(site, rule.name, results), 3)
            self._check_confidence(site, certainty, settings.threshold)
        except Decline as decline:
            declined.append(Declined(rule.name, trigger, draft.form, str(decline), certainty))
            if self._observer:
                self._observer(Attempt(site, trigger, rule, reason=str(decline)))
            return None
        if self._observer:
            self._observer(Attempt(site, trigger, rule, products=results))
        self._certainty *= certainty
        return Step(rule, site, trigger, draft.form, results, certainty)

    def _check_confidence(self, site: Site, certainty: float, threshold: float) -> None:
        """The threshold holds for all the splits of a sentence together, as one fault spoils the rewrite."""
        if certainty < threshold:
            raise Decline(
                ", so ".join([*site.doubts[:1], f"its confidence is below the threshold of {threshold}"])
            )
        if certainty * self._certainty < threshold:
            raise Decline(f"with the splits before it, its confidence is below the threshold of {threshold}")

    def _check_settings(self, site: Site, trigger: Trigger, settings: Pass) -> None:
        if settings.max_words and length(*site.words) <= settings.max_words:
            raise Decline(f"the sentence has no more than {settings.max_words} words")
        if settings.keep_quotations and (
            self._in_quotation or any(word.quotations for word in words_of(site.path[-1]))
        ):
            raise Decline("quotations are to be left untouched")
        if self._within and not (trigger.start <= self._within[1] + 2 and self._within[0] - 6 <= trigger.end):
            raise Decline("it lies outside the chosen span")

    def _check_order(self, draft: _Draft, results: Sequence[Sequence[Word]]) -> None:
        """What joins the sentence to its neighbours must stay at its edges."""
        if self._outputs + len(results) - 1 > MAX_OUTPUTS:
            raise Decline(f"one sentence may become at most {MAX_OUTPUTS}")
        if any(_key(words) in draft.ancestry for words in results):
            raise Decline("the rule would give the same sentence again")
        source, first, last = self._source, results[0][0], results[-1][-1]
        leads_on = any(word.text not in (".", "!", *EMPHASIS) for word in source.ending)
        is_parted = (
            last is not draft.words[-1]
            or results[0][-1] is last
            or (results[-1][0].token < 0 and results[-1][0].lower == "this")
        )
        if draft.place.ends and leads_on and is_parted:
            raise Decline(f"the sentence leads on with '{source.ending[0].text}'")
        running = [each for each in results[-1][0].quotations if each.closer is None]
        carried_in = [each for each in draft.words[0].quotations if each.opener is None and draft.place.first]
        carried_on = [each for each in draft.words[-1].quotations if each.closer is None and draft.place.last]
        if not ({*running, *carried_in} <= {*first.quotations} and {*carried_on} <= {*last.quotations}):
            raise Decline("a quotation that spans several sentences would be broken")
