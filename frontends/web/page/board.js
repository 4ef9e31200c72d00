// Draws a view's board. The live page and the after-action report both start here.

import { path, replace, svg } from "./dom.js";
import { drawPieces, drawTags, hiddenGround } from "./pieces.js";
import { grain } from "./scene.js";
import { drawNames, drawTerrain, terrainTiles } from "./terrain.js";
import { drawTraces } from "./traces.js";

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

export class Board {
  #prefix = `board${boardsMade++}-`;
  #terrain = svg("g");
  #terrainDrawn = "";
  #traces = svg("g", { class: "traces" });
  #names = svg("g", { class: "names" });
  #pieces = svg("g");
  #tags = svg("g", { class: "tags" });
  /** What was last asked for. @type {[View, string[] | undefined] | undefined} */
  #wanted;
  #staged = false;

  /** For the page's own marks, under and over the pieces. */
  under = svg("g", { class: "marks" });
  over = svg("g", { class: "marks" });

  element = svg(
    "svg",
    { class: "board", role: "img" },
    ...[this.#terrain, this.under, this.#names, this.#pieces, this.#traces, this.#tags],
    this.over,
  );

  /** The whole board with its margin, as a viewBox. @param {View} view */
  static frame(view) {
    const { width = 1, height = 1 } = view.board ?? {};
    const margin = 56 * grain(view);
    return [-margin, -height - margin, width + 2 * margin, height + 2 * margin];
  }

  /** @param {View} view @param {string[]} [raised] Pieces to show on top of their stacks. */
  draw(view, raised) {
    this.#wanted = [view, raised];
    if (!this.#staged) this.#paint(view, raised);
  }

  /** Shows another view for a while; or with none, goes back. @param {View | undefined} view */
  stage(view) {
    this.#staged = !!view;
    if (view) this.#paint(view);
    else if (this.#wanted) this.#paint(...this.#wanted);
  }

  /** @param {View} view @param {string[]} [raised] */
  #paint(view, raised) {
    const { board } = view;
    const terrain = JSON.stringify([board, view.areas, view.lines]);
    if (!board) return;
    this.element.setAttribute("aria-label", `The map: ${view.clock}`);
    this.element.classList.add(board.kind);
    this.element.style.setProperty("--grain", `${grain(view)}px`);
    const table = board.kind === "table";
    if (table || terrain !== this.#terrainDrawn)
      replace(this.#names, ...drawNames(view, table ? hiddenGround(view) : []));
    if (terrain !== this.#terrainDrawn) {
      const edge = `${this.#prefix}edge`;
      if (table) this.under.setAttribute("clip-path", `url(#${edge})`);
      this.#terrainDrawn = terrain;
      replace(
        this.#terrain,
        svg("defs", {}, ...terrainTiles(view, this.#prefix)),
        ...(table ? drawCloth(view, this.#prefix) : drawSheet(view)),
        svg(
          "clipPath",
          { id: edge },
          svg("rect", { y: -board.height, width: board.width, height: board.height }),
        ),
        svg("g", { "clip-path": table && `url(#${edge})` }, ...drawTerrain(view, this.#prefix)),
      );
    }
    replace(this.#pieces, ...drawPieces(view, raised));
    replace(this.#tags, ...(table ? drawTags(view) : []));
  }

  /** @param {View} view @param {Trace[]} traces @param {Trace[]} [latest] Stand out from them. */
  trace(view, traces, latest) {
    replace(
      this.#traces,
      svg("g", { class: latest && "past" }, ...drawTraces(view, traces)),
      ...drawTraces(view, latest ?? []),
    );
  }

  /**
   * Brings pieces from where they were to where they are drawn.
   * @param {Trace[]} traces @param {number} duration
   */
  slide(traces, duration) {
    for (const element of this.#pieces.querySelectorAll(".piece")) {
      const move = traces.find(({ piece }) => piece === element.getAttribute("data-piece"));
      if (!move?.from || !(element.parentNode instanceof SVGGElement)) continue;
      const scale = element.parentNode.transform.baseVal.consolidate()?.matrix.a ?? 1;
      const [x, y] = [move.from[0] - move.to[0], move.to[1] - move.from[1]];
      const translate = [`${x / scale}px ${y / scale}px`, "0 0"];
      element.animate({ translate }, { duration, easing: "ease-in-out" });
    }
  }

  /** Shows this part of the plane. @param {number[]} box @param {number} pixels How wide it is. */
  show(box, pixels) {
    this.element.setAttribute("viewBox", box.join(" "));
    this.element.style.setProperty("--pixel", `${box[2] / pixels}px`);
  }
}
