// The document and the reader's decisions. The scripts of this folder are joined into one module.
//
// A sentence has `parts` (the words and spaces of its source), `products` (forms 1 and up; form 0 is the
// source), `steps` (rule applications), `declined`, and for each layer a list of [first, stop, label] over
// its parts. A product lists segments: the number of a part that it copies, [text, first, stop] for parts
// that it copies with a change, or a string that it inserts.

const data = JSON.parse(document.getElementById("data").textContent);
const sentences = data.sentences.map((each, index) => ({ ...each, number: index + 1, undone: new Set() }));
const rewritten = sentences.filter((sentence) => sentence.steps.length);
const storageKey = `obpipe:${data.identity.source_sha256}:${data.identity.derivation_sha256}`;

function segmentsOf(sentence, form) {
  const packed = form ? sentence.products[form - 1] : sentence.parts.map((_, part) => part);
  return packed.map((segment) => {
    if (typeof segment === "number") return { text: sentence.parts[segment], first: segment, stop: segment + 1 };
    if (typeof segment === "string") return { text: segment, first: 0, stop: 0 };
    return { text: segment[0], first: segment[1], stop: segment[2] };
  });
}

function textOf(sentence, form) {
  return (form ? segmentsOf(sentence, form).map((segment) => segment.text) : sentence.parts).join("");
}

/** The forms that are reached with the undone steps left out, and those of them that make up the result. */
function walk(sentence) {
  const reached = new Set();
  const outputs = [];
  const visit = (form) => {
    if (reached.has(form)) return;
    reached.add(form);
    const step = sentence.steps.find((each, index) => each.input === form && !sentence.undone.has(index));
    if (step) step.products.forEach(visit);
    else outputs.push(form);
  };
  visit(0);
  return { reached, outputs };
}

function outputTexts(sentence) {
  return walk(sentence).outputs.map((form) => textOf(sentence, form));
}

function resultText() {
  const texts = sentences.map((sentence, index) => data.gaps[index] + outputTexts(sentence).join(" "));
  return texts.join("") + data.gaps.at(-1);
}

function countWords(text) {
  return text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

function decisions() {
  const undo = rewritten.flatMap(({ number, steps, undone }) =>
    steps.flatMap(({ rule }, application) => (undone.has(application) ? [{ sentence: number, application, rule }] : [])),
  );
  return { ...data.identity, undo };
}

/** Take over the decisions in some JSON, or throw an error that says why they do not fit. */
function adoptDecisions(json) {
  const saved = JSON.parse(json);
  if (saved?.format !== data.identity.format || !Array.isArray(saved.undo)) throw new Error("It holds no decisions.");
  if (saved.source_sha256 !== data.identity.source_sha256) throw new Error("It was made for another text.");
  if (saved.derivation_sha256 !== data.identity.derivation_sha256) throw new Error("It was made for other rewrites.");
  if (!saved.undo.every((each) => sentences[each.sentence - 1]?.steps[each.application])) {
    throw new Error("It names a step that does not exist.");
  }
  for (const sentence of rewritten) sentence.undone.clear();
  for (const each of saved.undo) sentences[each.sentence - 1].undone.add(each.application);
}

/** Decisions outlast a reload where the browser lets a local file store anything. */
function withStorage(use) {
  try {
    use(localStorage);
  } catch (error) {
    console.warn("Decisions are not kept in this browser:", error);
  }
}
