// On the board: what can be ordered, where it can go, what would come of it, and what is declared.

import { path, replace, svg } from "./dom.js";
import {
  arrow,
  between,
  circle,
  distance,
  middle,
  outline,
  polyline,
  translate,
} from "./geometry.js";
import { canWithdraw, openTargets } from "./orders.js";
import { drawPieces } from "./pieces.js";
import { camp, grain, locate, particular, piecesOf } from "./scene.js";

/** @typedef {import("./selection.js").Selection} Selection */

/** @param {View} view */
const onHexes = (view) => view.board?.kind === "hexes";

/** @param {View} view @param {string} id @param {string} className */
function markPlace(view, id, className) {
  const hex = view.areas.find((area) => area.id === id && area.hex);
  const at = locate(view, id);
  const attributes = { "data-target": id };
  if (hex) return path(outline(hex, 0.92), `${className} whole`, attributes);
  return at && path(circle(at, 15 * grain(view)), `${className} spot`, attributes);
}

/**
 * On hexes an arrow stops short, so as not to hide the counters.
 * @param {View} view @param {Point} from @param {Point} to @param {string} className
 */
function thrust(view, from, to, className) {
  const length = distance(from, to);
  const short = onHexes(view) ? 35 / length : 0;
  if (length < 20 * grain(view)) return undefined;
  return path(
    arrow(between(from, to, short), between(from, to, 1 - short), 14 * grain(view)),
    className,
  );
}

/** The pieces where they would stand. @param {View} view @param {Piece[]} stops */
function ghosts(view, stops) {
  const group = svg("g", { class: "ghosts" }, ...drawPieces({ ...view, pieces: stops }));
  for (const element of group.querySelectorAll("[data-piece]")) {
    for (const name of ["data-piece", "data-group"]) element.removeAttribute(name);
  }
  return group;
}

/**
 * The arrow ends where the piece would really stop, and dots go on to where it is bound.
 * @param {View} view @param {Selection} selection
 */
function intent(view, { draft, foretold }) {
  if (!draft || !foretold) return [];
  const [from, goal] = [draft.field("piece"), draft.field("target")].map(
    (field) => draft.of(field).map((id) => locate(view, id))[0],
  );
  const stops = draft.ready ? draft.preview.stops : [];
  const centres = stops.flatMap(({ centre }) => (centre ? [centre] : []));
  const landed = stops[0]?.area ? locate(view, stops[0].area) : undefined;
  const stop = centres.length > 0 ? middle(centres) : landed;
  const end = stop ?? (onHexes(view) ? goal : undefined);
  const start = stop ?? from;
  const meeting = goal ?? stop;
  const sources = (draft.ready && !from ? (draft.preview.from ?? []) : []).map((id) =>
    locate(view, id),
  );
  return [
    centres.length > 0 && ghosts(view, stops),
    goal && path(circle(goal, (onHexes(view) ? 84 : 24) * grain(view)), "intent ring"),
    start && goal && end !== goal && path(polyline([start, goal]), "intent bound"),
    from && end && draft.ready && thrust(view, from, end, "intent"),
    ...sources.map((source) => source && meeting && thrust(view, source, meeting, "intent")),
  ];
}

/**
 * A tag that is clicked to withdraw the order.
 * @param {View} view @param {Selection} selection @param {Order} order
 */
function declaredOrder(view, selection, order) {
  const [from, to] = [order.from, order.to].map((id) => (id ? locate(view, id) : undefined));
  const at = to ?? from;
  const withdraw = canWithdraw(selection, order) && order.withdraw;
  const words = `${order.label ?? ""}${withdraw ? " ×" : ""}`;
  const hostile = camp(view, view.viewer) && order.side && order.side !== view.viewer;
  const whose = hostile ? " hostile" : "";
  if (!at) return [];
  const tag = svg(
    "g",
    { class: `order-tag${whose}`, "data-withdraw": withdraw },
    svg("title", {}, order.words),
    svg("rect"),
    svg("text", {}, words),
  );
  tag.style.setProperty("--half", String(3.5 * words.length + 6));
  const above = translate([at[0], at[1] + (onHexes(view) ? 82 : 60 * grain(view))]);
  return [
    to && path(onHexes(view) ? circle(to, 78) : circle(to, 14 * grain(view)), `ordered${whose}`),
    from && to && path(polyline([from, to]), `ordered course${whose}`),
    (withdraw || !from) && svg("g", { transform: above }, tag),
  ];
}

/**
 * A piece may make for any enemy on the table, but only those that it could move to and fire on
 * are worth a mark.
 * @param {View} view @param {Selection} selection @param {string} id
 */
function withinReach(view, { piece, draft }, id) {
  const marks = draft?.preview.marks ?? [];
  if (onHexes(view) || !piece || !marks.some(({ style }) => style === "route")) return true;
  const reach = marks
    .map(({ radius, points }) => radius ?? Math.max(...points.map((at) => distance(points[0], at))))
    .reduce((a, b) => a + b);
  /** @param {Piece} enemy */
  const near = ({ centre = [0, 0], depth = 0 }) =>
    piecesOf(view, piece).some((own) => distance(own.centre ?? centre, centre) <= reach + depth);
  const bases = piecesOf(view, id);
  return bases.some((base) => base.id === id) ? bases.some(near) : bases.every(near);
}

/**
 * The ids that a click would now take as a target.
 * @param {View} view @param {Selection} selection
 */
export function targetsOf(view, selection) {
  const { draft, aim, orders, insisted, armed } = selection;
  if (!draft) return openTargets(view, selection);
  /** @param {Field | undefined} field */
  const ids = (field) => particular(view, field?.options?.map(({ id }) => id) ?? []);
  const named =
    insisted || armed
      ? []
      : orders.flatMap(({ fields, values }) =>
          fields.filter(
            ({ role, kind, name }) => role === "target" && kind === "name" && !(name in values),
          ),
        );
  const own = selection.mustering
    ? []
    : ids(aim).filter((id) => aim?.kind === "name" || piecesOf(view, id).length === 0);
  const others = named.flatMap(ids).filter((id) => withinReach(view, selection, id));
  return [...new Set([...own, ...others])];
}

/** @param {import("./board.js").Board} board @param {View} view @param {Selection} selection */
export function highlight(board, view, selection) {
  const { draft } = selection;
  const picked = draft
    ? draft.preview.fields.flatMap((field) =>
        field.role === "piece" || field.list ? draft.of(field) : [],
      )
    : [selection.subject];
  const ready = draft && !selection.mustering ? [] : selection.pickable;
  const targets = targetsOf(view, selection);
  const fresh = view.pieces
    .filter(({ acted, side }) => !acted || side !== selection.side)
    .map(({ id }) => id);
  /** @param {string} id */
  const isPlace = (id) =>
    view.areas.some((area) => area.id === id) || piecesOf(view, id).length === 0;

  for (const element of board.element.querySelectorAll("[data-piece]")) {
    const ids = ["data-piece", "data-group"].flatMap((name) => element.getAttribute(name) ?? []);
    const hex = element.getAttribute("data-area") ?? "";
    element.classList.toggle(
      "ready",
      ids.some((id) => ready.includes(id)),
    );
    element.classList.toggle(
      "chosen",
      [...ids, hex].some((id) => picked.includes(id)) &&
        (!hex || element.classList.contains(camp(view, selection.side)) || !draft),
    );
    element.classList.toggle("acted", !fresh.includes(ids[0]));
    element.classList.toggle(
      "aimed",
      ids.some((id) => targets.includes(id) && !isPlace(id)),
    );
  }

  const reach = (draft?.preview.marks ?? []).map((area) =>
    path(outline(area), `reach ${area.style}`),
  );
  const marks = targets.filter(isPlace).map((id) => markPlace(view, id, "target"));
  const orders = (view.orders ?? []).flatMap((order) => declaredOrder(view, selection, order));
  replace(board.under, ...reach, ...(onHexes(view) ? marks : []));
  replace(board.over, ...(onHexes(view) ? [] : marks), ...orders, ...intent(view, selection));
}
