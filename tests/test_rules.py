"""The rule language, and the rules command."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import obpipe
from obpipe.cli import main
from obpipe.rule_testing import run_examples
from obpipe.shipped import RESOURCES

HEAD = "rule mine\nconstruct coordination\non CEV\n"

# The patterns of the paper's Tables 4 to 6, over words alone.
PAPER_RULES = """
let noun  = [pos=NN*]
let sign  = marks:","? _
let quote = marks:","

rule cev-12
construct coordination
on CEV
match a:(... [lemma=@reporting-verbs] "that") b:... sign c:...
emit a b
emit a c
drop marks _
test He said that mum was poorly and we were late.
gives He said that mum was poorly. | He said that we were late.

rule cev-24
construct coordination
on CEV
match a:... sign b:...
emit a
emit b
drop marks _
test The shop opened, and a queue formed.
gives The shop opened. | A queue formed.
never Call us if he is pale and he cannot speak.

rule ssev-1
construct adjectival
on SSEV
match a:... n:noun+ sign b:... end:[sign=ESEV] c:...
emit a n c
emit n b
drop marks _ end
test Drummond, who had pleaded not guilty, was jailed.
gives Drummond was jailed. | Drummond had pleaded not guilty.
never Patients who are pregnant, should not take this drug.

rule ssev-43
construct adjectival
on SSEV
match a:(... ("a" | "an")) n:noun+ sign c:(NNP VBD ...)
emit a n
emit "It was the" n c
drop marks _
test Police raided a council house which Francis rented in May.
gives Police raided a council house. | It was the council house Francis rented in May.

rule ssev-61
construct adjectival
on SSEV
match a:(... IN DT) n:noun+ sign b:([pos=VB*] ...)
emit a n
emit "That" n b
drop marks _
test We wrote to the parents of the boy who died so young.
gives We wrote to the parents of the boy. | That boy died so young.
"""


def rule_file(tmp_path, text):
    path = tmp_path / "own.rules"
    path.write_text(text, encoding="utf-8")
    return path


def test_every_shipped_rule_passes_its_examples():
    outcomes = list(run_examples(obpipe.Pipeline.load()))
    assert [(each.example.text, each.outputs) for each in outcomes if not each.passed] == []
    fired = {each.rule.name for each in outcomes if each.outputs}
    assert fired == {each.rule.name for each in outcomes if not each.outputs}


@pytest.mark.parametrize("saved", [PAPER_RULES, "\ufeff" + PAPER_RULES.replace("\n", "\r\n")])
def test_the_language_expresses_the_papers_patterns(tmp_path, capsys, saved):
    status = main(["rules", "test", str(rule_file(tmp_path, saved))])
    assert (status, capsys.readouterr().out) == (0, "7 passed, 0 failed\n")


def test_a_failing_example_is_shown_with_its_place(tmp_path, capsys):
    path = rule_file(tmp_path, PAPER_RULES.replace("| A queue formed.", "| A queue left."))
    assert main(["rules", "test", str(path)]) == 1
    assert f"{path}:23: cev-24" in capsys.readouterr().out


def test_an_own_rule_goes_before_the_shipped_ones(tmp_path):
    path = rule_file(tmp_path, HEAD + 'match a:... m:"," _ b:...\nemit a\nemit "Also," b\ndrop m _')
    doc = obpipe.simplify("The shop opened, and a queue formed.", rules=[path])
    assert doc.simplified_text == "The shop opened. Also, a queue formed."


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        (HEAD + "match a:... _ ...\nemit a\ndrop _", "4:15", "would be lost"),
        (HEAD + "match a:... _ b:(NP\nemit a b", "4:20", r"expected \)"),
        (HEAD + "match a:... _\nemit a c", "5:8", "names nothing c"),
        (HEAD + "match a:[word=@nonesuch] _", "4:15", "no word list"),
        (HEAD + "match a:...\nemit a", "1:1", "no _"),
        (HEAD + "match a:... _\nemit refer(a)", "5:13", r"refer\(head, predicate\)"),
        (HEAD + "match a:... _\nemit refer(a, a)\ndrop _", "4:9", "would be lost"),
        (HEAD + "mach _", "4:1", "expected rule"),
        ("rule mine\non CEX", "2:4", "not a sign tag"),
        (HEAD + "match " + "(" * 500, "4:47", "nested"),
    ],
)
def test_a_malformed_rule_is_refused_with_its_place(tmp_path, text, place, message):
    with pytest.raises(obpipe.RuleError, match=f"own.rules:{place}: .*{message}"):
        obpipe.Pipeline.load(rules=[rule_file(tmp_path, text)])


SHIPPED = (RESOURCES / "rules" / "1-coordination.rules").read_text(encoding="utf-8")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.integers(0, len(SHIPPED)), st.integers(0, 12), st.text('()<>[]|"_:.,*?+=@#\n aS\\', max_size=4))
def test_a_damaged_rule_file_loads_or_names_its_line(tmp_path_factory, start, size, noise):
    path = rule_file(tmp_path_factory.getbasetemp(), SHIPPED[:start] + noise + SHIPPED[start + size :])
    try:
        pipeline = obpipe.Pipeline.load("ob1", rules=[path])
    except obpipe.RuleError as error:
        assert f"{path}:" in str(error)
    else:
        assert "queue" in pipeline("The shop opened, and a queue formed.").simplified_text


def test_explain_says_why_each_rule_failed(capsys):
    assert main(["rules", "explain", "Every child who passed the test got a badge."]) == 0
    shown = capsys.readouterr().out
    assert "subject-relative: no match for [word=" in shown
    assert "restrictive-subject-relative: " in shown
    assert shown.endswith("Result: Every child who passed the test got a badge.\n")


def test_list_follows_the_options(capsys):
    assert main(["rules", "list", "--constructs", "appositive"]) == 0
    names = [line.split()[0] for line in capsys.readouterr().out.splitlines() if line[0] != " "]
    assert names == [
        "age",
        "summing-appositive",
        "appositive",
        "appositive-name",
        "appositive-name-first",
        "title",
        "final-summing-appositive",
        "parentage",
        "fronted-appositive",
        "adjective-aside",
    ]
