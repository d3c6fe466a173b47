// The figures under the title, and the lists of what to look at first.

const LEADS_AT_FIRST = 5;
const MORE_LEADS = 25;
const longLimit = document.getElementById("long-limit");
const leadsShown = { doubtful: LEADS_AT_FIRST, long: LEADS_AT_FIRST };

function measure(sentence) {
  sentence.sourceLength ??= countWords(textOf(sentence, 0));
  sentence.lengths = outputTexts(sentence).map((text) => ({ sentence, text, words: countWords(text) }));
}

function drawFigures() {
  if (!sentences.length) return;
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const outputs = sentences.flatMap((sentence) => sentence.lengths);
  const before = sum(sentences.map((sentence) => sentence.sourceLength)) / sentences.length;
  const after = sum(outputs.map((output) => output.words)) / outputs.length;
  const changed = rewritten.filter((sentence) => walk(sentence).outputs[0]).length;
  const undone = sum(rewritten.map((sentence) => sentence.undone.size));
  document.getElementById("figures").textContent =
    `${changed.toLocaleString("en")} of ${counted(sentences.length, "sentence")} rewritten. ` +
    `Average length ${before.toFixed(1)} words before, ${after.toFixed(1)} after.` +
    (undone ? ` ${counted(undone, "step")} undone.` : "");
}

function drawLists() {
  const doubtful = rewritten.flatMap((sentence) => {
    const { reached } = walk(sentence);
    const standing = sentence.steps.filter((step, index) => reached.has(step.input) && !sentence.undone.has(index));
    return standing.length ? [{ sentence, confidence: Math.min(...standing.map((step) => step.confidence)) }] : [];
  });
  doubtful.sort((a, b) => a.confidence - b.confidence);
  drawLeads("doubtful", doubtful, ({ sentence, confidence }) => [percent(confidence), "confidence", textOf(sentence, 0)]);

  const long = sentences.flatMap((sentence) => sentence.lengths).filter(({ words }) => words > longLimit.valueAsNumber);
  long.sort((a, b) => b.words - a.words);
  drawLeads("long", long, ({ words, text }) => [String(words), "words", text]);
}

function drawLeads(id, leads, describe) {
  const section = document.getElementById(id);
  const items = leads.slice(0, leadsShown[id]).map((lead) => {
    const [figure, unit, text] = describe(lead);
    const link = make(
      "a",
      { href: `#s${lead.sentence.number}` },
      make("b", {}, figure),
      make("span", { class: "unseen" }, ` ${unit}, sentence ${lead.sentence.number}: `),
      make("span", { class: "excerpt" }, text.split(/\s+/, 12).join(" ")),
    );
    return make("li", {}, link);
  });
  section.querySelector(".leads").replaceChildren(...items);
  section.querySelector(".count").textContent = leads.length ? leads.length.toLocaleString("en") : "none";
  section.querySelector(".more").hidden = items.length === leads.length;
}

function showMoreLeads(section) {
  const firstNew = leadsShown[section.id];
  leadsShown[section.id] += MORE_LEADS;
  drawLists();
  section.querySelectorAll("a")[firstNew].focus();
}
