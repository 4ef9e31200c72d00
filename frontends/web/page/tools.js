// The header's buttons for the prompt's own words. A seat has only those that it could use.

import { titled } from "./controls.js";
import { button, byId, html, replace } from "./dom.js";
import { downloadLinks, homeLink, openCharts } from "./papers.js";

/** Lines and their labels. Each is there only while its first word would work. */
const MENU = {
  redo: "Redo",
  rollback: "Roll back, on the record",
  "auto turn": "Auto for the whole turn",
  targets: "Targets, with their odds",
  brief: "Briefing",
  why: "Why did that happen?",
  look: "Describe the map",
  pending: "Who is yet to be called?",
  secrets: "Secrets",
  help: "Help",
  "dice auto": "Dice: roll for me",
  "dice mine": "Dice: I roll mine",
  "dice all": "Dice: I roll all",
  resign: "Resign",
};

/**
 * @param {Reply} reply @param {(line: string) => unknown} give
 * @param {() => void} type Opens the command line.
 * @param {() => void} [again] Plays the last moves out once more.
 */
export function showTools({ view, prompt: { words = [] } }, give, type, again) {
  const menu = /** @type {HTMLDetailsElement} */ (byId("more"));
  const plays = words.includes("note");
  const unwanted = view.board
    ? ["pending", "secrets"]
    : view.viewer === "referee"
      ? ["look"]
      : ["look", "secrets"];
  /** @param {string} name @param {string} label @param {() => unknown} action */
  const item = (name, label, action) =>
    button(
      { name },
      () => {
        menu.open = false;
        action();
      },
      label,
    );

  // A button that will soon be wanted again keeps its place, greyed.
  const kept = ["undo", "hint", "auto"].filter(
    (word) => words.includes(word) || (plays && (!!view.board || word === "undo")),
  );
  const lines = Object.entries(MENU).filter(
    ([line]) => words.includes(line.split(" ")[0]) && !unwanted.includes(line),
  );
  replace(
    byId("words"),
    ...kept.map((word) =>
      button(
        { name: word, "data-key": word, disabled: !words.includes(word) },
        () => give(word),
        titled(word),
      ),
    ),
  );
  replace(
    menu,
    html("summary", { "aria-label": "More", "data-key": "More" }, "⋯"),
    html(
      "div",
      {},
      ...lines.map(([line, label]) => item(line, label, () => give(line))),
      item("type", "Type a command", type),
      html("hr"),
      again && item("again", "Watch that again", again),
      item("charts", "Charts", openCharts),
      ...downloadLinks(),
      homeLink(),
    ),
  );
}
