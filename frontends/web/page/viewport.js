// Panning and zooming a board by mouse, touch and keys, and telling a tap from a drag.

import { Board } from "./board.js";
import { byTouch } from "./dom.js";
import { distance, middle } from "./geometry.js";

const CLOSEST = 10;
const PIECE_PIXELS = { hexes: 24, table: 17, mouse: 11 };
const NEARLY_WHOLE = 1.35;
const FILLED = 0.84;
const TAP_SLACK = 6;
const FINGER_RADIUS = 10;
/** In pixels: the zoom buttons lie along the east edge. */
const MARGINS = { plain: 8, east: 50 };

/**
 * A finger is wider than a base, so a near miss is a hit.
 * @param {Element} element @param {Point} pixel
 */
function underFinger(element, [x, y]) {
  if (element.closest(".hexes, [data-piece], [data-target], [data-withdraw]")) return element;
  const around = Array.from({ length: 8 }, (_, i) => (i * Math.PI) / 4).map((angle) =>
    document.elementFromPoint(
      x + FINGER_RADIUS * Math.cos(angle),
      y + FINGER_RADIUS * Math.sin(angle),
    ),
  );
  return around.find((each) => each?.closest(".ready, .aimed")) ?? element;
}

export class Viewport {
  #holder;
  #board;
  #frame = [0, 0, 1, 1];
  #zoom = 1;
  /** In SVG's coordinates. @type {Point} */
  #centre = [0, 0];
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #travelled = 0;
  #touched = false;
  /** The zoom that is put off by a distant opening view. */
  #working = 1;
  /** Where the player had the map, before it was led away. @type {Point | undefined} */
  #left;

  /**
   * @param {HTMLElement} holder @param {Board} board
   * @param {(element: Element, at: Point) => void} onTap `at` is on the view's plane.
   */
  constructor(holder, board, onTap) {
    this.#holder = holder;
    this.#board = board;
    holder.append(board.element);
    new ResizeObserver(() => this.#apply()).observe(holder);

    holder.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.#left = undefined;
      this.#touched = event.pointerType === "touch";
      if (this.#fingers.size === 0) this.#travelled = 0;
      this.#fingers.set(event.pointerId, [event.clientX, event.clientY]);
    });
    window.addEventListener("pointermove", (event) => this.#drag(event));
    for (const kind of /** @type {const} */ (["pointerup", "pointercancel"])) {
      window.addEventListener(kind, (event) => this.#fingers.delete(event.pointerId));
    }
    holder.addEventListener("click", (event) => {
      /** @type {Point} */
      const pixel = [event.clientX, event.clientY];
      if (this.#travelled < TAP_SLACK && event.target instanceof Element) {
        onTap(this.#touched ? underFinger(event.target, pixel) : event.target, this.pointAt(pixel));
      }
    });
    holder.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    holder.addEventListener("keydown", (event) => this.#press(event));
  }

  /** The board's units to a pixel. */
  get #scale() {
    const { clientWidth, clientHeight } = this.#holder;
    const [, , width, height] = this.#frame;
    return Math.max(width / (clientWidth || 1), height / (clientHeight || 1)) / this.#zoom;
  }

  /** @param {Point} pixel @returns {Point} */
  #onBoard([x, y]) {
    const box = this.#holder.getBoundingClientRect();
    return [
      this.#centre[0] + (x - box.left - box.width / 2) * this.#scale,
      this.#centre[1] + (y - box.top - box.height / 2) * this.#scale,
    ];
  }

  /** @param {Point} pixel @returns {Point} On the view's plane. */
  pointAt(pixel) {
    const [x, y] = this.#onBoard(pixel);
    return [x, -y];
  }

  #apply() {
    const pixels = [this.#holder.clientWidth || 1, this.#holder.clientHeight || 1];
    const size = pixels.map((length) => length * this.#scale);
    for (const axis of [0, 1]) {
      const mid = this.#frame[axis] + this.#frame[axis + 2] / 2;
      const slack = Math.max(0, this.#frame[axis + 2] - size[axis]) / 2;
      this.#centre[axis] = Math.min(Math.max(this.#centre[axis], mid - slack), mid + slack);
    }
    const corner = this.#centre.map((value, axis) => value - size[axis] / 2);
    this.#board.show([...corner, ...size], pixels[0]);
  }

  /** @param {number} right @param {number} down In pixels. */
  #pan(right, down) {
    this.#centre = [this.#centre[0] + right * this.#scale, this.#centre[1] + down * this.#scale];
    this.#apply();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!this.#fingers.has(event.pointerId)) return;
    const before = [...this.#fingers.values()];
    this.#fingers.set(event.pointerId, [event.clientX, event.clientY]);
    const after = [...this.#fingers.values()];
    const [from, to] = [middle(before), middle(after)];
    this.#travelled += distance(from, to);
    this.#pan(from[0] - to[0], from[1] - to[1]);
    if (after.length === 2) {
      this.zoomBy(distance(after[0], after[1]) / (distance(before[0], before[1]) || 1), to);
    }
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    event.preventDefault();
    this.zoomBy(Math.exp(-pixels / 500), [event.clientX, event.clientY]);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => this.#pan(-80, 0),
      ArrowRight: () => this.#pan(80, 0),
      ArrowUp: () => this.#pan(0, -80),
      ArrowDown: () => this.#pan(0, 80),
      "+": () => this.zoomBy(1.4),
      "=": () => this.zoomBy(1.4),
      "-": () => this.zoomBy(1 / 1.4),
      0: () => this.zoomBy(0),
    };
    if (event.ctrlKey || event.metaKey || !(event.key in actions)) return;
    event.preventDefault();
    this.#left = undefined;
    actions[event.key]();
  }

  /** @param {number} factor 0 shows the whole board. @param {Point} [pixel] What stays put. */
  zoomBy(factor, pixel) {
    const before = pixel && this.#onBoard(pixel);
    this.#working = 1;
    this.#left = undefined;
    this.#zoom = Math.min(Math.max(this.#zoom * factor, 1), CLOSEST);
    if (before) {
      const after = this.#onBoard(pixel);
      for (const axis of [0, 1]) this.#centre[axis] += before[axis] - after[axis];
    }
    this.#apply();
  }

  /**
   * Takes a new board, close enough that a piece can be read and touched. A mouse can do with
   * smaller pieces, if the whole of a table is then in sight.
   * @param {View} view @param {Point[]} troops Where to look if not all will fit.
   * @param {Point[]} goals If that would hide them all, it stands back until `closeIn`.
   */
  fit(view, troops, goals) {
    const frame = Board.frame(view);
    if (String(frame) === String(this.#frame)) return;
    const widths = view.pieces.map(({ width }) => width ?? 86).sort((a, b) => a - b);
    const hexes = view.board?.kind === "hexes";
    this.#frame = frame;
    this.#zoom = 1;
    const interest = troops.length > 0 && middle(troops);
    if (interest) this.#centre = [interest[0], -interest[1]];
    const pixels = (widths[widths.length >> 1] ?? Infinity) / this.#scale;
    const whole = !hexes && !byTouch() && pixels >= PIECE_PIXELS.mouse;
    this.zoomBy(whole ? 1 : PIECE_PIXELS[hexes ? "hexes" : "table"] / pixels);
    const working = this.#zoom;
    if (interest && goals.length > 0 && !goals.some((goal) => this.shows(goal))) {
      const [nearest] = [...goals].sort((a, b) => distance(a, interest) - distance(b, interest));
      this.#takeIn([...troops, nearest]);
    }
    if (this.#zoom < NEARLY_WHOLE) this.zoomBy(0);
    this.#working = this.#zoom < working ? working : 1;
  }

  /** Stands back as far as it must to show them all. @param {Point[]} points */
  #takeIn(points) {
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [west, east] = [Math.min(...xs), Math.max(...xs)];
    const [south, north] = [Math.min(...ys), Math.max(...ys)];
    const { clientWidth, clientHeight } = this.#holder;
    const needed = Math.max((east - west) / clientWidth, (north - south) / clientHeight) / FILLED;
    this.#centre = [(west + east) / 2, -(south + north) / 2];
    this.zoomBy(Math.min(1, this.#scale / needed));
  }

  /** Leaves a distant opening view, if it is still shown. @param {Point} point */
  closeIn([x, y]) {
    if (this.#working === 1) return;
    this.#centre = [x, -y];
    this.zoomBy(this.#working / this.#zoom);
  }

  /** How many pixels east and south of the middle. @param {Point} point */
  #offset([x, y]) {
    return [x - this.#centre[0], -y - this.#centre[1]].map((length) => length / this.#scale);
  }

  /** @param {Point} point */
  shows(point) {
    const [east, south] = this.#offset(point).map(Math.abs);
    return east <= this.#holder.clientWidth * 0.45 && south <= this.#holder.clientHeight * 0.45;
  }

  /** The opposite of `pointAt`. @param {Point} point @returns {Point} */
  pixelOf(point) {
    const { left, top, width, height } = this.#holder.getBoundingClientRect();
    const [east, south] = this.#offset(point);
    return [left + width / 2 + east, top + height / 2 + south];
  }

  /** Brings one into sight: in the player's own view, if it can. @param {Point[]} points */
  revealAny(points) {
    const [now, own] = [this.#centre, this.#left ?? this.#centre];
    const showsAny = () => points.some((point) => this.shows(point));
    this.#centre = own;
    this.#left = undefined;
    if (showsAny()) return this.#apply();
    this.#centre = now;
    this.#left = [...own];
    if (!showsAny()) this.reveal(points[0]);
  }

  /** Pans, if need be, to bring a point into sight for a while. @param {Point} point */
  reveal(point) {
    const [east, south] = this.#offset(point);
    if (this.shows(point)) return;
    this.#left ??= [...this.#centre];
    this.#pan(east, south);
  }

  /**
   * Pans as little as will show all of a circle, or else as much of it as there is room for.
   * @param {Point} centre @param {number} radius
   */
  makeRoom(centre, radius) {
    const [east, south] = this.#offset(centre);
    /** @param {number} offset @param {number} length @param {number} farMargin */
    const shift = (offset, length, farMargin) => {
      const [low, high] = [MARGINS.plain - length / 2, length / 2 - farMargin];
      const reach = Math.min(radius / this.#scale, (high - low) / 2);
      return offset - Math.min(Math.max(offset, low + reach), high - reach);
    };
    const { clientWidth, clientHeight } = this.#holder;
    this.#pan(shift(east, clientWidth, MARGINS.east), shift(south, clientHeight, MARGINS.plain));
  }
}
