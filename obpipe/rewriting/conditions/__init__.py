"""The tests that a rule may name after ``when``. Each raises ``Decline``, with a reason, unless it holds."""

from obpipe.rewriting.conditions import (
    adverbials,
    appositives,
    complements,
    contrasts,
    examples,
    joined_clauses,
    names,
    occasions,
    order,
    participles,
    people,
    predicates,
    relatives,
    restrictives,
    settings,
    unjoined_clauses,
)

_MODULES = (
    *(complements, joined_clauses, predicates, unjoined_clauses),
    *(examples, relatives, restrictives, settings),
    *(appositives, names, participles, people),
    *(adverbials, contrasts, occasions, order),
)
CONDITIONS = {test.__name__: test for module in _MODULES for test in module.TESTS}
