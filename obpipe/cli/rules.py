"""``obpipe rules``: list the rules, run their examples, or see them at work on a sentence."""

import argparse
from itertools import groupby
from pathlib import Path

from obpipe.cli import options
from obpipe.errors import UsageError
from obpipe.rule_testing import explain, rules_of, run_examples


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    listing = actions.add_parser("list", help="Show each rule with its triggers and an example.")
    testing = actions.add_parser("test", help="Run each rule on its examples.")
    testing.add_argument("files", metavar="FILE", nargs="*", help="test only the rules of these files")
    explaining = actions.add_parser(
        "explain", help="Show which rules are tried on a sentence, and why each fails."
    )
    explaining.add_argument("sentence", metavar="SENTENCE")
    for each in (listing, testing, explaining):
        options.add_pipeline_options(each)


def run(args: argparse.Namespace) -> int:
    return {"list": _list, "test": _test, "explain": _explain}[args.action](args)


def _list(args: argparse.Namespace) -> int:
    for rule in rules_of(options.pipeline_from(args)):
        print(f"{rule.name}  ({rule.construct}; on {' '.join(sorted(rule.triggers))})")
        if rule.description:
            print(f"    {rule.description}")
        for example in [each for each in rule.examples if each.outputs][:1]:
            print(f"    {example.text} -> {' | '.join(example.outputs)}")
    return 0


def _test(args: argparse.Namespace) -> int:
    args.rules = list(dict.fromkeys([*(args.rules or ()), *args.files])) or None
    pipeline = options.pipeline_from(args)
    wanted = {str(Path(name)) for name in args.files}
    outcomes = list(
        run_examples(pipeline, [each for each in rules_of(pipeline) if each.origin in wanted or not wanted])
    )
    failures = [each for each in outcomes if not each.passed]
    for failure in failures:
        print(f"{failure.rule.origin}:{failure.example.line}: {failure.rule.name}: {failure.example.text}")
        print(f"    expected: {' | '.join(failure.example.outputs) or 'no split'}")
        print(f"    got:      {' | '.join(failure.outputs) or 'no split'}")
    print(f"{len(outcomes) - len(failures)} passed, {len(failures)} failed")
    return 1 if failures else 0


def _explain(args: argparse.Namespace) -> int:
    if not args.sentence.strip():
        raise UsageError("give a sentence to explain")
    doc, explanations = explain(args.sentence, options.pipeline_from(args))
    for sentence, tries in groupby(explanations, lambda each: each.sentence):
        print(sentence)
        for (trigger, tag), at_trigger in groupby(tries, lambda each: (each.trigger, each.tag)):
            print(f"  at [{trigger}] {tag}".rstrip())
            for each in at_trigger:
                print(f"    {each.rule}: {'applied' if each.applied else each.reason}")
    passed_over = [
        each.reason for sentence in doc.derivation or () for each in sentence.declined if not each.rule
    ]
    if not explanations:
        signs = ", ".join(
            f"[{doc.text[each.start : each.end]}] {each.features['tag']}" for each in doc.select("Sign")
        )
        reason = "; ".join(passed_over) or "nothing here triggers one, or no analysis of it adds up"
        print(f"No rule was tried: {reason}. Signs: {signs or 'none'}.")
    print(f"Result: {doc.simplified_text}")
    return 0
