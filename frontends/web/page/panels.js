// What is read beside the map: the tracks and the lists.

import { html } from "./dom.js";
import { camp, sideTitle } from "./scene.js";

/** @param {View} view @param {string | undefined} side */
export const flag = (view, side) =>
  html("span", { class: `flag ${camp(view, side)}`, title: sideTitle(view, side) });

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
