"""Evans and Orăsan's Tables 4 and 5 and example (21), run through ob1 with gold signs."""

import re

import pytest

import obpipe

# The sentences are the paper's. A sign is written {TAG sign}.
EXAMPLES = [
    (
        "Kattab{SSMP ,} of Eccles{SSMN ,} Greater Manchester{ESMP ,} was required to use diluted "
        "chloroform water in the remedy{CEV , but} the pharmacy only kept concentrated "
        "chloroform{SSEV , which} is twenty times stronger.",
        ["in the remedy.", "kept concentrated chloroform.", "is twenty times stronger."],
    ),
    (
        "“He was trying to intimate {SSEV that} mum was poorly {CEV and} we should have expected {SSEV that} "
        "she might die at any time.”",
        ["mum was poorly.”", "intimate that we should have expected that she might die at any time.”"],
    ),
    (
        "He said to me{SSCM ,} ‘You’re dodgy{CEV ,} you’re bad news{CEV ,} you know you’re bad news.’",
        ["me, ‘You’re dodgy.’", "me, ‘You’re bad news.’", "me, ‘You know you’re bad news.’"],
    ),
    (
        "Drummond{SSEV , who} had pleaded not guilty{ESEV ,} was jailed for three months concurrently "
        "on each of six charges of wilfully killing{CLV ,} taking {CLV and} mistreating badgers.",
        ["mistreating badgers.", "Drummond had pleaded not guilty."],
    ),
    (
        "In February last year police raided a council house {SSEV which} Francis rented in St Ann's.",
        ["raided a council house.", "Francis rented that council house in St Ann's."],
    ),
    (
        "One's heart goes out to the parents of the boy {SSEV who} died so tragically {CMAdv and} so young.",
        ["the parents of the boy.", "boy died so tragically and so young."],
    ),
    (
        "Helen{SSEV , who} has attended the Carol Godby Theatre Workshop in Bury{SSMN ,} Greater "
        "Manchester{ESMN ,} since she was five{ESEV ,} has also appeared in several television commercials.",
        ["Helen has also appeared in several television commercials.", "Manchester, since she was five."],
    ),
]


@pytest.mark.parametrize(("marked", "endings"), EXAMPLES)
def test_splits_where_the_paper_does(marked, endings, tmp_path):
    path = tmp_path / "gold.xml"
    sentence = re.sub(r"\{(\w+) (.*?)\}", r'<SIGN CLASS="\1">\2</SIGN>', marked)
    path.write_text(f"<DOC><S>{sentence}</S></DOC>", encoding="utf-8")
    outputs = [output.text for output in obpipe.simplify(obpipe.load(path), "ob1").outputs()]
    assert len(outputs) == len(endings), outputs
    assert all(map(str.endswith, outputs, endings)), outputs
