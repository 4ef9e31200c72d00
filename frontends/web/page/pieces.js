// Troops: stacks of counters on hexes, and bases on a table.

import { path, svg } from "./dom.js";
import { between, circle, distance, middle, overlap, polyline, translate } from "./geometry.js";
import { camp, grain } from "./scene.js";
import { militarySymbol } from "./symbols.js";

const COUNTERS_SHOWN = 4;
const LONGEST_ID = 8;
const SIDES = [180, 90, 270, 0];
const AROUND = [180, 150, 210, 120, 240, 90, 270, 45, 315, 0];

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
  const figure = piece.label.replace("?", "");
  const lift = figure ? "translate(0 -20)" : "scale(1.25)";
  return svg(
    "g",
    { ...pieceAttributes(view, piece), transform },
    tablet(100, 100, "shadow", 6),
    tablet(100, 100, "face"),

    militarySymbol(piece.symbol, lift),
    figure && svg("text", { class: figure.length > 3 ? "figure small" : "figure", y: 43 }, figure),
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
  const printed = stack.some(({ label, strength }) => parseInt(label) === strength);
  const words = printed && total ? `${total}${partial ? "+" : ""}` : `×${stack.length}`;
  const badge = svg(
    "g",
    { class: "total", transform: "translate(38 -52)" },
    svg("rect", { x: -25, y: -17, width: 50, height: 34, rx: 17 }),
    svg("text", { y: 10 }, words),
  );
  const transform = `${translate(at)} scale(${size})`;
  const buried = !stack[0].shaken && stack.some(({ shaken }) => shaken);
  return svg(
    "g",
    { transform },
    ...counters.reverse(),
    stack.length > 1 && badge,
    buried && svg("g", { class: "buried" }, shakenMark(56, 34)),
  );
}

/** @param {View} view @param {string[]} raised Pieces to put on top of their stacks, in order. */
function drawStacks(view, raised) {
  /** @param {Piece} piece */
  const depth = ({ id }) => (raised.includes(id) ? raised.indexOf(id) : raised.length);
  return view.areas.flatMap((area, index) => {
    if (!area.id || view.areas.findIndex(({ id }) => id === area.id) !== index) return [];
    const [x, y] = middle(area.points);
    const here = view.pieces.filter((piece) => piece.area === area.id);
    here.sort((a, b) => depth(a) - depth(b));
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

/** On a board of spaces a counter stands for all of its kind there. @param {View} view */
function drawGarrisons(view) {
  return view.areas.flatMap((area) => {
    const [x, y] = middle(area.points);
    const here = view.pieces.filter((piece) => piece.area === area.id);
    const across = Math.max(Math.min(here.length, 2), Math.ceil(Math.sqrt(here.length)));
    const down = Math.ceil(here.length / across);
    const pitch = Math.min(84, 180 / across);
    return here.map((piece, i) => {
      const east = ((i % across) - (across - 1) / 2) * pitch;
      const north = ((down - 1) / 2 - Math.floor(i / across)) * pitch;
      return drawCounter(view, piece, `${translate([x + east, y + north])} scale(${pitch / 108})`);
    });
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
  const transform = `${translate(centre)} rotate(${facing})`;
  if (piece.symbol === "obstacle") {
    const coils = [-3, -1, 1, 3].map((i) => circle([(i * width) / 8.6, 0], width / 6.4));
    const parts = [tablet(width, depth, "face bare"), path(coils.join(""), "coils")];
    return svg("g", { ...pieceAttributes(view, piece), transform }, ...parts);
  }
  const front = `M${-width / 2} ${-depth / 2}h${width}l${-width / 2} ${-least / 7}z`;
  return svg(
    "g",
    { ...pieceAttributes(view, piece), transform },
    tablet(width, depth, "shadow", least / 14),
    path(front, "prow"),
    tablet(width, depth, "face"),
    militarySymbol(piece.symbol, `${upright} scale(${size})`),
    piece.shaken &&
      svg("g", { transform: upright }, shakenMark(width * 0.4, depth * 0.3, least / 70)),
  );
}

/**
 * Where a unit's tag might go, best first: behind it, on either flank, in front; and then farther
 * off, where it needs a line to its unit.
 * @param {Piece[]} bases @param {number} length @param {number} height
 * @returns {(Box & {from?: Point})[]}
 */
function tagPlaces(bases, length, height) {
  const { facing = 0, width = 100, depth = 100 } = bases[0];
  const centres = bases.map(({ centre = [0, 0] }) => centre);
  const [x, y] = middle(centres);
  /** @param {number} turn @param {number} gap */
  const place = (turn, gap) => {
    const [east, north] = [Math.sin, Math.cos].map((f) => f(((facing + turn) * Math.PI) / 180));
    const [across, along] = [Math.sin, Math.cos].map((f) => Math.abs(f((turn * Math.PI) / 180)));
    const last = Math.max(...centres.map((at) => (at[0] - x) * east + (at[1] - y) * north));
    const edge = last + Math.min(width / across, depth / along) / 2;
    const clear = (Math.abs(east) * length + Math.abs(north) * height) * 0.62;
    /** @param {number} far @returns {Point} */
    const out = (far) => [x + east * far, y + north * far];
    return { at: out(edge + clear + gap), length, height, from: gap ? out(edge * 0.8) : undefined };
  };
  return [
    ...SIDES.map((turn) => place(turn, 0)),
    ...[0.6, 1.5, 2.5, 3.5].flatMap((gap) => AROUND.map((turn) => place(turn, gap * height))),
  ];
}

/** @param {Piece} piece @returns {Box} */
function footprint({ centre = [0, 0], width = 100, depth = 100, facing = 0 }) {
  const [sin, cos] = [Math.sin, Math.cos].map((f) => Math.abs(f((facing * Math.PI) / 180)));
  return { at: centre, length: width * cos + depth * sin, height: width * sin + depth * cos };
}

/** An id such as "hq1" is written as HQ1, and "heavy" as Heavy. @param {Piece} piece */
function tagWords({ id, label }) {
  const words = id.startsWith(label) && id.length <= LONGEST_ID ? id : label;
  return words.replace(/^[a-z]{2}(?=\d)|^[a-z]/, (letters) => letters.toUpperCase());
}

/** In ems, for bold type. @param {string} words */
const lettersWide = (words) => 0.7 * words.length + 0.25 * (words.match(/[MWmw]/g)?.length ?? 0);

/**
 * One tag for each unit, where it hides nothing and does not run into the next.
 * @param {View} view
 */
function layTags(view) {
  const taken = view.pieces.map(footprint);
  const tagged = view.pieces.filter(({ label, symbol }) => label !== "?" && symbol !== "obstacle");
  return [...new Set(tagged.map(({ id }) => id))].flatMap((id) => {
    const bases = view.pieces.filter((piece) => piece.id === id);
    const { side, width = 100 } = bases[0];
    const words = tagWords(bases[0]);
    const height = Math.max(width * (bases.length > 1 ? 0.55 : 0.45), 24 * grain(view));
    const length = height * lettersWide(words);
    const box = tagPlaces(bases, length, height)
      .filter(({ at: [x] }) => x > length / 4 && x < (view.board?.width ?? Infinity) - length / 4)
      .find((each) => taken.every((other) => overlap(each, other) < length * height * 0.04));
    if (!box) return [];
    taken.push({ ...box, length: length + height * 0.5 });
    return [{ ...box, words, side }];
  });
}

/** The parts of a table that bases and their tags hide. @param {View} view @returns {Box[]} */
export const hiddenGround = (view) => [...view.pieces.map(footprint), ...layTags(view)];

/** @param {View} view @param {string[]} [raised] */
export function drawPieces(view, raised = []) {
  if (view.board?.kind === "hexes") return drawStacks(view, raised);
  if (view.board?.kind === "spaces") return drawGarrisons(view);
  return view.pieces.map((piece) => drawBase(view, piece));
}

/** The names of the units on a table. @param {View} view */
export function drawTags(view) {
  return layTags(view).flatMap(({ at, from, height, words, side }) => {
    const lettering = { class: `tag ${camp(view, side)}`, "font-size": height, dy: "0.35em" };
    const end = from && between(at, from, (0.6 * height) / distance(at, from));
    return [
      end && path(polyline([from, end]), `leader ${camp(view, side)}`),
      svg("text", { ...lettering, transform: translate(at) }, words),
    ];
  });
}
