"""The tests that a rule may name after ``when``. Each raises ``Decline``, with its reason, unless it holds."""

from collections.abc import Callable

from obpipe.rewriting.conditions import adverbials, asides, conjuncts

CONDITIONS: dict[str, Callable[..., None]] = {
    test.__name__: test for module in (conjuncts, asides, adverbials) for test in module.TESTS
}
