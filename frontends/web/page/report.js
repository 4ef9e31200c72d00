// Draws the maps of an after-action report. `salient report` joins this and the modules that it
// needs into one script, so no two of them may declare the same name.

import { Board } from "./board.js";
import { byId } from "./dom.js";
import { camp } from "./scene.js";
import { tracesOf } from "./traces.js";

/** @type {{ view: View, events: GameEvent[] }[]} */
const chapters = JSON.parse(byId("chapters").textContent ?? "[]");

document.querySelectorAll(".chapter figure").forEach((figure, i) => {
  const { view, events } = chapters[i];
  if (!view.board) {
    figure.remove();
    return;
  }
  const board = new Board();
  board.draw(view);
  board.trace(view, tracesOf({ before: chapters[i - 1]?.view ?? view, after: view, events }));
  figure.className = view.board.kind;
  figure.append(board.element);
  board.show(Board.frame(view), figure.clientWidth);
});

for (const element of document.querySelectorAll("[data-side]")) {
  element.classList.add(camp(chapters[0].view, element.getAttribute("data-side") ?? ""));
}
