// What the controls and keys do.

const showUnchanged = document.getElementById("show-unchanged");
const decisionsFile = document.getElementById("decisions-file");

function on(selector, type, listener) {
  for (const element of document.querySelectorAll(selector)) element.addEventListener(type, listener);
}

function decided(changed, message) {
  changed.forEach(measure);
  drawFigures();
  drawLists();
  withStorage((storage) => storage.setItem(storageKey, JSON.stringify(decisions())));
  say(message);
}

function decidedEverywhere(message) {
  rewritten.forEach(writeResult);
  redrawAll();
  decided(rewritten, message);
}

function toggleStep(row, index) {
  const sentence = sentenceOf(row);
  const redone = sentence.undone.delete(index);
  if (!redone) sentence.undone.add(index);
  drawRow(row);
  // Redrawing takes away the word that had the focus, if one did.
  if (!row.contains(document.activeElement) || document.activeElement.closest("[hidden]")) {
    row.querySelector(".step button").focus();
  }
  const outcome = counted(walk(sentence).outputs.length, "sentence");
  decided([sentence], `${redone ? "Redid" : "Undid"} ${sentence.steps[index].rule}. The result is now ${outcome}.`);
}

function download(name, text, type) {
  const url = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  say(`Saved ${name}.`);
}

async function copyResult() {
  try {
    await navigator.clipboard.writeText(resultText());
    say("Copied the result.");
  } catch {
    say("The browser did not allow copying. Download the result instead.");
  }
}

async function loadDecisions() {
  const [file] = decisionsFile.files;
  try {
    adoptDecisions(await file.text());
    decidedEverywhere(`Loaded ${file.name}.`);
  } catch (error) {
    say(`${file.name} was not loaded. ${error.message}`);
  }
  decisionsFile.value = "";
}

function applySwitches() {
  document.body.classList.toggle("hide-unchanged", !showUnchanged.checked);
  document.body.classList.toggle("hide-changes", !document.getElementById("show-changes").checked);
  document.documentElement.dataset.theme = document.getElementById("theme").value;
  shownLayers.clear();
  for (const box of document.querySelectorAll("[data-layer]:checked")) shownLayers.add(Number(box.dataset.layer));
  redrawAll();
}

function follow(hash) {
  const sentence = sentences[/^#s(\d+)$/.exec(hash)?.[1] - 1];
  if (!sentence) return;
  if (!sentence.steps.length && !showUnchanged.checked) showUnchanged.click();
  goTo(sentence);
}

/** Letters act only while the focus is among the sentences, so they never fight a screen reader or a form. */
function pressKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const row = event.target.closest(".row");
  const number = row ? sentenceOf(row).number : 0;
  const go = (sentence) => (sentence ? goTo(sentence) : say("There are no more rewrites in this direction."));
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === "j") go(rewritten.find((sentence) => sentence.number > number));
  else if (key === "k") go(rewritten.findLast((sentence) => sentence.number < number));
  else if (key === "u" && row?.matches(".changed")) toggleStep(row, 0);
  else if (key === "d" && row) toggleDerivation(row);
  else if (key === "Escape") clearInspection();
  else if (event.target.matches(".word") && /^(ArrowLeft|ArrowRight|Home|End)$/.test(key)) moveAmongWords(event.target, key);
  else return;
  event.preventDefault();
}

function clearInspection() {
  unlight();
  say("");
}

on("main", "keydown", pressKey);
on("main", "pointerover", ({ target }) => inspect(target));
on("main", "focusin", ({ target }) => inspect(target));
on("main", "pointerout", ({ pointerType }) => pointerType === "mouse" && litWords.length && clearInspection());
on("main", "focusout", clearInspection);
on("main", "click", ({ target }) => {
  if (target.closest(".opener")) toggleDerivation(target.closest(".row"));
  else if (target.closest(".step button")) toggleStep(target.closest(".row"), Number(target.closest(".step").dataset.step));
});
on(".leads", "click", (event) => {
  event.preventDefault();
  follow(event.target.closest("a")?.hash);
});
on(".more", "click", ({ target }) => showMoreLeads(target.closest("details")));
on(".switches", "change", applySwitches);
on("#long-limit", "input", drawLists);
on("#copy", "click", copyResult);
on("#download", "click", () => download(`${document.body.dataset.stem}.simplified.txt`, resultText(), "text/plain"));
on("#save", "click", () => {
  const json = `${JSON.stringify(decisions(), null, 2)}\n`;
  download(document.body.dataset.stem + data.decisionsSuffix, json, "application/json");
});
on("#load", "click", () => decisionsFile.click());
on("#decisions-file", "change", loadDecisions);
on("#undo-all", "click", () => {
  for (const sentence of rewritten) sentence.undone.add(0);
  decidedEverywhere("Undid every rewrite. The result is now the source.");
});
on("#redo-all", "click", () => {
  if (rewritten.some((sentence) => sentence.undone.size) && !confirm("Redo every step that you have undone?")) return;
  for (const sentence of rewritten) sentence.undone.clear();
  decidedEverywhere("Redid every rewrite.");
});

// On a narrow screen the tools stand above the sentences, so they start folded.
if (matchMedia("(max-width: 62rem)").matches) {
  for (const section of document.querySelectorAll("aside details")) section.open = false;
}
withStorage((storage) => storageKey in storage && adoptDecisions(storage.getItem(storageKey)));
rewritten.filter((sentence) => sentence.undone.size).forEach(writeResult);
sentences.forEach(measure);
applySwitches();
drawBatch(batches[0]);
drawFigures();
drawLists();
follow(location.hash);
