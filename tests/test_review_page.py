"""The review page, driven in headless Chromium."""

import json
import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from derivations import MARKUP, SIMPLIFIED, TEXT, Builder, hostile, kiln, with_layers
from playwright.sync_api import expect, sync_playwright

import obpipe
from obpipe.cli import main
from obpipe.derivation import Piece

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
PHONE = {"width": 360, "height": 740}

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        # Chromium refuses to start its sandbox for root.
        yield playwright.chromium.launch(executable_path=CHROMIUM, chromium_sandbox=os.geteuid() != 0)


@pytest.fixture
def show(browser, tmp_path):
    """Opens the page of a document. No page may raise an error or ask for anything but a local file."""
    faults = []

    def opened(doc, **options):
        obpipe.save(doc, tmp_path / "page.html")
        page = browser.new_page(**options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "request", lambda request: request.url.startswith(tmp_path.as_uri()) or faults.append(request.url)
        )
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield opened
    for context in browser.contexts:
        context.close()
    assert faults == []


def button(page, name):
    return page.get_by_role("button", name=name)


def word(page, place, text):
    return page.locator(f"{place} .word").get_by_text(text, exact=True).first


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path()


def result(page):
    return downloaded(page, "Download result").read_bytes().decode()


def violations(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], [node["target"] for node in each["nodes"]]) for each in found]


def test_pointing_at_a_word_lights_its_counterparts(show):
    page = show(kiln())
    word(page, "#s2 .source", "kiln").hover()
    expect(page.locator(".result .lit")).to_have_text(["kiln", "kiln"])
    expect(page.get_by_role("status")).to_contain_text("“kiln” is in result sentences 1 and 3.")
    word(page, "#s4 .result", "contained").hover()
    expect(page.locator(".lit")).to_have_text(["containing", "contained"])
    word(page, "#s2 .source", "which").hover()
    expect(page.get_by_role("status")).to_have_text(
        "“which” was dropped. SSEV: this sign starts a finite subordinate clause."
    )


def test_changes_are_marked_by_more_than_colour_and_layers_switch(show):
    page = show(kiln())
    expect(page.locator("#s2 del")).to_have_text([",", "which", ",", "and"])
    expect(page.locator("#s2 ins")).to_have_text([".", "It", "."])
    expect(word(page, "#s2 .source", "which")).to_have_css("text-decoration-line", "line-through")
    expect(word(page, "#s2 .result", "It")).to_have_css("text-decoration-line", "underline")
    expect(page.locator('[data-label="SSEV"]')).to_be_visible()
    page.get_by_label("Signs").uncheck()
    page.get_by_label("Parts of speech").check()
    page.get_by_label("Unchanged sentences").uncheck()
    expect(page.locator('[data-label="SSEV"]')).to_have_count(0)
    expect(page.locator('#s4 [data-label="NN"]')).to_have_count(9)
    expect(page.locator(".row:visible")).to_have_count(2)


def test_undo_reaches_the_clipboard_the_download_and_export(show, tmp_path, capsys):
    page = show(kiln(), permissions=["clipboard-read", "clipboard-write"])
    assert result(page) == SIMPLIFIED
    button(page, "Undo verb-phrases").click()
    expect(page.locator("#s2 .result p")).to_have_text(
        ["The kiln is cold and stands empty.", "The kiln dates from 1840."]
    )
    expected = SIMPLIFIED.replace("is cold. It stands", "is cold and stands")
    assert result(page) == expected
    button(page, "Copy result").click()
    expect(page.get_by_role("status")).to_have_text("Copied the result.")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == expected.splitlines()
    obpipe.save(kiln(), tmp_path / "kiln.xml")
    saved = downloaded(page, "Save decisions")
    assert main(["export", str(tmp_path / "kiln.xml"), "--to", "text", "--decisions", str(saved)]) == 0
    assert capsys.readouterr().out == expected


def test_decisions_survive_a_reload_and_can_be_loaded(show, tmp_path):
    page = show(kiln())
    page.on("dialog", lambda dialog: dialog.accept())
    button(page, "Undo all").click()
    page.reload()
    assert result(page) == TEXT
    saved = downloaded(page, "Save decisions")
    button(page, "Redo all").click()
    (tmp_path / "other.json").write_text(json.dumps({**json.loads(saved.read_text()), "source_sha256": "0"}))
    page.set_input_files("#decisions-file", tmp_path / "other.json")
    expect(page.get_by_role("status")).to_contain_text("another text")
    assert result(page) == SIMPLIFIED
    page.set_input_files("#decisions-file", saved)
    expect(button(page, "Redo participle")).to_be_visible()
    assert result(page) == TEXT


def test_keyboard_alone(show):
    page = show(kiln())

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
        return page.locator(":focus")

    expect(press("Tab", "Enter", "j", "ArrowRight")).to_have_text("kiln")
    expect(page.locator(".result .lit")).to_have_count(2)
    expect(press("Tab", "End", "ArrowLeft")).to_have_text("1840")
    expect(page.locator(".source .lit")).to_have_text("1840")
    expect(press("Tab", "Tab", "Enter")).to_contain_text("Redo verb-phrases")
    press("j", "u", "d")
    expect(page.locator("#s4 .result p")).to_have_text(["The box, containing letters, was sealed."])
    expect(page.get_by_label("Derivation of sentence 4")).to_contain_text("undone")
    press("k")
    expect(page.locator("#s2 :focus")).to_have_count(1)


def test_derivation_is_drawn_with_matches_and_reasons(show):
    page = show(kiln())
    button(page, "Derivation").first.click()
    expect(page.locator("#s2 .node")).to_have_count(7)
    expect(page.locator("#s2 svg path")).to_have_count(6)
    expect(page.locator("#s2 .matched").first).to_have_text("headThe kiln")
    button(page, "Why not split").click()
    expect(page.locator("#s3 .declined")).to_contain_text("the subject is negative")


def test_lists_follow_the_decisions(show):
    page = show(kiln())
    page.get_by_label("Words allowed").fill("6")
    expect(page.locator("#doubtful b")).to_have_text(["62%", "85%"])
    expect(page.locator("#long b")).to_have_count(0)
    button(page, "Undo verb-phrases").click()
    expect(page.locator("#doubtful b")).to_have_text(["85%", "90%"])
    expect(page.locator("#long b")).to_have_text(["7"])


def test_a_far_sentence_is_drawn_when_it_is_reached(show):
    doc = obpipe.Document(" ".join(f"Bell {n} rang and stopped." for n in range(400)), derivation=[])
    for n in range(400):
        products = [[f"Bell {n} rang", Piece(".")], [f"Bell {n}", " stopped."]]
        sentence = Builder(doc, f"Bell {n} rang and stopped.")
        sentence.split(0, "verb-phrases", ("and", "CMV1"), products, confidence=0.1 if n == 350 else 0.9)
    page = show(with_layers(doc))
    expect(page.locator("#s351 .word")).to_have_count(0)
    page.locator("#doubtful a").first.click()
    expect(page.locator("#s351 :focus")).to_be_in_viewport()


def test_markup_in_a_document_stays_text(show):
    doc = hostile()
    page = show(doc)
    button(page, "Derivation").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.locator(".result p").first).to_have_text(f"Say {MARKUP}.")
    expect(page.locator(".matched dd")).to_have_text(MARKUP)
    assert page.evaluate("[window.ran, document.scripts.length]") == [None, 2]
    assert result(page) == doc.simplified_text


@pytest.mark.parametrize("text", ["", "Never <b>analysed</b>."])
def test_a_document_without_sentences(show, text):
    assert result(show(obpipe.Document(text))) == text


def test_an_outsized_sentence_is_shown_with_its_reason(show):
    page = show(obpipe.simplify("rain and " * 15_000 + "hail.", "ob1"))
    button(page, "Why not split").click()
    expect(page.locator(".declined")).to_contain_text("more than")


def test_sentences_can_be_read_without_scripts(show):
    expect(show(kiln(), java_script_enabled=False).get_by_text("It stands empty.")).to_be_visible()


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark"}, {"viewport": PHONE}], ids=str
)
def test_accessibility(show, options):
    page = show(kiln(), **options)
    button(page, "Undo verb-phrases").click()
    button(page, "Derivation").first.click()
    button(page, "Why not split").click()
    word(page, "#s2 .source", "kiln").focus()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_index_is_accessible_and_leads_to_the_pages(show, tmp_path):
    obpipe.save(kiln(), tmp_path / "in/a #1.xml")
    assert main(["export", str(tmp_path / "in"), "--to", "html", "-o", str(tmp_path / "out")]) == 0
    page = show(kiln(), viewport=PHONE)
    page.goto((tmp_path / "out/index.html").as_uri())
    assert violations(page) == []
    page.get_by_role("link", name="a #1").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("kiln.txt")
