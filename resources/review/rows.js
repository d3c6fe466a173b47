// The rows of sentences. A row is plain text until it nears the window, so long documents open at once.

const LOW_CONFIDENCE = 0.9;
const MOST_PARTS_DRAWN = 4000;
const main = document.querySelector("main");
const batches = [...main.querySelectorAll(".batch")];
const currentBatches = new Set();
const nearing = new IntersectionObserver(
  (entries) => entries.filter((entry) => entry.isIntersecting).forEach(({ target }) => drawBatch(target)),
  { rootMargin: "100% 0px" },
);

function rowOf(sentence) {
  return document.getElementById(`s${sentence.number}`);
}

function sentenceOf(row) {
  return sentences[row.id.slice(1) - 1];
}

function drawBatch(batch) {
  if (!batch || currentBatches.has(batch)) return;
  currentBatches.add(batch);
  for (const row of batch.querySelectorAll(".row")) drawRow(row);
}

function redrawAll() {
  currentBatches.clear();
  nearing.disconnect();
  for (const batch of batches) nearing.observe(batch);
}

/** Bring a row's text up to date, so that searching and printing are right before it is next drawn. */
function writeResult(sentence) {
  rowOf(sentence).querySelector(".result").replaceChildren(...outputTexts(sentence).map((text) => make("p", {}, text)));
}

function drawRow(row) {
  const sentence = sentenceOf(row);
  const { reached, outputs } = walk(sentence);
  const [source, result] = row.querySelectorAll(".source, .result");
  if (!row.querySelector(".steps")) result.after(makeSteps(sentence));
  if (sentence.parts.length > MOST_PARTS_DRAWN) return;
  source.replaceChildren(make("span", { class: "unseen" }, "Source: "), ...sourceWords(sentence));
  result.replaceChildren(...outputs.map((form) => make("p", {}, ...formWords(sentence, form))));
  result.prepend(make("span", { class: "unseen" }, outputs[0] ? "Result: " : "Unchanged: "));
  // Tab stops once on each side, and the arrow keys move from there.
  for (const side of sentence.steps.length ? [source, result] : [source]) {
    side.querySelector(".word")?.setAttribute("tabindex", 0);
  }
  row.querySelectorAll(".step").forEach((chip, index) => {
    const undone = sentence.undone.has(index);
    chip.hidden = !reached.has(sentence.steps[index].input);
    chip.classList.toggle("undone", undone);
    chip.querySelector("button").firstChild.data = undone ? "Redo" : "Undo";
  });
  row.querySelector(".derivation")?.replaceChildren(drawDerivation(sentence));
}

function makeSteps(sentence) {
  const chips = sentence.steps.map(({ rule, sign, confidence }, index) =>
    make(
      "span",
      { class: "step", "data-step": index },
      make("span", { class: "rule" }, rule),
      confidenceBadge(confidence),
      make("button", { type: "button" }, "Undo", make("span", { class: "unseen" }, ` ${rule} at “${sign.text}”`)),
    ),
  );
  if (chips.length || sentence.declined.length) {
    const label = chips.length ? "Derivation" : "Why not split";
    chips.push(make("button", { type: "button", class: "opener", "aria-expanded": false }, label));
  }
  return make("div", { class: "steps" }, ...chips);
}

function confidenceBadge(confidence) {
  const low = confidence < LOW_CONFIDENCE;
  const label = make("span", { class: "unseen" }, "confidence ");
  return make("span", { class: `confidence ${low ? "low" : ""}` }, label, percent(confidence), low ? " (low)" : "");
}

function toggleDerivation(row) {
  const open = row.querySelector(".derivation");
  row.querySelector(".opener")?.setAttribute("aria-expanded", !open);
  if (open) {
    if (open.contains(document.activeElement)) goTo(sentenceOf(row), ".opener");
    open.remove();
    return;
  }
  const sentence = sentenceOf(row);
  const attributes = { class: "derivation", role: "group", tabindex: 0, "aria-label": `Derivation of sentence ${sentence.number}` };
  row.append(make("div", attributes, drawDerivation(sentence)));
}

function goTo(sentence, selector = ".source .word") {
  const row = rowOf(sentence);
  const batch = row.closest(".batch");
  const place = batches.indexOf(batch);
  // The neighbours are drawn first, or they would grow and push the row out of view.
  batches.slice(Math.max(place - 1, 0), place + 2).forEach(drawBatch);
  (row.querySelector(selector) ?? row.querySelector(".word"))?.focus({ preventScroll: true });
  row.scrollIntoView({ block: row.offsetHeight > innerHeight ? "start" : "center" });
}

/** Light and describe whatever is pointed at or has the focus. */
function inspect(target) {
  const row = target.closest(".row");
  const word = target.matches(".label.sign") ? wordBefore(target) : target.closest(".word");
  const step = target.closest("[data-step]");
  if (word) {
    const { first, stop } = segmentOfWord.get(word);
    light(row, first, stop, word);
    say(describeWord(sentenceOf(row), word));
  } else if (step) {
    light(row, ...sentenceOf(row).steps[step.dataset.step].trigger);
  }
}

function wordBefore(label) {
  return label && !label.matches(".word") ? wordBefore(label.previousElementSibling) : label;
}

function moveAmongWords(word, key) {
  const words = [...word.closest(".source, .result, .node").querySelectorAll(".word")];
  const here = words.indexOf(word);
  const next = words[{ ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: words.length - 1 }[key]];
  if (!next) return;
  for (const each of words) each.tabIndex = each === next ? 0 : -1;
  next.focus();
}
