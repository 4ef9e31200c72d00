// Answering a question, or giving the faces of one's own dice, without a keyboard.

import { keypad, letterpad, row, textBox, titled } from "./controls.js";
import { button, html } from "./dom.js";
import { endRepeats } from "./guard.js";
import { nameOf } from "./scene.js";
import { forHand } from "./wording.js";

const MOST_FACES = 20;
const MOST_BUTTONS = 12;

export class Answers {
  #give;
  #redraw;
  /** What has been keyed. */
  #text = "";
  /** @type {number[]} */
  #faces = [];
  #counting = false;

  /** @param {(line: string) => unknown} give @param {() => void} redraw */
  constructor(give, redraw) {
    this.#give = give;
    this.#redraw = redraw;
  }

  reset() {
    this.#text = "";
    this.#faces = [];
    this.#counting = false;
  }

  /** What the main button would send. */
  get line() {
    return this.#text && this.#counting ? `hits ${this.#text}` : this.#text;
  }

  get begun() {
    return this.#text !== "" || this.#faces.length > 0 || this.#counting;
  }

  /** Takes back the last die, or else all that was keyed. */
  back() {
    if (this.#faces.pop() === undefined) this.reset();
    this.#redraw();
  }

  /** @param {string} text */
  #key = (text) => {
    this.#text = text;
    this.#redraw();
  };

  /** @param {{kind: string, max?: number}} field */
  #number(field) {
    return [
      html("output", { class: "keyed" }, this.#text || "·"),
      keypad(field, this.#text, this.#key),
    ];
  }

  /** The last face sends them all. @param {number} face @param {number} count */
  #roll(face, count) {
    this.#faces.push(face);
    if (this.#faces.length < count) return this.#redraw();
    endRepeats();
    this.#give(this.#faces.splice(0).join(" "));
  }

  /** @param {Prompt} prompt @returns {Child[]} */
  dice({ dice = "", hits }) {
    const [, many, size] = /(\d*)d(\d+)/.exec(dice) ?? [];
    const [count, sides] = [Number(many || 1), Number(size)];
    if (this.#counting)
      return [html("p", {}, "How many hit?"), ...this.#number({ kind: "number", max: count })];
    if (!(sides <= MOST_FACES))
      return [html("p", {}, "Or key in your own roll."), ...this.#number({ kind: "number" })];

    const faces = Array.from({ length: sides }, (_, i) =>
      button(
        { class: "die", "data-repeats": true, "data-key": `Face ${i + 1}` },
        () => this.#roll(i + 1, count),
        String(i + 1),
      ),
    );
    const tally =
      count > 1
        ? `Or click each of your own dice: ${this.#faces.length} of ${count}.`
        : "Or click your own die.";
    const countHits = () => {
      this.reset();
      this.#counting = true;
      this.#redraw();
    };
    return [
      html("p", {}, forHand(tally)),
      row(...faces),
      row(...this.#faces.map((face) => html("span", { class: "rolled" }, String(face)))),
      hits &&
        count > 1 &&
        row(button({ class: "quiet", "data-key": "Hits" }, countHits, "Give only the hits")),
    ];
  }

  /** @param {View} view @param {Prompt} prompt @returns {Child[]} */
  question(view, prompt) {
    const { field = { kind: "name" }, choices } = prompt;
    const { kind, min = 0, max = 0, options = [] } = field;
    const keyed = /inches|date/.test(kind) || (kind === "number" && max - min > MOST_BUTTONS);
    const words = prompt.text.toLowerCase().split(/[^\p{L}\p{N}-]+/u);
    /** In a long list, those that the question names come first. @param {string} line */
    const later = (line) =>
      Number(kind === "name" && choices.length > MOST_BUTTONS && !words.includes(line));
    /** Two of one name are told apart by their ids. @param {string} line */
    const title = (line) => {
      const name = options.find(({ id }) => id === line)?.title ?? nameOf(view, line);
      return options.filter((each) => each.title === name).length > 1 ? `${name} (${line})` : name;
    };
    const buttons = [...choices]
      .sort((a, b) => later(a) - later(b))
      .filter((line) => !keyed || line === prompt.default)
      .map((line) => {
        const attributes = { class: line === prompt.default ? "primary" : "", "data-line": line };
        return button(attributes, () => this.#give(line), titled(title(line)) || "Go on");
      });
    return [
      ...(keyed ? this.#number(field) : []),
      ...(kind === "text"
        ? [textBox("Answer", this.#text, this.#key), letterpad(this.#text, this.#key)]
        : []),
      row(...buttons),
    ];
  }
}
