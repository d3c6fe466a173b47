// A sentence's derivation, drawn from the top down. Nodes are HTML in a grid; edges are SVG laid over it.

const SVG = "http://www.w3.org/2000/svg";
const edgesOfGraph = new WeakMap();
const redrawer = new ResizeObserver((entries) => entries.forEach(({ target }) => drawEdges(target)));

function drawDerivation(sentence) {
  const graph = make("div", { class: "graph" }, document.createElementNS(SVG, "svg"));
  graph.firstChild.setAttribute("aria-hidden", true);
  const state = walk(sentence);
  const depths = depthsOf(sentence);
  const nodes = new Map();
  const edges = [];
  let column = 1;

  // Each node spans the columns of the leaves below it. A form that was derived twice is drawn once.
  const place = (node, depth, placeChildren) => {
    const first = column;
    graph.append(node);
    for (const child of placeChildren()) edges.push([node, child]);
    column = Math.max(column, first + 1);
    node.style.gridArea = `${depth + 1} / ${first} / auto / ${column}`;
    return node;
  };
  const placeStep = (step, index) =>
    place(stepNode(sentence, index, state), 2 * depths[step.input] + 1, () => step.products.map(placeForm));
  const placeForm = (form) => {
    const placeSteps = () => sentence.steps.flatMap((step, index) => (step.input === form ? [placeStep(step, index)] : []));
    if (!nodes.has(form)) nodes.set(form, place(formNode(sentence, form, state), 2 * depths[form], placeSteps));
    return nodes.get(form);
  };

  placeForm(0);
  edgesOfGraph.set(graph, edges);
  redrawer.observe(graph);
  return graph;
}

/** The greatest number of steps above each form, so that every edge points down. */
function depthsOf(sentence) {
  const depths = [0];
  const descend = (form) => {
    for (const product of sentence.steps.flatMap((step) => (step.input === form ? step.products : []))) {
      if (depths[product] > depths[form] || depths[form] > sentence.steps.length) continue;
      depths[product] = depths[form] + 1;
      descend(product);
    }
  };
  descend(0);
  return depths;
}

function formNode(sentence, form, { reached, outputs }) {
  let [look, kind] = ["", form ? "Intermediate" : "Source"];
  if (!reached.has(form)) [look, kind] = ["unused", "Not used"];
  else if (form && outputs.includes(form)) [look, kind] = ["output", `Result ${outputs.indexOf(form) + 1}`];
  return make(
    "div",
    { class: `node ${look}` },
    make("p", { class: "kind" }, kind),
    make("p", { class: "text" }, ...(sentence.steps.length ? formWords(sentence, form) : [textOf(sentence, form)])),
    ...sentence.declined.filter((each) => each.input === form).map(declinedNote),
  );
}

function declinedNote({ rule, sign, reason, confidence }) {
  const where = sign ? ` at “${sign.text}”` : "";
  const how = confidence === null ? "" : ` (${percent(confidence)})`;
  return make("p", { class: "declined" }, make("b", {}, `Not split${where}`), `${rule && ` by ${rule}`}${how}: ${reason}`);
}

function stepNode(sentence, index, { reached }) {
  const { rule, construct, sign, confidence, matched, input, products } = sentence.steps[index];
  const undone = sentence.undone.has(index);
  return make(
    "div",
    { class: `node application ${undone ? "undone" : ""} ${undone || !reached.has(input) ? "unused" : ""}`, "data-step": index },
    make("p", { class: "kind" }, `Step ${index + 1}: ${construct}${undone ? ", undone" : ""}`),
    make("p", {}, make("span", { class: "rule" }, rule), " ", confidenceBadge(confidence)),
    make("p", {}, `At “${sign.text}”. ${sign.tag && explainTag(sign.tag)}`),
    make("dl", { class: "matched" }, ...matched.flatMap(([name, text]) => [make("dt", {}, name), make("dd", {}, text)])),
    make("p", { class: "unseen" }, `It gives ${counted(products.length, "sentence")}.`),
  );
}

function drawEdges(graph) {
  if (!graph.isConnected) return redrawer.unobserve(graph);
  const paths = edgesOfGraph.get(graph).map(([cause, effect]) => {
    const [x1, y1] = [cause.offsetLeft + cause.offsetWidth / 2, cause.offsetTop + cause.offsetHeight];
    const [x2, y2] = [effect.offsetLeft + effect.offsetWidth / 2, effect.offsetTop - 1];
    const path = document.createElementNS(SVG, "path");
    path.setAttribute("d", `M${Math.abs(x1 - x2) < 2 ? x2 : x1},${y1} V${y2 - 17} H${x2} V${y2} m-4,-6 l4,6 l4,-6`);
    path.classList.toggle("unused", cause.matches(".unused") || effect.matches(".unused"));
    return path;
  });
  graph.firstChild.replaceChildren(...paths);
}
