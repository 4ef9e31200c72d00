// The command line, with completion and history.

import { button, byId, replace } from "./dom.js";

const COMPLETIONS_SHOWN = 24;

export class CommandLine {
  #input = /** @type {HTMLInputElement} */ (byId("line"));
  #complete;
  /** @type {string[]} */
  #history = [];
  #recalled = 0;

  /**
   * @param {(line: string) => Promise<boolean>} run Whether the line was accepted.
   * @param {(line: string) => Promise<string[]>} complete
   */
  constructor(run, complete) {
    this.#complete = complete;
    this.#input.addEventListener("input", () => this.#suggest());
    this.#input.addEventListener("keydown", (event) => this.#press(event));
    byId("command").addEventListener("submit", async (event) => {
      const line = this.#input.value;
      event.preventDefault();
      if (line && line !== this.#history.at(-1)) this.#history.push(line);
      this.#recalled = this.#history.length;
      this.#set("");
      if (!(await run(line)) && !this.#input.value) this.#input.value = line;
    });
  }

  /** @param {string} line */
  #set(line) {
    this.#input.value = line;
    this.#suggest();
  }

  /** @param {string} word Replaces the one being typed. */
  #finish(word) {
    this.#set(this.#input.value.replace(/\S*$/, () => word));
    this.focus();
  }

  async #suggest() {
    const line = this.#input.value;
    const words = line ? await this.#complete(line) : [];
    if (line !== this.#input.value) return;
    const offers = words
      .slice(0, COMPLETIONS_SHOWN)
      .map((word) => button({ tabindex: -1 }, () => this.#finish(`${word} `), word));
    replace(byId("completions"), ...offers);
  }

  async #tab() {
    const line = this.#input.value;
    const words = await this.#complete(line);
    if (line !== this.#input.value || words.length === 0) return;
    let shared = words[0];
    while (!words.every((word) => word.startsWith(shared))) shared = shared.slice(0, -1);
    if (words.length === 1) this.#finish(`${shared} `);
    else if (shared.length >= (/\S*$/.exec(line)?.[0].length ?? 0)) this.#finish(shared);
  }

  /**
   * Tab completes only in mid-word, so that it can always leave the field.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === "Tab" && !event.shiftKey && /\S$/.test(this.#input.value)) {
      this.#tab();
    } else if (step) {
      this.#recalled = Math.min(Math.max(this.#recalled + step, 0), this.#history.length);
      this.#set(this.#history[this.#recalled] ?? "");
    } else if (event.key === "Escape" && this.#input.value) {
      this.#set("");
      event.stopPropagation();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** A small screen has no room for the line until it is asked for. */
  focus() {
    document.body.classList.add("typing");
    this.#input.focus();
  }

  /** For when the screen changes hands. */
  forget() {
    this.#history = [];
    this.#recalled = 0;
  }
}
