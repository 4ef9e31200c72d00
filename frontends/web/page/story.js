// Shows what has happened: in the log, as arrows on the map, and played out a scene at a time.

import { button, html, replace } from "./dom.js";
import { Log } from "./log.js";
import { openWhy } from "./papers.js";
import { Playback } from "./playback.js";
import { fightsOf, tracesOf } from "./traces.js";

/** @type {("areas" | "lines" | "pieces")[]} */
const LAYERS = ["areas", "lines", "pieces"];

/** The kinds of event that no working explains. */
const ASIDES = ["turn", "lesson", "about"];

/**
 * The view before a scene. A number stands for that item of the view after it.
 * @param {View} after @param {SceneChange} change @returns {View}
 */
function viewBefore(after, { before }) {
  const layers = LAYERS.map((layer) => [
    layer,
    before[layer]?.map((item) => (typeof item === "number" ? after[layer][item] : item)) ??
      after[layer],
  ]);
  return { ...after, ...Object.fromEntries(layers) };
}

/** @param {Reply} reply @param {GameEvent[]} standing The log, without what was undone. */
function actsOf({ view, scenes = [] }, standing) {
  const first = scenes.find(({ entry }) => entry !== undefined)?.entry ?? Infinity;
  const recent = standing.filter(({ entry = -1 }) => entry >= first);
  let after = view;
  const acts = [...scenes].reverse().map((change) => {
    const events = recent.filter(({ entry }) => entry === change.entry);
    const scene = { ...change, before: viewBefore(after, change), after, events };
    after = scene.before;
    return { ...scene, traces: tracesOf(scene), changed: Object.keys(change.before).length > 0 };
  });
  return acts.reverse();
}

export class Story {
  #notice = html("p", { id: "notice", role: "status", hidden: true });
  #hands;
  #log;
  #playback;
  /** @type {ReturnType<typeof actsOf>} */
  #acts = [];
  /** @type {View | undefined} */
  #view;
  /** Which position they lead to. */
  #moment = "";
  /** @type {GameEvent[]} */
  #standing = [];

  /**
   * @param {object} hands
   * @param {import("./board.js").Board} hands.board
   * @param {(line: string) => unknown} hands.run Sends a line, and shows its answer.
   * @param {(line: string) => Promise<Answer>} hands.lookUp
   * @param {(point: Point) => void} hands.reveal
   * @param {() => void} hands.redraw
   * @param {() => unknown} hands.interrupt
   */
  constructor(hands) {
    this.#hands = hands;
    this.#log = new Log(hands.run, (event) => this.#explain(event));
    this.#playback = new Playback(hands.board, hands.reveal);
    document.querySelector("main")?.append(this.#notice);
  }

  /** @param {GameEvent} event */
  async #explain({ entry }) {
    const answer = await this.#hands.lookUp(`why ${entry}`);
    const working = answer.events.find(({ kind }) => kind === "why")?.text ?? answer.error?.message;
    await openWhy(
      working ?? "",
      this.#standing.filter((event) => event.entry === entry && !ASIDES.includes(event.kind)),
    );
  }

  #leaveArrows() {
    const traces = this.#acts.flatMap((act) => act.traces);
    if (this.#view) this.#hands.board.trace(this.#view, traces);
  }

  /** @param {number} first */
  #play(first) {
    const worth = this.#acts
      .slice(first)
      .filter(({ traces, changed, events }) => traces.length > 0 || (changed && events.length > 0));
    const parts = worth.flatMap(fightsOf).map((part) => ({ ...part, traces: tracesOf(part) }));
    const earlier = this.#acts.slice(0, first).flatMap(({ traces }) => traces);
    if (worth.length === 0) return;
    const opening = parts.flatMap(({ events }) => events)[0];
    /** @param {Scene} scene */
    const keepPace = ({ events }) => events.length > 0 && this.#log.holdAfter(events.at(-1));

    this.#log.holdAfter(opening, true);
    this.#playback.play(parts, earlier, keepPace, () => {
      this.#log.holdAfter();
      this.#leaveArrows();
      this.#hands.redraw();
    });
  }

  /** Whether there is anything for `again` to play. */
  get repeatable() {
    return this.#acts.some(({ traces }) => traces.length > 0);
  }

  again() {
    this.#play(0);
  }

  /** Says why the server will not open the game, until it does. @param {string} cause */
  showRefusal(cause) {
    replace(this.#notice, cause);
    this.#notice.hidden = false;
  }

  /** @param {State} state @param {Reply} reply */
  #showThinking({ thinking, seat, ended }, { prompt, replay }) {
    const waited = thinking || (seat === null && prompt.kind === "wait" && !replay);
    const stop = button({ name: "stop" }, this.#hands.interrupt, "Stop");
    this.#notice.hidden = !waited || ended;
    replace(this.#notice, waited && "The computer is thinking…", seat !== "public" && stop);
  }

  /**
   * Call it before the board is drawn.
   * @param {State} state @param {GameEvent[]} events The whole log.
   * @returns {boolean} Whether the story has begun again, as for another player.
   */
  show(state, events) {
    const { reply } = state;
    if (!reply) return false;
    const undone = new Set(state.undone);
    /** @param {GameEvent} event */
    const isUndone = (event) => !!event.undone || undone.has(event.id ?? -1);
    const afresh = this.#log.show(reply, events, isUndone);
    const moment = JSON.stringify([reply.view.viewer, reply.replay, reply.scenes]);

    this.#showThinking(state, reply);
    this.#standing = events.filter((event) => !isUndone(event));
    if (moment === this.#moment) return afresh;
    this.#playback.skip();
    this.#moment = moment;
    this.#view = reply.view;
    this.#acts = actsOf(reply, this.#standing);
    this.#leaveArrows();

    // One's own order needs no showing, unless the enemy moves with it.
    const { viewer } = reply.view;
    const first = this.#acts.findIndex(
      (act) =>
        act.new &&
        (act.computer ||
          (act.side !== viewer && state.seat !== null) ||
          act.traces.some(({ side, blow }) => !blow && side !== act.side)),
    );
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;
    if (first >= 0 && !reply.replay && !still) this.#play(first);
    return afresh;
  }
}
