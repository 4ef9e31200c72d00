// An order's odds, as a small chart in plain words; and the list of attacks that are open.

import { titled } from "./controls.js";
import { button, html } from "./dom.js";

/** Nothing uncertain is rounded to a certainty. @param {number} p */
function percent(p) {
  if (p > 0 && p < 0.005) return "<1%";
  return p >= 0.995 && p < 1 - 1e-9 ? ">99%" : `${Math.round(100 * p)}%`;
}

/** @param {string} words */
const plain = (words) => titled(words).replace(/\.$/, "");

/** @param {"width" | "height"} side @param {number} share @param {string} [title] */
function bar(side, share, title) {
  const element = html("i", { title });
  element.style[side] = `${100 * share}%`;
  return element;
}

/** @param {string} words @param {number} p */
const chance = (words, p) =>
  html(
    "div",
    { class: "chance result" },
    bar("width", p),
    html("b", {}, percent(p)),
    html("span", {}, plain(words)),
  );

/** @param {OddsRow} row @param {boolean} alone */
function outcomes({ name, help, bars }, alone) {
  if (bars.length === 1 && bars[0].label === name) return [chance(help ?? name, bars[0].p)];
  const heading = !alone && html("p", { class: "faint" }, plain(help ?? name));
  return [heading, ...bars.map(({ label, p }) => chance(label, p))];
}

/**
 * One line: the likeliest amount or else the mean, and the shape of the spread.
 * @param {OddsRow} row
 */
function amount({ name, help, unit, mean = 0, bars }) {
  const top = bars.reduce((best, each) => (each.p > best.p ? each : best));
  const sure = !unit && top.p >= 0.5 && !top.label.includes(" ");
  const figure = sure
    ? `${top.label} (${percent(top.p)})`
    : `about ${+mean.toFixed(Math.abs(mean) < (unit ? 3 : 10) ? 1 : 0)}`;
  const certain = bars.length === 1 && !top.label.includes(" ");
  const count = certain ? top.label : figure;
  const noun = /(^| )1$/.test(count) ? unit?.replace(/s$/, "") : unit;
  const columns = bars.map(({ label, p }) => bar("height", p / top.p, `${label}: ${percent(p)}`));
  const ends = [bars[0].label.split(" ")[0], bars[bars.length - 1].label.split(" ").at(-1)];
  return html(
    "div",
    { class: unit ? "chance amount summed" : "chance amount" },
    html("span", {}, plain(name), help && html("small", {}, help.replace(/\.$/, ""))),
    certain
      ? html("span")
      : html("span", { class: "spread" }, ends[0], html("span", {}, ...columns), ends[1]),
    html("b", {}, noun ? `${count} ${noun}` : count),
  );
}

/** What happens comes before how much. @param {Odds} odds */
export function oddsChart({ title, summary, advice, chart }) {
  const kinds = chart.filter(({ mean }) => mean === undefined);
  return html(
    "div",
    { class: "odds", role: "group", "aria-label": "The odds" },
    title && html("h3", {}, title),
    summary && html("p", { class: "gist" }, summary),
    ...kinds.flatMap((row) => outcomes(row, kinds.length === 1)),
    ...chart.filter((row) => !kinds.includes(row)).map(amount),
    chart.length === 0 && !summary && html("p", {}, "No die can change the result."),
    advice && html("p", { class: "faint" }, advice),
  );
}

/**
 * The answer to `targets`: a button for each attack, best first.
 * @param {Targets} found @param {(line: string) => unknown} give
 */
export function targetList({ targets, ahead, defending }, give) {
  const yours = defending ? "Your answers" : "Your attacks";
  return html(
    "div",
    { class: "attacks" },
    html("p", {}, `${ahead ? "If you ended this step now" : yours}, best first:`),
    ...targets.map(({ line, summary, proviso }) => {
      const odds = proviso ? `${summary} ${proviso}` : summary;
      return button({ "data-line": line }, () => give(line), html("b", {}, line), " ", odds);
    }),
  );
}
