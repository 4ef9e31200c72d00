// What a view says about its things: where each is, what it is called, and whose it is.

import { between, middle } from "./geometry.js";

/**
 * One side's counters are light and the other's dark, so that no one needs to tell hues apart.
 * Field grey goes to the side that wore it; failing that, to the second.
 * @param {View} view @param {string | undefined} side
 */
export function camp(view, side) {
  const grey = view.sides.find(({ id }) => /central|german|axis/.test(id)) ?? view.sides[1];
  if (!view.sides.some(({ id }) => id === side)) return side === "contested" ? side : "";
  return side === grey.id ? "dark" : "light";
}

/** @param {View} view @param {string | undefined} side */
export const sideTitle = (view, side) => view.sides.find(({ id }) => id === side)?.title;

/**
 * How large ornaments are on this board: 1 on hexes, and more on a big table.
 * @param {View} view
 */
export function grain({ board }) {
  return board?.kind === "table" ? Math.max(board.width, board.height * 1.3) / 2600 : 1;
}

/** @param {string} id @returns {Point | undefined} The point that "18,48.5" means. */
function readPoint(id) {
  const match = /^([\d.]+),([\d.]+)$/.exec(id);
  return match ? [Number(match[1]) * 100, Number(match[2]) * 100] : undefined;
}

/** @param {Point} point To the nearest quarter of an inch. */
export const writePoint = (point) => point.map((value) => Math.round(value / 25) / 4).join(",");

/** The bases of a unit or of a formation. @param {View} view @param {string} id */
export const piecesOf = (view, id) => view.pieces.filter((p) => p.id === id || p.group === id);

/**
 * Leaves out a formation if any of its own units is named, so that it does not stand for the rest.
 * @param {View} view @param {string[]} ids
 */
export const particular = (view, ids) =>
  ids.filter((id) => !view.pieces.some((p) => p.group === id && p.id !== id && ids.includes(p.id)));

/** @param {Area | Line} shape @returns {Point} */
export function shapeMiddle(shape) {
  const { points } = shape;
  if (!("width" in shape)) return middle(points);
  return between(points[(points.length - 1) >> 1], points[points.length >> 1], 0.5);
}

/** @param {View} view @param {string} id @returns {Point | undefined} */
export function locate(view, id) {
  const shape = [...view.areas, ...view.lines].find((each) => each.id === id);
  if (shape) return shapeMiddle(shape);
  const points = piecesOf(view, id).flatMap((piece) => {
    const hex = view.areas.find((area) => area.id && area.id === piece.area);
    return piece.centre ? [piece.centre] : hex ? [middle(hex.points)] : [];
  });
  return points.length > 0 ? middle(points) : readPoint(id);
}

/**
 * The places that are worth most, of those that the side has yet to take if there are any.
 * @param {View} view @param {string} side
 */
export function prizes({ areas }, side) {
  const all = areas.filter(({ worth, style }) => worth || style === "objective");
  const wanted = all.some(({ held }) => held !== side)
    ? all.filter(({ held }) => held !== side)
    : all;
  const most = Math.max(...wanted.map(({ worth = 0 }) => worth));
  return wanted.filter(({ worth = 0 }) => worth === most).map(shapeMiddle);
}

/** @param {View} view @param {string} id */
export function nameOf(view, id) {
  return (
    [...view.areas, ...view.pieces, ...view.lines].find((each) => each.id === id)?.name ||
    (/^[a-z]\d*$/.test(id) ? id.toUpperCase() : id.replaceAll("-", " "))
  );
}

/**
 * The side that an event is about, where its values say.
 * @param {View} view @param {GameEvent} event
 */
export function actorOf(view, { values = {} }) {
  const side = sideTitle(view, String(values.side)) && String(values.side);
  return side ?? piecesOf(view, String(values.unit))[0]?.side;
}

/** @param {(string | false | 0 | undefined)[]} parts */
const phrase = (parts) => parts.filter(Boolean).join(", ");

/** @param {View} view @param {Piece} piece */
export function describePiece(view, piece) {
  const kind = piece.symbol === "unknown" ? "face down" : piece.symbol.replace("-", " ");
  return phrase([
    sideTitle(view, piece.side),
    !piece.name.toLowerCase().includes(kind) && !piece.note?.includes(kind) && kind,
    piece.strength && `strength ${piece.strength}`,
    piece.note || (piece.shaken && "shaken"),
    piece.hidden && !piece.note?.includes("hidden") && "hidden",
  ]);
}

/** @param {View} view @param {Area} area */
export function describeArea(view, area) {
  return phrase([
    area.style !== "place" && !area.note?.split("; ").includes(area.style) && area.style,
    area.held === "contested" ? "contested" : sideTitle(view, area.held),
    area.worth && `worth ${area.worth}`,
    area.note,
    area.warning,
  ]);
}
