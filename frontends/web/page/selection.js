// Turning clicks into orders: a piece, then a target, then the odds if there are any.

import { piecesOf, writePoint } from "./scene.js";

/**
 * What was under a click.
 * @typedef {{ piece?: string, group?: string, area?: string, target?: string, at: Point }} Hit
 */

/**
 * @typedef {object} Game
 * @property {(line: string) => Promise<unknown>} give Gives an order.
 * @property {(line: string) => Promise<GameEvent | undefined>} lookUp Nothing if it is refused.
 * @property {() => void} redraw
 */

export class Selection {
  #game;
  /** Rises with each change, so that a slow answer to an old click is dropped. */
  #version = 0;
  /** All that the prompt lists. @type {Move[]} */
  listed = [];
  /** @type {string | undefined} */
  piece;
  /** Those of the chosen piece, or aimed at it; with none, those that need none. @type {Move[]} */
  moves = [];
  /** Orders waiting for a last click. @type {Move[]} */
  proposed = [];
  /** The one of those that the last click would give, and its odds. @type {Move | undefined} */
  favourite;
  odds = "";

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** The pieces that have orders. */
  get ready() {
    return [...new Set(this.listed.flatMap(({ piece }) => piece ?? []))];
  }

  /** A piece that has all the orders needs no click. @param {Move[]} listed */
  reset(listed) {
    this.listed = listed;
    const alone =
      this.ready.length === 1 && listed.every((move) => move.piece || !move.line.includes(" "));
    this.#set(alone ? this.ready[0] : undefined);
  }

  /** @param {string | undefined} piece */
  #set(piece) {
    this.#version++;
    this.piece = piece;
    this.moves = this.listed.filter((move) => (move.piece ?? (piece && move.target)) === piece);
    this.proposed = [];
    this.favourite = undefined;
    this.odds = "";
  }

  /** @param {string | undefined} piece */
  async select(piece) {
    this.#set(piece);
    this.#game.redraw();
    if (!piece) return;

    // A long list of choices gives each piece only its share.
    const version = this.#version;
    const all = (await this.#game.lookUp(`choices ${piece}`))?.data?.moves ?? [];
    const more = all.filter(
      (move) => move.piece === piece && !this.moves.some(({ line }) => line === move.line),
    );
    if (version !== this.#version || more.length === 0) return;
    this.moves = [...this.moves, ...more];
    this.#game.redraw();
  }

  /** Takes back the last click. */
  back() {
    return this.select(this.proposed.length > 0 ? this.piece : undefined);
  }

  /**
   * One order that risks nothing is given at once. Any other waits for a second click.
   * @param {Move[]} moves @param {boolean} [sure] False for an order that the game did not list.
   */
  async propose(moves, sure = true, favourite = moves[0]) {
    const version = ++this.#version;
    const aimed = favourite.target !== undefined;
    const odds = aimed ? await this.#game.lookUp(`odds ${favourite.line}`) : undefined;
    if (version !== this.#version) return;
    if (moves.length === 1 && sure && !odds) {
      await this.#game.give(moves[0].line);
      return;
    }
    this.proposed = moves;
    this.favourite = favourite;
    this.odds = odds?.text ?? "";
    this.#game.redraw();
  }

  /**
   * A tabletop lists only a few of the places that a piece can go.
   * @param {View} view @param {Hit} hit
   */
  #freeOrders(view, hit) {
    const { width = 0, height = 0, kind } = view.board ?? {};
    const [x, y] = hit.at;
    if (kind !== "table" || x < 0 || y < 0 || x > width || y > height) return [];
    const target = hit.piece ?? writePoint(hit.at);
    const alike = this.moves.filter(
      (move) => move.target && !!hit.piece === piecesOf(view, move.target).length > 0,
    );
    return [...new Set(alike.map(({ verb }) => verb))].map((verb) => {
      const line = [verb, this.piece, target].filter(Boolean).join(" ");
      return { line, verb, piece: this.piece, target };
    });
  }

  /** @param {View} view @param {Hit} hit */
  click(view, hit) {
    // On a table, a click in a wood means that point, and only its marker means the wood.
    const hex = view.board?.kind === "hexes" ? hit.area : undefined;
    const here = [hit.target, hit.piece, hit.group, hex].flatMap((id) => id ?? []);
    const stack = view.pieces.filter(({ area }) => area && area === hit.area).map(({ id }) => id);
    const own = [hit.piece, hit.group].some(
      (id) => id && (this.piece ? id === this.piece : this.ready.includes(id)),
    );
    const aimed = here
      .map((id) => this.moves.filter(({ target }) => target === id))
      .find((moves) => moves.length > 0);
    if (aimed && !own) return this.propose(aimed);

    // Clicking again goes down through a stack, or from a unit to its formation.
    const ready = [...new Set([...stack, ...here])].filter((id) => this.ready.includes(id));
    if (this.piece && ready.includes(this.piece)) {
      return this.select(ready[ready.indexOf(this.piece) + 1]);
    }
    if (ready.length > 0) return this.select(ready.find((id) => here.includes(id)) ?? ready[0]);

    const free = this.#freeOrders(view, hit);
    return free.length > 0 ? this.propose(free, false) : this.select(undefined);
  }
}
