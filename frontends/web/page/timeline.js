// A replay's timeline: a slider to drag, and buttons to step.

import { button, byId, html, replace } from "./dom.js";

export class Timeline {
  #slider = html("input", { type: "range", min: 0, "aria-label": "Entry" });
  #count = html("output");
  #steps;
  #run;
  #seeking = false;

  /** @param {(line: string) => Promise<unknown>} run */
  constructor(run) {
    /** One that leads nowhere keeps the focus. @param {string} line @param {string} glyph */
    const step = (line, glyph) => {
      const go = () => key.getAttribute("aria-disabled") !== "true" && run(line);
      /** @type {HTMLElement} */
      const key = button({ "aria-label": line, title: line }, go, glyph);
      return key;
    };
    this.#steps = [step("first", "«"), step("back", "‹"), step("next", "›"), step("last", "»")];
    this.#run = run;
    this.#slider.addEventListener("input", () => this.#seek());
    replace(byId("timeline"), ...this.#steps, this.#slider, this.#count);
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
    this.#steps.forEach((step, i) => {
      step.setAttribute("aria-disabled", String(replay.entry === (i < 2 ? 0 : replay.last)));
    });
    this.#count.value = `${replay.entry} of ${replay.last}`;
  }
}
