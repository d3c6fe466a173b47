"""Time the review page of a long document in Chromium: opening it, and each thing that a reader then does."""

import argparse
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import obpipe
from benchmarks.texts import Texts

# A frame callback runs just before painting, so the second one shows that the first frame is out.
_PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_ACTIONS = {
    "open the page": "document.querySelector('.word').focus()",
    "jump to the least confident rewrite": "document.querySelector('#doubtful a').click()",
    "undo it": "document.activeElement.closest('.row').querySelector('.step button').click()",
    "open its derivation": "document.activeElement.closest('.row').querySelector('.opener').click()",
    "switch parts of speech on": "document.querySelector('[data-layer=\"1\"]').click()",
    "scroll to the end": "scrollTo(0, document.body.scrollHeight)",
    "hide unchanged sentences": "document.querySelector('#show-unchanged').click()",
    "undo everything": "document.querySelector('#undo-all').click()",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.review_page", description=__doc__)
    parser.add_argument("text", type=Path, help="a .txt or .txt.gz file, or a folder of them")
    parser.add_argument("--words", type=int, default=100_000)
    parser.add_argument("--pipeline", default="default")
    args = parser.parse_args()
    chromium = shutil.which("chromium") or parser.error("chromium is not on the PATH")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        source = Texts(args.text.absolute(), Path(scratch)).words(args.words)
        doc, path = obpipe.simplify(obpipe.load(source), args.pipeline), Path(scratch) / "review.html"
        obpipe.save(doc, path)
        steps = sum(len(sentence.applications) for sentence in doc.derivation or ())
        print(f"{args.words:,} words, {steps:,} applications, {path.stat().st_size / 1e6:.1f} MB\n")
        print("| Action | Seconds until painted | CPU seconds |\n|---|---|---|")
        browser = playwright.chromium.launch(executable_path=chromium, chromium_sandbox=os.geteuid() != 0)
        # A reader's browser is running already, so its own start is no part of the time.
        obpipe.save(obpipe.Document("Ready."), path.with_stem("first"))
        browser.new_page().goto(path.with_stem("first").as_uri(), wait_until="networkidle")
        for action, seconds, cpu in _timings(browser.new_page(), path):
            print(f"| {action} | {seconds:.2f} | {cpu:.2f} |")


def _timings(page: Page, path: Path) -> Iterator[tuple[str, float, float]]:
    """The page's own CPU time, unlike the time by the clock, does not depend on what else is running."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    cpu_before = 0.0
    for action, script in _ACTIONS.items():
        started = time.perf_counter()
        if page.url == "about:blank":
            page.goto(path.as_uri())
        page.evaluate(f"{script}; {_PAINTED}")
        seconds = time.perf_counter() - started
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        cpu = next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")
        yield action, seconds, cpu - cpu_before
        cpu_before = cpu


if __name__ == "__main__":
    main()
