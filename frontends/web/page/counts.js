// What is kept for a real table: tracks, and the marks on things, each changed with one tap.

import { stepper, toggle } from "./controls.js";
import { html } from "./dom.js";
import { distinct } from "./selection.js";

/**
 * @param {Count} count
 * @param {((line: string) => unknown) | undefined} give Nothing for one who only watches.
 */
function control({ path, name, of, value, min = 0, max = 0 }, give) {
  const label = of ? `${of}: ${name}` : name;
  if (!give) return html("b", {}, typeof value === "number" ? String(value) : value ? "yes" : "no");
  if (typeof value === "number")
    return stepper({ name: label, value, min, max, set: (to) => give(`set ${path} ${to}`) });
  return toggle("", value, { "aria-label": label, "data-key": label }, () =>
    give(`set ${path} ${value ? "no" : "yes"}`),
  );
}

/** @param {Count} count The id of its list, or its own if it is a track. */
const kindOf = ({ path }) => path.split(".")[0];

/** A view without the tracks and lists that its counts show in full. @param {View} view */
export function uncounted(view) {
  const { counts = [] } = view;
  /** @param {List} list */
  const whole = ({ title, columns, rows }) =>
    counts.filter((count) => count.of && kindOf(count) === title).length ===
    rows.length * ((columns?.length ?? 0) - 1);
  return {
    ...view,
    tracks: view.tracks.filter(
      ({ name }) => !counts.some((count) => !count.of && count.name === name),
    ),
    lists: view.lists.filter((list) => counts.length === 0 || !whole(list)),
  };
}

/** @param {Count[]} counts @param {(line: string) => unknown} [give] */
export function countCards(counts, give) {
  const marks = counts.filter(({ of }) => of);
  const tracks = counts
    .filter(({ of }) => !of)
    .map((count) => html("span", { class: "count" }, count.name, control(count, give)));
  const tables = distinct(marks.map(kindOf)).map((kind) => {
    const cells = marks.filter((count) => kindOf(count) === kind);
    const names = distinct(cells.map(({ name }) => name)).map((name) =>
      html("th", { scope: "col" }, name),
    );
    const rows = distinct(cells.map(({ of }) => of)).map((thing) =>
      html(
        "tr",
        {},
        html("th", { scope: "row" }, thing),
        ...cells
          .filter(({ of }) => of === thing)
          .map((count) => html("td", {}, control(count, give))),
      ),
    );
    return html("table", {}, html("tr", {}, html("td"), ...names), ...rows);
  });
  const parts = [tracks.length > 0 && html("div", { class: "row" }, ...tracks), ...tables];
  return parts.map((part) => part && html("section", { class: "card counts" }, part));
}
