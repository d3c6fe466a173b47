"""The rule engine: one set of rules, guards and one realiser for every pipeline."""
