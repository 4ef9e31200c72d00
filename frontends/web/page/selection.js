// What the player has picked so far: a piece, one of its orders, and that order's arguments.

import { Draft } from "./draft.js";

/**
 * @typedef {object} Game
 * @property {(line: string) => Promise<boolean>} give Gives an order; false if it is refused.
 * @property {(line: string) => Promise<Answer>} lookUp
 * @property {() => void} redraw
 */

/** The verbs that end a step, and so have the bar's last button. The first that is open has it. */
export const ENDINGS = ["next", "done"];

/** @template T @param {(T | undefined | false | "")[]} items @returns {T[]} */
export const distinct = (items) => [...new Set(items.flatMap((item) => (item ? [item] : [])))];

export class Selection {
  #game;
  /** Rises with each change, so that a slow answer to an old click is dropped. */
  #version = 0;
  /** @type {Prompt | undefined} */
  #prompt;
  #onBoard = false;

  /** Those that the last click might have meant. @type {string[]} */
  pieces = [];
  /** Their names, by id. @type {Record<string, string>} */
  titles = {};
  /** @type {string | undefined} */
  piece;
  /** The orders that the last click might lead to. @type {Preview[]} */
  orders = [];
  /** @type {Draft | undefined} */
  draft;
  /** The draft was opened for the player, who has yet to touch it. */
  untouched = false;
  /** The player named the verb himself, so that no click on the map changes it. */
  insisted = false;
  /** The field that the next click on the map fills, or whose keys or options are unfolded. */
  armed = "";
  /**
   * An order that waits for a second thought. With `next`, it is the draft, which that would drop.
   * @type {{line: string, warning: string, next?: () => unknown} | undefined}
   */
  doubt;
  /**
   * The last order of this step, if it was aimed at something by a piece that stayed where it was.
   * @type {{verb: string, target: string} | undefined}
   */
  #volley;
  /** How many orders have been given at this step. */
  given = 0;
  /** Why the turns that were let go by have stopped. */
  call = "";

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  get listed() {
    return this.#prompt?.moves ?? [];
  }

  get side() {
    return this.#prompt?.side;
  }

  /** The unit that is called, if there is one. */
  get subject() {
    return this.#prompt?.subject?.id;
  }

  get offers() {
    return this.#prompt?.offers ?? [];
  }

  /** The pieces that have listed orders. */
  get ready() {
    return distinct(this.listed.map(({ piece }) => piece));
  }

  /** The field that a click on the map would fill. */
  get aim() {
    const { draft } = this;
    const armed = draft?.preview.fields.find(
      ({ name, kind }) => name === this.armed && /name|spot/.test(kind),
    );
    const piece = draft?.field("piece");
    if (piece?.required && draft?.of(piece).length === 0) return piece;
    return armed ?? draft?.field("target") ?? this.#roll;
  }

  /** What an order with neither a piece nor a target must name, such as the units to activate. */
  get #roll() {
    const fields = this.draft?.preview.fields ?? [];
    if (fields.some(({ role }) => role)) return undefined;
    return fields.find(({ kind, required, list }) => kind === "name" && required && list);
  }

  /** The list that says who goes, of an order that gathers its troops by itself. */
  get levy() {
    const { draft } = this;
    if (!this.#onBoard || !draft || draft.field("piece")) return undefined;
    return draft.preview.fields.find(
      ({ kind, list, role, required }) => kind === "name" && list && !role && !required,
    );
  }

  /** Whether a click now names one's own pieces for the order, and not its target. */
  get mustering() {
    const { aim } = this;
    return !!aim && (aim.role === "piece" || aim === this.#roll);
  }

  /** The pieces that the order could name, if it waits for one; or else those that are ready. */
  get pickable() {
    return this.mustering ? (this.aim?.options ?? []).map(({ id }) => id) : this.ready;
  }

  /** @param {string} line @returns {Promise<Rehearsal>} */
  #rehearse = async (line) => {
    const { events, error } = await this.#game.lookUp(`preview: ${line}`);
    const preview = /** @type {Preview | undefined} */ (events.at(-1)?.data);
    return error ? { error: error.message } : { preview };
  };

  #clear() {
    this.pieces = this.orders = [];
    this.piece = this.draft = this.doubt = undefined;
    this.untouched = this.insisted = false;
    this.armed = "";
    return ++this.#version;
  }

  /** @param {Prompt | undefined} prompt Nothing in a replay. @param {boolean} onBoard */
  reset(prompt, onBoard) {
    if (prompt?.label !== this.#prompt?.label) [this.given, this.#volley] = [0, undefined];
    this.#prompt = prompt;
    this.#onBoard = onBoard;
    this.call = "";
    return this.#start();
  }

  /** Where a step has one obvious order, or one piece, it is opened without a click. */
  async #start() {
    const version = this.#clear();
    const forms = this.offers.filter((offer) => offer.arguments > 0 && !offer["any-time"]);
    const listed = forms.filter(({ verb }) => this.listed.some((move) => move.verb === verb));
    const plain = this.offers.some(
      (offer) => offer.arguments === 0 && !ENDINGS.includes(offer.verb),
    );
    const usual =
      forms.find(({ implied }) => implied) ?? (listed.length === 1 && !plain && listed[0]);
    const aimed = this.listed.some(({ piece, target }) => target && !piece);

    if (this.#onBoard && this.ready.length === 1 && !aimed) await this.#select(this.ready);
    else if (usual && !(this.#onBoard && (usual.piece || usual.target)))
      await this.open(usual.verb);
    else return;
    if (this.#version !== version + 1) return;
    this.untouched = true;
    this.insisted = false;
    this.#game.redraw();
  }

  /** @param {Preview | undefined} preview */
  async #take(preview) {
    const draft = preview && new Draft(preview, this.#rehearse);
    this.draft = draft;
    this.armed = "";
    this.#game.redraw();
    await draft?.suggest();
    this.#game.redraw();
  }

  /** Starts an order from a verb's button, or from a whole line. @param {string} line */
  async open(line) {
    const version = this.#clear();
    const { preview } = await this.#rehearse(line);
    if (version !== this.#version) return;
    this.insisted = true;
    await this.#take(preview);
  }

  /**
   * Where several pieces could carry it out, the player is left to say which.
   * @param {Move[]} moves Those of one verb, at one target.
   */
  async #rehearseAimed(moves) {
    const { preview } = await this.#rehearse(moves[0].line);
    const who = preview?.fields.find(({ role, required }) => role === "piece" && required);
    if (!preview || !who || distinct(moves.map(({ piece }) => piece)).length < 2) return preview;
    const draft = new Draft(preview, this.#rehearse);
    await draft.set(who, []);
    return draft.preview;
  }

  /**
   * @param {string[]} pieces The first that has any orders is picked.
   * @param {Move[]} aimed Listed orders that have the same place as their target.
   */
  async select(pieces, aimed = [], aimedFirst = false) {
    const version = this.#version + 1;
    await this.#select(pieces, aimed, aimedFirst);

    // A click that finds no order leaves the step as it began.
    if (version === this.#version && !this.draft) await this.back();
    else if (version === this.#version) await this.#joinVolley();
  }

  /**
   * The game lists only the likelier places for an order that needs no piece. Any other is taken,
   * if the order would be accepted there.
   * @param {string} place
   */
  async tryPlace(place) {
    const version = this.#version;
    const verbs = distinct(this.listed.map(({ verb, piece, target }) => !piece && target && verb));
    for (const verb of verbs) {
      const { preview } = await this.#rehearse(verb);
      const draft = preview && new Draft(preview, this.#rehearse);
      const field = draft?.field("target");
      if (!draft || !field?.options?.some(({ id }) => id === place)) continue;
      await draft.set(field, [place]);
      if (version !== this.#version) return;
      if (!draft.ready) continue;
      this.#clear();
      this.draft = draft;
      return this.#game.redraw();
    }
  }

  /** A piece starts out aimed at the last one's target, if it can be. */
  async #joinVolley() {
    const { draft, piece } = this;
    const field = draft?.field("target");
    const { verb, target = "" } = this.#volley ?? {};
    if (!piece || draft?.verb !== verb || field?.kind !== "name" || draft?.of(field).length) return;
    if (field.options?.some(({ id }) => id === target)) await this.set(field, [target]);
  }

  /**
   * Asks first, if the player has made a whole order for a piece.
   * @param {() => unknown} next What would drop the draft.
   */
  leave(next) {
    const { draft } = this;
    const whole = ["piece", "target"].every((role) =>
      draft?.preview.fields.some((field) => field.role === role && draft.of(field).length > 0),
    );
    if (!this.#unsent || !whole) return next();
    this.#withhold("and go on to the next", next);
  }

  /** Whether the player has made an order that could be given, and has not given it. */
  get #unsent() {
    return !!this.draft?.ready && this.begun;
  }

  /** @param {string} sequel What he was about to do. @param {() => unknown} next */
  #withhold(sequel, next) {
    const warning = `This order is not yet given. Confirm it or drop it, ${sequel}.`;
    this.doubt = { line: this.draft?.preview.line ?? "", warning, next };
    this.#game.redraw();
  }

  /** Answers the question about an order that is not yet given. @param {boolean} keep */
  async moveOn(keep) {
    const { next } = this.doubt ?? {};
    const label = this.#prompt?.label;
    this.doubt = undefined;
    if (!keep) this.#volley = undefined;
    if (!keep || ((await this.confirm()) && label === this.#prompt?.label)) await next?.();
    this.#game.redraw();
  }

  /** @param {string[]} pieces @param {Move[]} aimed */
  async #select(pieces, aimed = [], aimedFirst = false) {
    const version = this.#clear();
    const verbs = distinct(aimed.map(({ verb }) => verb));
    const [found, ...others] = await Promise.all([
      pieces.length > 0 ? this.#game.lookUp(`preview: orders ${pieces.join(" ")}`) : undefined,
      ...verbs.map((verb) => this.#rehearseAimed(aimed.filter((move) => move.verb === verb))),
    ]);
    if (version !== this.#version) return;
    const data = found?.events.at(-1)?.data;
    const [own, here] = [data?.orders ?? [], distinct(others)];
    this.pieces = data?.pieces ?? [];
    Object.assign(this.titles, data?.titles);
    this.piece = this.pieces[0];
    this.orders = aimedFirst ? [...here, ...own] : [...own, ...here];
    await this.#take(this.orders[0]);
  }

  /** Another of the pieces under the same click. @param {string} piece */
  async prefer(piece) {
    const { pieces, draft } = this;
    await this.#select([piece]);
    if (this.piece !== piece) return;
    this.pieces = pieces;
    const same = this.orders.find(({ verb }) => verb === draft?.verb);
    if (same) await this.change(same, draft?.of(draft.field("target"))[0]);
    this.#game.redraw();
  }

  /**
   * Goes over to another of the orders, with the target if it will take it.
   * @param {Preview} order @param {string} [target]
   */
  async change(order, target = this.draft?.of(this.draft.field("target"))[0]) {
    const field = order.fields.find(({ role }) => role === "target");
    const fits =
      field?.options?.some(({ id }) => id === target) ||
      (field?.kind === "spot" && target?.includes(","));
    this.untouched = false;
    if (!field || !target || !fits || field.name in order.values) return this.#take(order);
    this.draft = new Draft(order, this.#rehearse);
    await this.set(field, [target]);
  }

  /** @param {Field} field @param {string[]} values */
  async set(field, values) {
    const { draft } = this;
    if (!draft) return;
    const { levy } = this;

    // Those who were named for one target may be nowhere near the next.
    if (levy && field.role === "target" && draft.of(field).length > 0) draft.forget(levy);
    const settled = draft.set(field, values);
    if (/name|spot/.test(field.kind) && !field.list) this.armed = "";
    this.untouched = false;
    this.#game.redraw();
    await settled;
    this.#game.redraw();
  }

  /**
   * Adds a value to a list or takes it off; any other field just has it.
   * @param {Field} field @param {string} value
   */
  toggle(field, value) {
    const values = this.draft?.of(field) ?? [];
    const others = values.filter((each) => each !== value);
    if (others.length < values.length) return this.set(field, others);
    return this.set(field, field.list ? [...values, value] : [value]);
  }

  /** @param {Field} field */
  arm(field) {
    this.armed = this.armed === field.name ? "" : field.name;
    this.#game.redraw();
  }

  /** Whether Back has anything to take back. */
  get begun() {
    return !!this.doubt || (!!this.draft && !this.untouched);
  }

  /** Whether to show what the draft would do. A piece picked for the player may do nothing. */
  get foretold() {
    return !this.untouched || (this.#onBoard && !this.piece && !!this.draft?.ready);
  }

  async back() {
    if (this.doubt) this.doubt = undefined;
    else await this.#start();
    this.#game.redraw();
  }

  /** @param {string} line */
  async give(line) {
    const label = this.#prompt?.label;
    const given = await this.#game.give(line);
    if (given && label === this.#prompt?.label) this.given++;
    this.#game.redraw();
    return given;
  }

  /** Gives the draft. A warning that the player has not yet seen stops it. */
  async confirm() {
    const { draft } = this;
    const seen = draft?.preview.warning;
    await draft?.settled;
    if (!draft?.ready || draft !== this.draft) return false;
    const { warning, stops, verb, line } = draft.preview;
    if (warning && warning !== seen) return false;
    const [target] = draft.of(draft.field("target"));
    this.#volley = target && stops.length === 0 ? { verb, target } : undefined;
    return this.give(line);
  }

  /**
   * Ends the step, unless there is reason to ask first. An unsent order is settled by itself, for
   * giving it may bring on another step.
   * @param {string} line @param {string} [scruple] A reason that the page itself has.
   */
  async attempt(line, scruple) {
    if (this.#unsent) return this.#withhold("before you end the step", () => this.#start());
    const version = this.#version;
    const warning = (await this.#rehearse(line)).preview?.warning ?? scruple;
    if (version !== this.#version) return;
    if (warning) this.question(line, warning);
    else await this.give(line);
  }

  /** Holds a line back for a second thought. @param {string} line @param {string} warning */
  question(line, warning) {
    this.doubt = { line, warning };
    this.#game.redraw();
  }
}
