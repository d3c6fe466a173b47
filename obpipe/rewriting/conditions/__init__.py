"""The tests that a rule may name after ``when``. Each raises ``Decline``, with a reason, unless it holds."""

from obpipe.rewriting.conditions import (
    adverbials,
    appositives,
    complements,
    joined_clauses,
    participles,
    people,
    predicates,
    relatives,
    restrictives,
)

CONDITIONS = {
    test.__name__: test
    for module in (
        joined_clauses,
        predicates,
        complements,
        relatives,
        restrictives,
        appositives,
        participles,
        people,
        adverbials,
    )
    for test in module.TESTS
}
