// Plays what the other side did out on the map, a scene at a time. Any press skips to the end.

import { diceInLine, partRolls } from "./dice.js";
import { button, html, replace } from "./dom.js";
import { flag } from "./panels.js";
import { actorOf } from "./scene.js";

/** However long the turn, it aims to take about this long, within the limits for one scene. */
const WHOLE_MILLISECONDS = 15000;
const SHORTEST_MILLISECONDS = 260;
const LONGEST_MILLISECONDS = 1300;

/** @typedef {Scene & {traces: Trace[]}} Act */

export class Playback {
  #bar = html("div", { id: "playback", hidden: true });
  #board;
  #reveal;
  /** Set while it plays. @type {(() => void) | undefined} */
  #finish;
  #timer = 0;

  /** @param {import("./board.js").Board} board @param {(point: Point) => void} reveal */
  constructor(board, reveal) {
    this.#board = board;
    this.#reveal = reveal;
    document.querySelector("main")?.append(this.#bar);
    document.addEventListener("keydown", () => this.skip(), true);

    // The bar lies over the whole map, so a press there is never taken for an order.
    document.addEventListener("click", () => this.skip(), true);
  }

  /**
   * @param {Act[]} acts @param {Trace[]} earlier What is to be on the map before the first.
   * @param {(act: Act) => void} shown Called as each begins. @param {() => void} done
   */
  play(acts, earlier, shown, done) {
    const share = WHOLE_MILLISECONDS / acts.length;
    const pause = Math.min(LONGEST_MILLISECONDS, Math.max(SHORTEST_MILLISECONDS, share));
    const [words, progress] = [html("p"), html("progress", { max: acts.length })];
    const skip = button({ name: "skip" }, () => this.skip(), "Skip");
    const traces = [...earlier];
    /** @param {number} i */
    const step = (i) => {
      if (i === acts.length) return this.skip();
      const { after, events, side } = acts[i];
      const event = events.filter(({ rolls }) => rolls).at(-1) ?? events.at(-1);
      const striker = acts[i].traces.find(({ blow }) => blow)?.side;
      this.#board.stage(after);
      this.#board.trace(after, traces, acts[i].traces);
      this.#board.slide(acts[i].traces, pause * 0.6);
      traces.push(...acts[i].traces);
      if (acts[i].traces.length > 0) this.#reveal(acts[i].traces[0].to);
      progress.value = i + 1;
      shown(acts[i]);
      replace(
        words,
        flag(after, (event && actorOf(after, event)) ?? striker ?? side),
        event?.text,
        event && diceInLine(partRolls(event).own),
      );
      this.#timer = setTimeout(() => step(i + 1), pause);
    };

    this.#finish = done;
    replace(this.#bar, html("div", {}, words, skip, progress));
    this.#bar.hidden = false;
    document.body.toggleAttribute("data-playing", true);
    step(0);
  }

  skip() {
    const finish = this.#finish;
    if (!finish) return;
    this.#finish = undefined;
    clearTimeout(this.#timer);
    this.#bar.hidden = true;
    document.body.toggleAttribute("data-playing", false);
    this.#board.stage(undefined);
    finish();
  }
}
