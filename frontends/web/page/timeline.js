// A replay's timeline: a slider to drag, and buttons to step.

import { button, byId, html, replace } from "./dom.js";

export class Timeline {
  #slider = html("input", { type: "range", min: 0, "aria-label": "Entry" });
  #count = html("output");
  #run;
  #seeking = false;

  /** @param {(line: string) => Promise<unknown>} run */
  constructor(run) {
    /** @param {string} line @param {string} glyph */
    const step = (line, glyph) =>
      button({ "aria-label": line, title: line }, () => run(line), glyph);
    const steps = [step("first", "«"), step("back", "‹"), step("next", "›"), step("last", "»")];
    this.#run = run;
    this.#slider.addEventListener("input", () => this.#seek());
    replace(byId("timeline"), ...steps, this.#slider, this.#count);
  }

  /** One request at a time, and always one for where the thumb comes to rest. */
  async #seek() {
    if (this.#seeking) return;
    this.#seeking = true;
    for (let sought = ""; sought !== this.#slider.value;) {
      sought = this.#slider.value;
      await this.#run(`goto ${sought}`);
    }
    this.#seeking = false;
  }

  /** @param {Reply["replay"]} replay */
  show(replay) {
    byId("timeline").hidden = !replay;
    if (!replay) return;
    this.#slider.max = String(replay.last);
    if (!this.#seeking) this.#slider.value = String(replay.entry);
    this.#count.value = `${replay.entry} of ${replay.last}`;
  }
}
