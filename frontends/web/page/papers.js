// What opens over the game: the working behind a dispatch, and the charts. Also what can be taken
// away from it.

import { diceInFull } from "./dice.js";
import { button, html, replace } from "./dom.js";

/** @type {Record<string, string>} */
const SOURCES = {
  stated: "Published values",
  reported: "Values reported by players",
  house: "House values",
};

const dialog = html("dialog", { id: "paper", "aria-labelledby": "paper-title" });

/** @param {string} title @param {Child[]} contents */
function openPaper(title, ...contents) {
  const close = button({ "aria-label": "Close" }, () => dialog.close(), "×");
  replace(
    dialog,
    html("div", { class: "masthead" }, html("h2", { id: "paper-title" }, title), close),
    html("div", { class: "leaves", tabindex: 0 }, ...contents),
  );
  document.body.append(dialog);
  if (!dialog.open) dialog.showModal();
}

/** @returns {Promise<Chart[]>} */
const fetchCharts = () =>
  fetch("charts")
    .then((response) => response.json())
    .catch(() => []);

/** @param {Chart} chart @param {Cell[]} used */
function drawChart(chart, used) {
  const { rows, columns, cells } = chart;
  /** @param {string} heading */
  const plain = (heading) => heading.replace(/^\.\./, "≤ ");
  /** @param {number} [row] @param {number} [column] */
  const isUsed = (row, column) =>
    used.some((cell) => (row ?? cell.row) === cell.row && (column ?? cell.column) === cell.column);
  /** @param {string} words @param {number} row @param {number} column */
  const cell = (words, row, column) =>
    isUsed(row, column)
      ? html("td", { class: "used" }, html("mark", {}, words))
      : html("td", { class: (isUsed(row) || isUsed(undefined, column)) && "led" }, words);
  const headings = columns.headings.map((words, column) =>
    html("th", { scope: "col", class: isUsed(undefined, column) && "led" }, plain(words)),
  );
  const lines = rows.headings.map((words, row) =>
    html(
      "tr",
      {},
      html("th", { scope: "row", class: isUsed(row) && "led" }, plain(words)),
      ...cells[row].map((each, column) => cell(each, row, column)),
    ),
  );
  const starred = cells.flat().some((words) => words.endsWith("*"));
  const notes = [SOURCES[chart.source ?? ""], starred && "* published", chart.rule];
  return html(
    "section",
    { class: "chart", "data-chart": chart.id },
    html("h3", {}, chart.title, html("small", {}, notes.filter(Boolean).join(" · "))),
    chart.about && html("p", {}, chart.about),
    html(
      "div",
      { class: "grid", tabindex: 0 },
      html(
        "table",
        {},
        columns.by && html("caption", {}, columns.by),
        html("tr", {}, html("th", { class: "by" }, rows.by), ...headings),
        ...lines,
      ),
    ),
  );
}

/** @param {Cell[]} cells */
async function chartsUsed(cells) {
  return (cells.length > 0 ? await fetchCharts() : []).flatMap((chart) => {
    const used = cells.filter((cell) => cell.chart === chart.id);
    return used.length > 0 ? [drawChart(chart, used)] : [];
  });
}

/** @param {Element} chart */
function showUsedCell(chart) {
  const [grid, cell] = [chart.querySelector(".grid"), chart.querySelector(".used")];
  if (!grid || !cell) return;
  grid.scrollLeft +=
    cell.getBoundingClientRect().x - grid.getBoundingClientRect().x - grid.clientWidth / 2;
}

/** @param {GameEvent} event One that has cells. */
export async function openCells({ text, rolls, cells = [] }) {
  const charts = await chartsUsed(cells);
  const none = charts.length === 0 && html("p", {}, "This game no longer has that chart.");
  openPaper("The chart", html("blockquote", {}, text), rolls && diceInFull(rolls), ...charts, none);
  charts.forEach(showUsedCell);
  dialog.querySelector(".used")?.scrollIntoView({ block: "nearest" });
}

/** @param {string} working @param {GameEvent[]} events Those of the entry that it explains. */
export async function openWhy(working, events) {
  const rolls = events.flatMap((event) => event.rolls ?? []);
  const charts = await chartsUsed(events.flatMap((event) => event.cells ?? []));
  const lines = working.split("\n").map((line) => html("li", {}, line));
  openPaper(
    "Why",
    html("blockquote", { tabindex: 0 }, ...events.map(({ text }) => html("p", {}, text))),
    html("ul", { "data-kind": "why" }, ...lines),
    rolls.length > 0 && html("h3", {}, "The dice"),
    rolls.length > 0 && diceInFull(rolls),
    ...charts,
  );
  charts.forEach(showUsedCell);
}

export async function openCharts() {
  const charts = (await fetchCharts()).map((chart) => drawChart(chart, []));
  openPaper("Charts", ...charts, charts.length === 0 && html("p", {}, "This game has no charts."));
}

/** The home's address is known only to a browser that has been there. */
export function homeLink() {
  const token = localStorage.getItem("home");
  return token && html("a", { class: "away", href: `../${token}/` }, "All games");
}

export const downloadLinks = () => [
  html("a", { class: "away", href: "report", download: true }, "Download the report"),
  html("a", { class: "away", href: "transcript", download: true }, "Download the transcript"),
];

dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

// Escape closes the paper, and must not also take an order back.
dialog.addEventListener("keydown", (event) => event.stopPropagation());
