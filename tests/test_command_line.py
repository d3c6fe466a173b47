"""Inputs, outputs and exit statuses of simplify, annotate and export."""

import gzip
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from faulty_stages import files_in, write_files
from hypothesis import given, settings
from hypothesis import strategies as st

import obpipe
from obpipe import cli
from obpipe.cli import evaluate, main, train

KILN = "The kiln, which dates from 1840, is cold.\n"
EXPORT = ("export", "--to", "text")


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(files):
    write_files(Path(), files)


def as_xml(text):
    return obpipe.render(obpipe.Document(text), "xml")


@pytest.mark.parametrize(
    "command",
    [
        *([name] for name in cli.COMMANDS),
        *(["train", name] for name in train.COMMANDS),
        *(["evaluate", name] for name in evaluate.COMMANDS),
    ],
    ids=" ".join,
)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    assert capsys.readouterr().out.startswith(f"usage: obpipe {' '.join(command)}")


def test_start_up_imports_nothing_heavy():
    script = "import sys, obpipe.cli; print(*{'numpy', 'lxml', 'networkx', 'nltk'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


@pytest.mark.parametrize("name", obpipe.__all__)
def test_every_public_name_exists(name):
    assert getattr(obpipe, name)


def test_simplify_reads_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(KILN.encode())))
    assert main(["simplify", "-"]) == 0
    assert capsys.readouterr().out == "The kiln is cold. The kiln dates from 1840.\n"


def test_output_is_utf8_with_its_line_ends_whatever_the_locale():
    data = "Café 🎉 open.\r\nTea.\r\n".encode()
    hostile = {**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    assert (
        subprocess.check_output([sys.executable, "-m", "obpipe", *EXPORT, "-"], input=data, env=hostile)
        == data
    )


@pytest.mark.parametrize(
    ("options", "sentences"),
    [
        ([], 2),
        (["--constructs", "adjectival,appositive"], 2),
        (["--constructs", "coordination"], 1),
        (["--max-words", "12"], 1),
        (["--max-words", "5"], 2),
        (["--threshold", "1"], 1),
        (["--skip-rule", "subject-relative"], 1),
    ],
)
def test_rewriting_options_reach_the_pipeline(options, sentences, capsys):
    write({"kiln.txt": KILN})
    assert main(["simplify", "kiln.txt", "--pipeline", "ob1", "--to", "jsonl", *options]) == 0
    assert len(json.loads(capsys.readouterr().out)["outputs"]) == sentences


@pytest.mark.parametrize(("options", "is_kept"), [([], False), (["--keep-quotations"], True)])
def test_quotations_can_be_left_alone(options, is_kept, capsys):
    said = '"We were tired, and the hut was cold," she said.'
    write({"a.txt": said})
    assert main(["simplify", "a.txt", *options]) == 0
    assert (capsys.readouterr().out == said) is is_kept


@pytest.mark.parametrize("name", ["news", "health", "literature"])
def test_each_annotated_sample_is_valid_and_holds_its_text(name):
    sample = Path(__file__).parents[1] / "corpora" / f"{name}.xml"
    assert main(["validate", str(sample)]) == 0
    assert obpipe.load(sample).text == obpipe.load(sample.with_suffix(".txt")).text


def test_annotate_stops_where_asked_and_a_later_run_carries_on():
    write({"kiln.txt": KILN})
    assert main(["annotate", "kiln.txt", "--until", "tokeniser", "-o", "kiln.xml"]) == 0
    saved = obpipe.load("kiln.xml")
    assert (set(saved.layers), saved.derivation) == ({"Block", "Sentence", "Token"}, None)
    assert main(["simplify", "kiln.xml", "--pipeline", "ob1", "--to", "xml", "-o", "done.xml"]) == 0
    assert main([*EXPORT, "done.xml", "-o", "done.txt"]) == 0
    assert Path("done.txt").read_text() == "The kiln is cold. The kiln dates from 1840.\n"


def test_reading_options_reach_the_reader(capsys):
    write({"page.dat": "<r><a>Skip.</a><b><s>Café shut. Tea on.</s></b></r>".encode("cp1252")})
    options = ["--from", "inline", "--encoding", "cp1252", "--content", "//b", "--use", "sentences"]
    assert main(["annotate", "page.dat", "--until", "tokeniser", "--to", "jsonl", *options]) == 0
    assert json.loads(capsys.readouterr().out)["source"] == "Café shut. Tea on."


@pytest.mark.parametrize(
    ("files", "inputs", "outputs"),
    [
        (["in/a/b.xml", "in/C.TXT", "in/d.e.txt.gz"], ["in"], ["a/b.txt", "C.txt", "d.e.txt"]),
        (["in/only.txt"], ["in"], ["only.txt"]),
        (["in/b.txt", "in/b.xml"], ["in"], ["b.txt", "b.xml.txt"]),
        (["in/b.txt", "in/b.xml", "in/b.xml.txt"], ["in"], ["b.txt", "b.xml.2.txt", "b.xml.txt"]),
        (["x/a.txt", "y/b.txt"], ["x/a.txt", "y"], ["a.txt", "b.txt"]),
        (["x/a.txt", "y/a.txt"], ["x/a.txt", "y/a.txt"], ["x/a.txt", "y/a.txt"]),
        (["x/a.txt", "y/a.txt", "y/b.txt"], ["x", "y"], ["x/a.txt", "y/a.txt", "y/b.txt"]),
        (["x/a.txt"], ["x", "x/a.txt", "./x/../x"], ["a.txt"]),
    ],
)
def test_outputs_mirror_their_inputs(files, inputs, outputs):
    packers = {".xml": as_xml, ".gz": lambda text: gzip.compress(text.encode())}
    write({name: packers.get(Path(name).suffix, str)(name) for name in files})
    assert main([*EXPORT, *inputs, "-o", "out"]) == 0
    assert files_in(Path("out")) == dict(zip(outputs, files, strict=True))


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.sets(st.from_regex(r"[aA](\.txt|\.text|\.TXT|\.2){0,3}", fullmatch=True), min_size=1, max_size=8))
def test_no_two_inputs_share_an_output(tmp_path_factory, names):
    folder = write_files(tmp_path_factory.mktemp("names"), {f"in/{name}": name for name in names})
    obpipe.run_corpus(folder / "in", None, folder / "out", reading=obpipe.Reading(format="text"))
    outputs = files_in(folder / "out")
    assert sorted(outputs.values()) == sorted(files_in(folder / "in").values())
    assert len({name.lower() for name in outputs}) == len(outputs)


def test_hidden_and_unrelated_files_are_passed_over(capsys):
    junk = ["in/.DS_Store", "in/._a.txt", "in/.git/x.txt", "in/__MACOSX/a.txt", "in/~$a.txt", "in/scan.pdf"]
    write({"in/a.txt": "Kept."} | dict.fromkeys(junk, b"\0\xff"))
    Path("in/loop").symlink_to(".")
    os.mkfifo("in/pipe.txt")
    assert main([*EXPORT, "in"]) == 0
    assert capsys.readouterr() == (
        "Kept.",
        "obpipe: in: passed over 1 linked folder, 1 special file, 1 .pdf file\n",
    )


@pytest.mark.parametrize("output", ["made/", "there"])
def test_one_file_can_go_into_a_folder(output):
    write({"a.txt": "One.", "there/other.md": ""})
    assert main([*EXPORT, "a.txt", "-o", output]) == 0
    assert Path(output, "a.txt").read_text() == "One."


@pytest.mark.parametrize(
    ("options", "printed"), [([], "One.\n\nTwo.\n\nThree.\n"), (["--lines"], "One.\nTwo.\nThree.\n")]
)
def test_texts_on_standard_output_stay_apart(options, printed, capsys):
    write({"in/a.txt": "One.", "in/b.txt": "Two.\n", "in/c.txt": "", "in/d.txt": "Three.\n"})
    assert main([*EXPORT, "in", *options]) == 0
    assert capsys.readouterr() == (printed, "")


def test_records_name_their_documents(capsys):
    write({"in/a/x.txt": "One.", "in/b/x.txt": "Two."})
    assert main(["annotate", "in", "--until", "tokeniser", "--to", "jsonl"]) == 0
    assert [json.loads(line)["doc"] for line in capsys.readouterr().out.splitlines()] == [
        "a/x.txt",
        "b/x.txt",
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        "in/a.txt -o in/a.txt",
        "in/a.txt -o in/../in/a.txt",
        "in/a.txt -o soft.txt",
        "in/a.txt -o hard.txt",
        "soft.txt -o in/a.txt",
        "in/a.txt -o in",
        "in -o in",
        "in -o alias",
        "in -o in/sub",
    ],
)
def test_an_input_is_never_overwritten(arguments, capsys):
    write({"in/a.txt": "\ufeffOne.", "in/sub/a.txt": "\ufeffTwo."})
    Path("soft.txt").symlink_to("in/a.txt")
    Path("hard.txt").hardlink_to("in/a.txt")
    Path("alias").symlink_to("in")
    before = files_in(Path())
    assert main([*EXPORT, *arguments.split()]) == 2
    assert "would overwrite the input" in capsys.readouterr().err
    assert files_in(Path()) == before


@pytest.mark.parametrize(
    ("output", "to", "made"),
    [
        ("in/out", "xml", ["out/a.xml"]),
        ("in", "xml", ["a.xml"]),
        ("in/out", "html", ["out/a.html", "out/index.html"]),
    ],
)
def test_outputs_among_the_inputs_are_not_read_back(output, to, made):
    write({"in/a.txt": "One."})
    for _ in range(2):
        assert main(["export", "in", "--to", to, "-o", output]) == 0
        assert set(files_in(Path("in"))) == {"a.txt", *made}


def test_the_index_of_a_folder_takes_no_page_away():
    write({"in/index.txt": KILN})
    assert main(["simplify", "in", "--pipeline", "ob1", "--to", "html", "-o", "out"]) == 0
    assert "index.txt.html" in files_in(Path("out"))["index.html"]


def test_bad_inputs_are_named_and_the_others_written(capsys):
    write({"in/a.txt": "One.", "in/b.txt": b"caf\xe9", "in/c.xml": "<TEI><p>Cut", "in/d.txt": "Two."})
    Path("in/e.txt").symlink_to("nowhere")
    assert main([*EXPORT, "in", "absent.txt", "-o", "out"]) == 1
    assert files_in(Path("out")) == {"a.txt": "One.", "d.txt": "Two."}
    *messages, summary = capsys.readouterr().err.splitlines()
    named = [message.split()[1].rstrip(":,") for message in messages]
    assert named == ["in/b.txt", "in/c.xml", "in/e.txt", "absent.txt"]
    assert summary.startswith("obpipe: 2 documents written") and summary.endswith("4 failed")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("export in --to xml", "name a folder"),
        ("export in --to text -o plain", "is a file"),
        ("export in --to text --resume", "-o"),
        ("export in --to text --from docx", "no input format 'docx'"),
        ("export in --to text --encoding klingon", "not a known text encoding"),
        ("simplify in --rules absent.rules", "absent.rules"),
        ("simplify in --pipeline best", "no pipeline best"),
        ("annotate in --until speller", "no stage 'speller'"),
    ],
)
def test_wrong_usage_gets_one_line_and_status_2(arguments, message, capsys):
    write({"in/a.txt": "One.", "in/b.txt": "Two.", "plain": ""})
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


@pytest.mark.parametrize("option", ["-j 0", "--threshold nan", "--threshold 2", "--max-words -1", "--to pdf"])
def test_option_values_are_checked(option):
    with pytest.raises(SystemExit, match="2"):
        main(["simplify", "a.txt", *option.split()])


@pytest.mark.parametrize(
    ("to", "output", "warning"),
    [
        ("xml", "out.bdocjs", "will hold xml; --to bdoc gives"),
        ("gate", "out.txt", "will hold gate; --to text gives"),
        ("text", "out.jsonl.gz", "will hold plain text; --to jsonl gives"),
        ("text", "out.docx", "will hold plain text; obpipe cannot write"),
        ("gate", "out.xml", ""),
        ("inline", "out.html", ""),
        ("text", "out.md", ""),
    ],
)
def test_an_output_whose_extension_misleads_is_warned_of(to, output, warning, capsys):
    write({"a.txt": "One."})
    assert main(["export", "a.txt", "--to", to, "-o", output]) == 0
    printed = capsys.readouterr().err
    assert warning in printed if warning else not printed


def test_the_source_view_as_text_is_the_original(capsys):
    write({"a.txt": KILN})
    assert main(["simplify", "a.txt", "--view", "source"]) == 0
    assert capsys.readouterr().out == KILN


@pytest.mark.parametrize("name", ["a.jsonl", "a.out"])
@pytest.mark.parametrize("command", [["validate"], ["trace"], EXPORT])
def test_jsonl_is_output_only(command, name, capsys):
    obpipe.save(obpipe.simplify(KILN, "ob1"), name, "jsonl")
    assert main([*command, name]) == 1
    assert f"{name}: jsonl is an output format only" in capsys.readouterr().err


def test_annotate_says_that_it_drops_a_derivation(capsys):
    obpipe.save(obpipe.simplify(KILN, "ob1"), "a.xml")
    for command, warns in (("annotate", True), ("simplify", False)):
        assert main([command, "a.xml", "--pipeline", "ob1"]) == 0
        assert ("a.xml: its derivation is dropped" in capsys.readouterr().err) == warns


def test_resuming_names_an_edited_output_that_it_replaces(capsys):
    write({"in/a.txt": "One.", "in/b.txt": "Two."})
    main([*EXPORT, "in", "-o", "out", "-q"])
    write({"out/a.txt": "Mine.", "in/b.txt": "Three."})
    assert main([*EXPORT, "in", "-o", "out", "-q", "--resume"]) == 0
    assert (
        capsys.readouterr().err
        == "obpipe: out/a.txt: had changed since it was written, and has been replaced\n"
    )
