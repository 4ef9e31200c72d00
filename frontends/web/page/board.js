// Draws a view's board. The live page and the after-action report both start here.

import { path, replace, svg } from "./dom.js";
import { arrow, between, circle, distance, polyline, star, translate } from "./geometry.js";
import { drawPieces } from "./pieces.js";
import { actorOf, camp, grain, locate } from "./scene.js";
import { drawNames, drawTerrain, terrainTiles } from "./terrain.js";

const RULED_EVERY = 600;
let boardsMade = 0;

/** The paper that a hex map is printed on. @param {View} view */
function drawSheet(view) {
  const { width = 0, height = 0 } = view.board ?? {};
  /** @param {string} name @param {number} margin */
  const frame = (name, margin) =>
    svg("rect", {
      class: name,
      x: -margin,
      y: -height - margin,
      width: width + 2 * margin,
      height: height + 2 * margin,
    });
  return [frame("sheet", 29), frame("neatline", 16)];
}

/**
 * The cloth, ruled every six inches.
 * @param {View} view @param {string} prefix
 */
function drawCloth(view, prefix) {
  const { width = 0, height = 0 } = view.board ?? {};
  const margin = 16 * grain(view);
  /** @param {number} length */
  const marks = (length) =>
    Array.from({ length: Math.floor(length / RULED_EVERY) + 1 }, (_, i) => i * RULED_EVERY);
  /** @param {number} value @param {number} x @param {number} y */
  const figure = (value, x, y) =>
    svg("text", { class: "ruler", x, y, "font-size": margin * 1.5 }, String(value / 100));
  const rules = [
    ...marks(width).map((x) => `M${x} 0V${-height}`),
    ...marks(height).map((y) => `M0 ${-y}H${width}`),
  ];
  return [
    svg("rect", { class: "cloth", y: -height, width, height }),
    svg("rect", { class: "tiled", y: -height, width, height, fill: `url(#${prefix}fields)` }),
    path(rules.join(""), "rules"),
    ...marks(width).map((x) => figure(x, x, margin * 2.8)),
    ...marks(height)
      .slice(1)
      .map((y) => figure(y, -margin * 1.6, margin / 2 - y)),
  ];
}

/**
 * What an event did, as a mark: an arrow for a move, a line for fire, a ring for the rest.
 * @param {View} view @param {View} before @param {GameEvent} event
 */
function traceEvent(view, before, event) {
  /** @param {string} name @param {View} when */
  const place = (name, when = view) => {
    const id = event.values?.[name];
    return typeof id === "string" ? locate(when, id) : undefined;
  };
  const unit = grain(view);
  const side = camp(view, actorOf(view, event) ?? event.side);
  const from = place("from", before) ?? place("unit", before);
  const to = place("to") ?? place("unit");
  const struck = place("target") ?? place("target", before) ?? place("hex") ?? place("place");

  if (from && to && distance(from, to) > 30 * unit) {
    const short = view.board?.kind === "hexes" ? 45 / distance(from, to) : 0;
    return [path(arrow(from, between(from, to, 1 - short), 15 * unit), `trace move ${side}`)];
  }
  if (!struck) return [];
  if (view.board?.kind === "hexes") return [path(circle(struck, 80), "trace ring")];
  return [
    ...(from ? [path(polyline([from, struck]), "trace shot")] : []),
    path(star(8, 20 * unit, 9 * unit), "trace burst", { transform: translate(struck) }),
  ];
}

export class Board {
  #prefix = `board${boardsMade++}-`;
  #terrain = svg("g");
  #terrainDrawn = "";
  #traces = svg("g", { class: "traces" });
  #names = svg("g", { class: "names" });
  #pieces = svg("g");

  /** For the page's own marks, under and over the pieces. */
  under = svg("g");
  over = svg("g");

  element = svg(
    "svg",
    { class: "board", role: "img" },
    ...[this.#terrain, this.under, this.#names, this.#pieces, this.#traces, this.over],
  );

  /** The whole board with its margin, as a viewBox. @param {View} view */
  static frame(view) {
    const { width = 1, height = 1 } = view.board ?? {};
    const margin = 56 * grain(view);
    return [-margin, -height - margin, width + 2 * margin, height + 2 * margin];
  }

  /** @param {View} view @param {string} [raised] The piece to show on top of its stack. */
  draw(view, raised) {
    const { board } = view;
    const terrain = JSON.stringify([board, view.areas, view.lines]);
    if (!board) return;
    this.element.setAttribute("aria-label", `The map: ${view.clock}`);
    this.element.classList.add(board.kind);
    this.element.style.setProperty("--grain", `${grain(view)}px`);
    if (terrain !== this.#terrainDrawn) {
      const edge = `${this.#prefix}edge`;
      this.#terrainDrawn = terrain;
      replace(
        this.#terrain,
        svg("defs", {}, ...terrainTiles(view, this.#prefix)),
        ...(board.kind === "table" ? drawCloth(view, this.#prefix) : drawSheet(view)),
        svg(
          "clipPath",
          { id: edge },
          svg("rect", { y: -board.height, width: board.width, height: board.height }),
        ),
        svg(
          "g",
          { "clip-path": board.kind === "table" && `url(#${edge})` },
          ...drawTerrain(view, this.#prefix),
        ),
      );
      replace(this.#names, ...drawNames(view));
    }
    replace(this.#pieces, ...drawPieces(view, raised));
  }

  /** @param {View} view @param {View} before @param {GameEvent[]} events What came between. */
  trace(view, before, events) {
    const marks = events.flatMap((event) => traceEvent(view, before, event));
    replace(this.#traces, ...new Map(marks.map((mark) => [mark.outerHTML, mark])).values());
  }

  /** Shows this part of the plane. @param {number[]} box @param {number} pixels How wide it is. */
  show(box, pixels) {
    this.element.setAttribute("viewBox", box.join(" "));
    this.element.style.setProperty("--pixel", `${box[2] / pixels}px`);
  }
}
