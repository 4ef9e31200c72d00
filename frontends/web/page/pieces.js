// Troops: stacks of counters on hexes, and bases on a table.

import { path, svg } from "./dom.js";
import { middle, translate } from "./geometry.js";
import { camp } from "./scene.js";
import { militarySymbol } from "./symbols.js";

const COUNTERS_SHOWN = 4;

/** @param {View} view @param {Piece} piece */
function pieceAttributes(view, piece) {
  const states = [piece.shaken && "shaken", piece.hidden && "unseen"].filter(Boolean);
  return {
    class: ["piece", camp(view, piece.side), ...states].join(" "),
    "data-piece": piece.id,
    "data-group": piece.group,
    "data-area": piece.area,
  };
}

/** @param {number} width @param {number} depth @param {string} className */
function tablet(width, depth, className, offset = 0) {
  const [x, y] = [offset * 0.6 - width / 2, offset - depth / 2];
  return svg("rect", {
    class: className,
    x,
    y,
    width,
    height: depth,
    rx: Math.min(width, depth) / 12,
  });
}

/**
 * A warning corner, so that a shaken piece differs in shape.
 * @param {number} x @param {number} y
 */
function shakenMark(x, y, size = 1) {
  return svg(
    "g",
    { class: "shaken-mark", transform: `translate(${x} ${y}) scale(${size})` },
    path("M0-17L18 14H-18Z", ""),
    svg("text", { y: 11 }, "!"),
  );
}

/** A counter 100 across. @param {View} view @param {Piece} piece @param {string} transform */
function drawCounter(view, piece, transform) {
  const figure = piece.strength ? String(piece.strength) : piece.label.replace("?", "");
  const title = piece.strength && piece.label !== figure ? piece.label : "";
  const lift = title ? "translate(0 -6) scale(0.85)" : figure ? "translate(0 -19)" : "scale(1.25)";
  return svg(
    "g",
    { ...pieceAttributes(view, piece), transform },
    tablet(100, 100, "shadow", 6),
    tablet(100, 100, "face"),
    title && svg("text", { class: "designation", y: -29 }, title),
    militarySymbol(piece.symbol, lift),
    figure && svg("text", { class: title ? "figure small" : "figure", y: 43 }, figure),
    piece.shaken && shakenMark(-42, 36),
  );
}

/**
 * @param {View} view @param {Piece[]} stack From the top down.
 * @param {Point} at @param {number} size
 */
function drawStack(view, stack, at, size) {
  const shown = stack.slice(0, COUNTERS_SHOWN);
  const counters = shown.map((piece, depth) => {
    const shift = (depth - (shown.length - 1) / 2) * 8;
    return drawCounter(view, piece, `translate(${shift} ${-shift})`);
  });
  const total = stack.reduce((sum, piece) => sum + (piece.strength ?? 0), 0);
  const partial = stack.some((piece) => !piece.strength && piece.symbol === "unknown");
  const words = total ? `${total}${partial ? "+" : ""}` : `×${stack.length}`;
  const badge = svg(
    "g",
    { class: "total", transform: "translate(38 -52)" },
    svg("rect", { x: -25, y: -17, width: 50, height: 34, rx: 17 }),
    svg("text", { y: 10 }, words),
  );
  const transform = `${translate(at)} scale(${size})`;
  return svg("g", { transform }, ...counters.reverse(), stack.length > 1 && badge);
}

/** @param {View} view @param {string | undefined} raised The piece to put on top of its stack. */
function drawStacks(view, raised) {
  return view.areas.flatMap((area, index) => {
    if (!area.id || view.areas.findIndex(({ id }) => id === area.id) !== index) return [];
    const [x, y] = middle(area.points);
    const here = view.pieces.filter((piece) => piece.area === area.id);
    here.sort((a, b) => Number(b.id === raised) - Number(a.id === raised));
    const stacks = view.sides
      .map((side) => here.filter((piece) => piece.side === side.id))
      .filter((stack) => stack.length > 0);
    return stacks.map((stack, i) =>
      stacks.length === 1
        ? drawStack(view, stack, [x, y + 3], 0.86)
        : drawStack(view, stack, [x + (i ? 43 : -43), y], 0.72),
    );
  });
}

/**
 * The base turns with its facing, but its symbol is kept the right way up.
 * @param {View} view @param {Piece} piece
 */
function drawBase(view, piece) {
  const { centre = [0, 0], width = 100, depth = 100, facing = 0 } = piece;
  const least = Math.min(width, depth);
  const upright = facing > 90 && facing < 270 ? "rotate(180)" : "";
  const size = Math.min(width / 80, depth / 58);
  const front = `M${-width / 2} ${-depth / 2}h${width}l${-width / 2} ${-least / 5}z`;
  return svg(
    "g",
    { ...pieceAttributes(view, piece), transform: `${translate(centre)} rotate(${facing})` },
    tablet(width, depth, "shadow", least / 14),
    path(front, "prow"),
    tablet(width, depth, "face"),
    militarySymbol(piece.symbol, `${upright} scale(${size})`),
    piece.shaken &&
      svg("g", { transform: upright }, shakenMark(width * 0.4, depth * 0.3, least / 70)),
  );
}

/** One tag for each unit, behind its rearmost base. @param {View} view */
function drawTags(view) {
  return [...new Set(view.pieces.map(({ id }) => id))].map((id) => {
    const bases = view.pieces.filter((piece) => piece.id === id);
    const { label, side, facing = 0, width = 100, depth = 100 } = bases[0];
    const [east, north] = [Math.sin, Math.cos].map((f) => f((facing * Math.PI) / 180));
    const centres = bases.map(({ centre = [0, 0] }) => centre);
    const [x, y] = middle(centres);
    const rear = Math.max(...centres.map((at) => (x - at[0]) * east + (y - at[1]) * north));
    const size = Math.min(width * 0.4 * Math.sqrt(bases.length), width * 0.7);
    const back = rear + depth / 2 + size * (0.65 + 0.5 * Math.abs(east));
    const transform = translate([x - east * back, y - north * back]);
    const lettering = { class: `tag ${camp(view, side)}`, "font-size": size, dy: "0.35em" };
    return label !== "?" && svg("text", { ...lettering, transform }, label);
  });
}

/** @param {View} view @param {string} [raised] */
export function drawPieces(view, raised) {
  if (view.board?.kind === "hexes") return drawStacks(view, raised);
  return [...drawTags(view), ...view.pieces.map((piece) => drawBase(view, piece))];
}
