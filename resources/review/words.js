// Sentences as words that can be pointed at, and what the page says about each.

const statusLine = document.getElementById("status");
const shownLayers = new Set();
const segmentOfWord = new WeakMap();

/** Strings among the children become text nodes, so nothing from a document is ever read as markup. */
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function say(message) {
  statusLine.textContent = message;
}

function percent(confidence) {
  return `${Math.round(confidence * 100)}%`;
}

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function explainTag(tag) {
  return Object.hasOwn(data.explanations, tag) ? `${tag}: this sign ${data.explanations[tag]}.` : `${tag}.`;
}

function copies(segment, part) {
  return segment.first <= part && part < segment.stop;
}

function isInflected(sentence, { text, first, stop }) {
  return first < stop && text.toLowerCase() !== sentence.parts.slice(first, stop).join("").trim().toLowerCase();
}

function makeWord(tag, segment, sentence) {
  if (!segment.text.trim()) return segment.text;
  const word = make(tag, { class: "word", tabindex: -1 }, segment.text);
  word.classList.toggle("inflected", isInflected(sentence, segment));
  word.classList.toggle("mark", !countWords(segment.text));
  segmentOfWord.set(word, segment);
  return word;
}

function formWords(sentence, form) {
  return segmentsOf(sentence, form).map((each) => makeWord(each.first < each.stop ? "span" : "ins", each, sentence));
}

/** The source, with the words that no output keeps struck out and the labels of the layers that are on. */
function sourceWords(sentence) {
  const kept = walk(sentence).outputs.flatMap((form) => segmentsOf(sentence, form));
  const cells = segmentsOf(sentence, 0).map((segment, part) => ({
    before: [],
    word: makeWord(kept.some((each) => copies(each, part)) ? "span" : "del", segment, sentence),
    after: [],
  }));
  data.layers.forEach(({ kind }, layer) => {
    if (!shownLayers.has(layer)) return;
    for (const [first, stop, label] of sentence.layers[layer]) {
      const used = kind === "sign" && sentence.steps.some(({ trigger }) => trigger[0] === first);
      if (first < stop) addLabel(cells.slice(first, stop), kind, label).classList.toggle("used", used);
    }
  });
  return cells.flatMap(({ before, word, after }) => [...before, word, ...after]);
}

function addLabel(cells, kind, label) {
  const drawn = (text) => make("span", { class: `label ${kind}`, "data-label": text, "aria-hidden": true });
  const closing = drawn(kind === "brackets" ? "]" : label);
  cells.at(-1).after.push(closing);
  if (kind === "brackets") cells[0].before.push(drawn(`[${label}`));
  if (kind === "sign") closing.title = explainTag(label);
  return closing;
}

function describeWord(sentence, word) {
  const segment = segmentOfWord.get(word);
  const quoted = `“${segment.text}”`;
  if (segment.first === segment.stop) return `${quoted} was inserted by a rule.`;
  if (!word.closest(".source")) {
    const original = sentence.parts.slice(segment.first, segment.stop).join("").trim();
    return isInflected(sentence, segment) ? `${quoted} is “${original}” in the source.` : `${quoted} is copied from the source.`;
  }
  return [`${quoted} ${fate(sentence, segment.first)}.`, ...labelsOver(sentence, segment.first)].join(" ");
}

function fate(sentence, part) {
  const { outputs } = walk(sentence);
  if (outputs[0] === 0) return "is unchanged";
  const places = outputs.flatMap((form, index) =>
    segmentsOf(sentence, form).some((segment) => copies(segment, part)) ? [String(index + 1)] : [],
  );
  if (!places.length) return "was dropped";
  return `is in result ${places.length > 1 ? "sentences" : "sentence"} ${new Intl.ListFormat("en-GB").format(places)}`;
}

function labelsOver(sentence, part) {
  return [...shownLayers].flatMap((layer) => {
    const { kind, title } = data.layers[layer];
    const labels = sentence.layers[layer].filter(([first, stop]) => copies({ first, stop }, part)).map((span) => span[2]);
    if (!labels.length) return [];
    return kind === "sign" ? labels.map(explainTag) : [`${title}: ${labels.join(", ")}.`];
  });
}

let litWords = [];

/** Light every word of a row that stands for one of the parts `first` to `stop`, and any `also` given. */
function light(row, first, stop, ...also) {
  unlight();
  const overlapping = [...row.querySelectorAll(".word")].filter((word) => {
    const segment = segmentOfWord.get(word);
    return Math.max(first, segment.first) < Math.min(stop, segment.stop);
  });
  litWords = [...overlapping, ...also];
  for (const word of litWords) word.classList.add("lit");
}

function unlight() {
  for (const word of litWords) word.classList.remove("lit");
  litWords = [];
}
