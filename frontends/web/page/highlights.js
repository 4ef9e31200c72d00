// Showing the selection on the board: what can be ordered, where it can go, and what is proposed.

import { path, replace } from "./dom.js";
import { arrow, circle, distance, outline } from "./geometry.js";
import { grain, locate, piecesOf } from "./scene.js";

/** @param {View} view @param {string} id @param {string} className */
function markPlace(view, id, className) {
  const hex = view.areas.find((area) => area.id === id && area.hex);
  const at = locate(view, id);
  const attributes = { "data-target": id };
  if (hex) return path(outline(hex, 0.92), `${className} whole`, attributes);
  return at && path(circle(at, 15 * grain(view)), `${className} spot`, attributes);
}

/**
 * @param {import("./board.js").Board} board @param {View} view
 * @param {import("./selection.js").Selection} selection
 * @param {Move} [pointed] An order whose button is under the pointer or has the focus.
 */
export function highlight(board, view, selection, pointed) {
  const { piece, ready } = selection;
  const moves = selection.favourite ? selection.proposed : selection.moves;
  const targets = [...new Set(moves.flatMap(({ target }) => target ?? []))];
  /** @param {string} id */
  const isPlace = (id) =>
    view.areas.some((area) => area.id === id) || piecesOf(view, id).length === 0;

  for (const element of board.element.querySelectorAll(".piece")) {
    const ids = ["data-piece", "data-group"].flatMap((name) => element.getAttribute(name) ?? []);
    element.classList.toggle("ready", !piece && ids.some((id) => ready.includes(id)));
    element.classList.toggle("chosen", !!piece && ids.includes(piece));
    element.classList.toggle(
      "aimed",
      ids.some((id) => targets.includes(id) && !isPlace(id)),
    );
  }

  const marks = [
    ...(piece ? [piece] : ready)
      .filter((id) => piecesOf(view, id).length === 0)
      .map((id) => markPlace(view, id, "origin")),
    ...targets.filter(isPlace).map((id) => markPlace(view, id, "target")),
  ];
  const move = pointed ?? selection.favourite;
  const from = move?.piece && locate(view, move.piece);
  const to = move?.target && locate(view, move.target);
  const onHexes = view.board?.kind === "hexes";
  replace(board.under, ...(onHexes ? marks : []));
  replace(
    board.over,
    ...(onHexes ? [] : marks),
    to && path(circle(to, (onHexes ? 84 : 28) * grain(view)), "intent ring"),
    from && to && distance(from, to) > 1 && path(arrow(from, to, 13 * grain(view)), "intent"),
  );
}
