// The ground: areas, lines, and the names written on them.

import { path, svg } from "./dom.js";
import { arrow, between, circle, joined, outline, overlap, polyline } from "./geometry.js";
import { rounded, star, stretches, translate } from "./geometry.js";
import { camp, grain, shapeMiddle } from "./scene.js";

const OVERLAYS = ["objective", "supply", "place", "barrage", "gas", "planned", "attack", "route"];
/** Ground that is given as a line. @type {Record<string, string>} */
const LINES_ALIKE = { water: "river", marsh: "river", fieldworks: "trench" };
const NATURAL = ["wood", "hill", "marsh", "rough", "water", "craters", "gas"];
/** In grains. Names are set in pixels, so this is about their size when a whole table is shown. */
const NAME_HEIGHT = 46;

/** @param {(x: number, y: number) => string} draw @param {number[]} places x, y, x, y... */
const scatter = (draw, ...places) =>
  places.map((x, i) => (i % 2 ? "" : draw(x, places[i + 1]))).join("");

/** @param {number} x @param {number} y */
const tree = (x, y) => `M${x - 8} ${y}a5 5 0 0 1 1-9a7 7 0 0 1 14 0a5 5 0 0 1 1 9zm8 0v5`;
/** @param {number} x @param {number} y */
const reeds = (x, y) => `M${x - 12} ${y}h24m-18 5h12m-6-5v-11m-4 11l-4-8m12 8l4-8`;
/** @param {number} x @param {number} y */
const slope = (x, y) => `M${x - 17} ${y}q9-15 17-15t17 15m-14-11l4 9m2-7l4 7`;
/** @param {number} x @param {number} y */
const tussock = (x, y) => `M${x - 6} ${y}l5-7 5 7m5 3h1m-20 2h1`;
/** @param {number} x @param {number} y */
const crater = (x, y) => circle([x, -y], 4 + ((x + y) % 4));
/** @param {number} x @param {number} y */
const ripple = (x, y) => `M${x} ${y}q6-5 12 0t12 0`;

const FIELDS =
  "M0 0h150l14 110L0 126zM300 0h130l-10 170-128-12zM172 190l112-14 16 160-140 12zM0 270l84 8-6 150L0 420zM440 250l200-16v130l-188 8zM530 0h110v126l-118-18zM210 470l180-14 10 184H196zM500 480l140 20v140H516zM0 540l110 10-6 90H0z";
const ROOFS = "M4 5h19v11H4zM28 4h11v19H28zM5 22h11v16H5zM22 29h18v10H22z";

/**
 * The side of each style's square tile, and what is on it.
 * @type {Record<string, [number, string]>}
 */
const TILES = {
  wood: [64, scatter(tree, 12, 20, 42, 25, 26, 52, 54, 57)],
  marsh: [72, scatter(reeds, 18, 20, 52, 56)],
  hill: [88, scatter(slope, 24, 28, 66, 70)],
  rough: [56, scatter(tussock, 16, 16, 42, 42)],
  craters: [48, scatter(crater, 10, 11, 33, 17, 19, 35, 40, 40)],
  water: [80, scatter(ripple, 6, 18, 46, 58)],
  fields: [640, FIELDS],
  town: [44, ROOFS],
  village: [56, ROOFS],
  impassable: [16, "M0 16L16 0M-4 4L4-4M12 20L20 12"],
  fieldworks: [14, "M0 7H14M7 0V14"],
  barrage: [12, "M0 12L12 0M-3 3L3-3M9 15L15 9"],
  "barrage-light": [12, "M0 6H12M6 0V12"],
  contested: [22, "M0 0L22 22M-5 17L5 27M17-5L27 5"],
  gas: [20, scatter((x, y) => circle([x, -y], 2.2), 5, 5, 15, 15)],
};

/** Small pictures that stand on a hex, or mark a point. @type {Record<string, string>} */
const EMBLEMS = {
  village: "M-25 9V-3l8-7 8 7V9zM-5 9V-8l5-14 5 14V9zM9 9V-1l8-6 8 6V9z",
  town: "M-38 10V-2l7-6 7 6V10zM-21 10V-9l8-7 8 7V10zM-2 10V-12l5-15 5 15V10zM11 10V-7H23V10zM26 10V-1l6-6 6 6V10z",
  fort: star(5, 25, 15),
  objective: star(5, 19, 8),
  supply: `${circle([0, 0], 14)}M-13 5H13`,
  place: circle([0, 0], 5),
  barrage: star(9, 24, 12),
  attack: star(7, 24, 11),
  planned: `${circle([0, 0], 11)}M-19 0H19M0-19V19`,
};

/** @param {View} view @param {string} prefix Makes the ids unique, where a page has many maps. */
export function terrainTiles(view, prefix) {
  return Object.entries(TILES).map(([style, [size, d]]) => {
    const turn = ["town", "village", "fields"].includes(style) ? 14 : 0;
    const tile = { width: size, height: size, patternUnits: "userSpaceOnUse" };
    const patternTransform = `scale(${grain(view)}) rotate(${turn})`;
    const drawing = path(d, `tile ${style}`);
    return svg("pattern", { id: prefix + style, ...tile, patternTransform }, drawing);
  });
}

/** @param {string} d @param {string} style @param {string} prefix */
const tiled = (d, style, prefix) =>
  style in TILES && path(d, "tiled", { fill: `url(#${prefix}${style})` });

/** @param {string} style @param {Point} at @param {number} size */
const emblem = (style, at, size) =>
  style in EMBLEMS &&
  path(EMBLEMS[style], `emblem ${style}`, { transform: `${translate(at)} scale(${size})` });

/** @param {Area} area */
const isNumbered = ({ id = "" }) => /^[a-z]?\d+$/i.test(id);

/** A hex's name, unless that is only its number. @param {Area} area */
const properName = (area) =>
  isNumbered(area) && area.name?.toLowerCase() === area.id?.toLowerCase() ? "" : area.name;

/** @param {View} view @param {Area} area @param {string} prefix */
function drawHex(view, area, prefix) {
  const [x, y] = shapeMiddle(area);
  const edge = outline(area);
  const built = ["village", "town", "fort"].includes(area.style);
  return svg(
    "g",
    { "data-area": area.id },
    path(edge, `ground hex ${area.style}`),
    !built && tiled(edge, area.style, prefix),
    area.style === "fort" &&
      path(star(6, 74, 52), "bastion", { transform: `${translate([x, y])} rotate(30)` }),
    area.held && path(edge, `held ${camp(view, area.held)}`),
    area.held === "contested" && tiled(edge, "contested", prefix),
    built && emblem(area.style, [x, y], 1.25),
    area.style === "clear" &&
      properName(area) &&
      emblem(area.worth ? "town" : "place", [x, y - 12], 1.1),
  );
}

/** @param {View} view @param {Area} area @param {string} prefix */
function drawPatch(view, area, prefix) {
  const corner = NATURAL.includes(area.style) ? 34 * grain(view) : 0;
  const edge = outline(area, area.hex ? 0.9 : 1, corner);
  const contours = area.style === "hill" ? [0.72, 0.44] : [];
  const sided = `${area.style}-${camp(view, area.held)}`;
  const marked = OVERLAYS.includes(area.style) || area.style === "fort";
  const [x, y] = shapeMiddle(area);
  return svg(
    "g",
    { "data-area": area.id, class: `patch ${camp(view, area.held)}` },
    path(edge, `ground ${area.style}`),
    ...contours.map((factor) => path(outline(area, factor, corner * 3), "contour")),
    area.style !== "hill" && tiled(edge, sided in TILES ? sided : area.style, prefix),
    marked && emblem(area.style, area.hex ? [x - 66, y] : [x, y], area.hex ? 0.8 : grain(view)),
  );
}

/** @param {View} view @param {Area} area @param {string} prefix */
function drawSpace(view, area, prefix) {
  const edge = outline(area);
  return svg(
    "g",
    { "data-area": area.id },
    path(edge, `ground space ${area.style}`),
    tiled(edge, area.style, prefix),
    area.held && path(edge, `held space ${camp(view, area.held)}`),
  );
}

/** @param {Point[]} points @param {number} size */
function firebays(points, size) {
  const corners = stretches(points, 4 * size).flatMap(([a, b]) =>
    [
      [0, -1],
      [0.25, -1],
      [0.25, 1],
      [0.75, 1],
      [0.75, -1],
      [1, -1],
    ].map(([along, aside]) => between(a, b, along, aside * size * 0.6)),
  );
  return corners.length > 0 ? polyline(corners) : "";
}

/** @param {Point[]} points @param {number} size */
function barbs(points, size) {
  const crosses = stretches(points, 3.4 * size).flatMap(([a, b]) =>
    [size, -size].map((aside) => polyline([between(a, b, 0.2, aside), between(a, b, 0.8, -aside)])),
  );
  return crosses.join("");
}

/** @param {View} view @param {Line} line */
function drawLine(view, line) {
  const unit = grain(view);
  const { points } = line;
  const style = LINES_ALIKE[line.style] ?? line.style;
  const course = rounded(points, (style === "front" ? 14 : 50) * unit);
  /** @param {string} d @param {string} part @param {number} width */
  const stroke = (d, part, width) => path(d, `line ${style} ${part}`, { "stroke-width": width });
  /** A broad edge with a narrower core. @param {string} d @param {number} width */
  const cased = (d, width, rim = 4 * unit) => [
    stroke(d, "edge", width + rim),
    stroke(d, "core", width),
  ];
  const last = points.length - 1;

  /** @type {Record<string, () => SVGElement[]>} */
  const drawings = {
    river: () => cased(course, Math.max(line.width, 11 * unit)),
    road: () => cased(course, Math.min(Math.max(line.width, 6 * unit), 11 * unit)),
    rail: () => cased(course, 4 * unit),
    bridge: () => cased(polyline(points), Math.max(line.width, 16 * unit), 9 * unit),
    front: () => cased(course, 8 * unit, 7 * unit),
    trench: () => cased(firebays(points, 11 * unit), 5 * unit, 8 * unit),
    wire: () => [stroke(polyline(points) + barbs(points, 6 * unit), "core", 1.8 * unit)],
    barrage: () => [stroke(course, "core", Math.max(line.width, 20 * unit))],
    attack: () => [
      stroke(polyline(points.slice(0, Math.max(last, 1))), "core", 8 * unit),
      path(arrow(points.at(last - 1) ?? points[0], points[last], 17 * unit), "thrust"),
    ],
  };
  const parts = drawings[style]?.() ?? [stroke(course, "core", 4 * unit)];
  return svg("g", { "data-area": line.id, class: camp(view, line.held) }, ...parts);
}

/**
 * It is drawn with the names, so that the marks of an order do not cover it. Where there are
 * counters in a hex, the sign is above them.
 * @param {View} view @param {Area} area
 */
function drawWarning(view, area) {
  const [x, y] = shapeMiddle(area);
  const manned = view.pieces.some((piece) => piece.area && piece.area === area.id);
  const size = (manned ? 1 : 1.6) * grain(view);
  const transform = `${translate([x, manned ? y + 70 : y + 8])} scale(${size})`;
  return svg(
    "g",
    { class: "warned", "data-warned": area.id },
    path(outline(area, 0.8), "rim"),
    svg("g", { transform }, path(circle([0, 0], 19), "sign"), svg("text", { y: 11 }, "!")),
  );
}

/** @param {View} view @param {string} prefix */
export function drawTerrain(view, prefix) {
  /** @param {Area} area */
  const isOverlay = (area) => OVERLAYS.includes(area.style);
  const ground = view.areas.filter((area) => !isOverlay(area));
  if (view.board?.kind === "spaces")
    return [
      ...view.lines.map((line) => drawLine(view, line)),
      ...ground.map((area) => drawSpace(view, area, prefix)),
    ];
  return [
    ...ground.map((area) =>
      isGroundHex(view, area) ? drawHex(view, area, prefix) : drawPatch(view, area, prefix),
    ),
    ...joined(view.lines).map((line) => drawLine(view, line)),
    ...view.areas.filter(isOverlay).map((area) => drawPatch(view, area, prefix)),
  ];
}

/** @param {View} view @param {Area} area */
function isGroundHex(view, area) {
  const { hex } = area;
  return !!hex && view.areas.find((a) => a.hex?.[0] === hex[0] && a.hex[1] === hex[1]) === area;
}

/** @param {View} view @param {Area} area @param {Point} at @param {number} size */
function worthBadge(view, area, at, size) {
  return svg(
    "g",
    { class: `worth ${camp(view, area.held)}`, transform: `${translate(at)} scale(${size})` },
    path(star(8, 19, 15), ""),
    svg("text", { y: 7 }, String(area.worth)),
  );
}

/** @param {View} view @param {Area} area */
function hexNames(view, area) {
  const [x, y] = shapeMiddle(area);
  const numbered = isNumbered(area);
  const name = properName(area);
  const squeezed = name &&
    name.length > 10 && { textLength: 144, lengthAdjust: "spacingAndGlyphs" };
  const important = area.worth || ["town", "fort"].includes(area.style);
  const lettering = { class: `hex-name ${important ? "major" : ""}`, x, y: 69 - y, ...squeezed };
  return [
    numbered && svg("text", { class: "hex-number", x, y: -y - 65 }, area.id?.toUpperCase()),
    name && svg("text", lettering, name),
    !!area.worth && worthBadge(view, area, [x - 42, y + 62], 1),
  ];
}

/** @param {View} view @param {Area} area */
function spaceNames(view, area) {
  const [x, y] = shapeMiddle(area);
  const radius = area.radius ?? 0;
  return [
    svg("text", { class: "hex-name major", x, y: radius + 26 - y }, area.name),
    !!area.worth && worthBadge(view, area, [x + 0.85 * radius, y + 0.85 * radius], 1.2),
  ];
}

/**
 * Where a name might go, best first. Troops stand in villages and on objectives, so those are
 * named underneath.
 * @param {Area | Line} shape @param {number} length @param {number} height @returns {Point[]}
 */
function namePlaces(shape, length, height) {
  const [x, y] = shapeMiddle(shape);
  const radius = "radius" in shape ? (shape.radius ?? 0) : 0;
  const [xs, ys] = [0, 1].map((axis) => shape.points.map((point) => point[axis]));
  const [under, over] = [Math.min(...ys) - radius, Math.max(...ys) + radius];
  const aside = Math.max(...xs) + radius - x + length * 0.55;
  /** @param {number[]} levels @returns {Point[]} */
  const along = (levels) =>
    [0, -0.6, 0.6, -1.2, 1.2].flatMap((shift) =>
      levels.map((level) => /** @type {Point} */ ([x + shift * length, level])),
    );
  if ("width" in shape) return along([y - height, y + height]);

  // The very middle is kept for the marker that makes it a target.
  const inside = over - under > 3 * height ? [y - height, y + height] : [y];
  const outside = [under - height * 0.65, over + height * 0.65];
  if (NATURAL.includes(shape.style)) return [...along(inside), ...along(outside)];
  return [...along(outside).slice(0, 2), [x + aside, y], [x - aside, y], ...along(outside)];
}

/**
 * A name goes where least of it is hidden, and stays on the board.
 * @param {View} view @param {Area | Line} shape @param {Box[]} taken Gains the name's own place.
 */
function placeName(view, shape, taken) {
  const { width = 0, height: depth = 0 } = view.board ?? {};
  const height = NAME_HEIGHT * grain(view);
  const length = height * 0.58 * (shape.name?.length ?? 0);
  /** @param {number} value @param {number} margin @param {number} most */
  const within = (value, margin, most) => Math.max(margin, Math.min(value, most - margin));
  /** @param {Box} box */
  const hidden = (box) => taken.reduce((sum, other) => sum + overlap(box, other), 0);
  const [best] = namePlaces(shape, length, height)
    .map(([x, y]) => [within(x, length / 2, width), within(y, height / 2, depth)])
    .map((at) => ({ at: /** @type {Point} */ (at), length, height }))
    .sort((a, b) => hidden(a) - hidden(b));
  const attributes = { class: `place-name ${shape.style}`, dy: "0.35em" };
  taken.push(best);
  return svg("text", { ...attributes, transform: translate(best.at) }, shape.name);
}

/** A seal is set on its objective's rim. @param {View} view @param {Area} area @returns {Box} */
function sealOf(view, area) {
  const [x, y] = shapeMiddle(area);
  const rim = 0.75 * Math.max(area.radius ?? 0, 60 * grain(view));
  return { at: [x + rim, y + rim], length: 46 * grain(view), height: 46 * grain(view) };
}

/** @param {View} view @param {Box[]} covered What the names should keep clear of. */
export function drawNames(view, covered) {
  const seals = view.areas.filter(({ worth, hex }) => worth && !hex);
  const taken = [...covered, ...seals.map((area) => sealOf(view, area))];
  const written = new Set();
  const warnings = view.areas.flatMap((area) => (area.warning ? [drawWarning(view, area)] : []));
  const names = [...view.areas, ...joined(view.lines)].flatMap((shape) => {
    if ("hex" in shape) return isGroundHex(view, shape) ? hexNames(view, shape) : [];
    if (view.board?.kind === "spaces") return "width" in shape ? [] : spaceNames(view, shape);
    const fresh = shape.name && !written.has(shape.name);
    /** @type {Child[]} */
    const marks = [
      fresh && (view.board?.kind === "table" || "width" in shape) && placeName(view, shape, taken),
    ];
    written.add(shape.name);
    if ("worth" in shape && shape.worth)
      marks.push(worthBadge(view, shape, sealOf(view, shape).at, 1.2 * grain(view)));
    return marks;
  });
  return [...warnings, ...names];
}
