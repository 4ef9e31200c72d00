// What is read beside the map: the log, the tracks, the lists and the caption.

import { button, html, prose } from "./dom.js";
import { actorOf, camp, describeArea, describePiece, nameOf, sideTitle } from "./scene.js";

/** @param {View} view @param {string | undefined} side */
const flag = (view, side) =>
  html("span", { class: `flag ${camp(view, side)}`, title: sideTitle(view, side) });

/**
 * @param {View} view @param {GameEvent} event @param {GameEvent | undefined} before
 * @param {(line: string) => unknown} ask
 */
export function logEntry(view, event, before, ask) {
  if (event.kind === "turn") return html("h3", {}, event.text);
  const { rule, entry } = event;
  const actor = actorOf(view, event);
  const opens = !!entry && (entry !== before?.entry || before.kind === "turn");
  return html(
    "p",
    { class: event.fixed ? "fixed" : "", "data-kind": event.kind },
    actor && flag(view, actor),
    event.secret && view.viewer === "referee" && html("span", { class: "secret" }, "secret"),
    ...prose(event.text),
    rule && button({ class: "cite", title: "Read this rule" }, () => ask(`rules ${rule}`), rule),
    opens && button({ class: "cite why" }, () => ask(`why ${entry}`), "why"),
  );
}

/** The figures that belong to neither side. @param {View} view */
export const sharedTracks = (view) =>
  view.tracks
    .filter(({ side }) => !side)
    .map(({ name, value }) => html("span", {}, `${name} `, html("b", {}, String(value))));

/** A row for each side, which is also the key to their counters. @param {View} view */
export function trackTable(view) {
  const names = [...new Set(view.tracks.flatMap(({ side, name }) => (side ? [name] : [])))];
  const rows = view.sides.map(({ id, title }) => {
    const cells = names.map((name) => {
      const track = view.tracks.find((each) => each.side === id && each.name === name);
      return html("td", {}, String(track?.value ?? ""));
    });
    return html("tr", {}, html("th", { scope: "row" }, flag(view, id), title), ...cells);
  });
  const headings = names.map((name) => html("th", { scope: "col" }, name));
  return html("table", {}, html("tr", {}, html("td"), ...headings), ...rows);
}

/** @param {View} view @param {List} list */
export function listCard(view, list) {
  const owner = sideTitle(view, list.side) ?? "";
  const title = list.title.includes(owner) ? list.title : `${owner}: ${list.title}`;
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const line = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  const body = list.columns
    ? [html("table", {}, line("th", list.columns), ...list.rows.map((cells) => line("td", cells)))]
    : list.rows.map((cells) => html("p", {}, cells.join(" ")));
  const heading = html("h3", {}, list.side && flag(view, list.side), title);
  return html("section", { class: "card" }, heading, ...body);
}

/**
 * What is under the pointer, in words.
 * @param {View} view @param {Hit} hit
 */
export function caption(view, hit) {
  const area = view.areas.find(({ id }) => id && (id === hit.area || id === hit.target));
  const pieces = area?.hex
    ? view.pieces.filter((piece) => piece.area === area.id)
    : view.pieces.filter(({ id }) => id === hit.piece).slice(0, 1);
  /** @param {Child} mark @param {string} name @param {string} words */
  const line = (mark, name, words) => html("p", {}, mark, html("strong", {}, name), ` ${words}`);
  return [
    ...(area ? [line(false, nameOf(view, area.id ?? ""), describeArea(view, area))] : []),
    ...pieces.map((piece) => line(flag(view, piece.side), piece.name, describePiece(view, piece))),
  ];
}
