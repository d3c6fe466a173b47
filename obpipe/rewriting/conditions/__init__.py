"""The tests that a rule may name after ``when``. Each raises ``Decline``, with a reason, unless it holds."""

from obpipe.rewriting.conditions import (
    adverbials,
    appositives,
    conjuncts,
    participles,
    relatives,
    restrictives,
)

CONDITIONS = {
    test.__name__: test
    for module in (conjuncts, relatives, restrictives, appositives, participles, adverbials)
    for test in module.TESTS
}
