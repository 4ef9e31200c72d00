// Controls that need no keyboard: chips, switches, steppers and keypads.

import { button, html } from "./dom.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz0123456789 "];
const LONGEST_SLIDER = 200;

/** "attack-broken" as "Attack broken". @param {string} word */
export const titled = (word) =>
  word.replace(/(?<=\p{Ll})-(?=\p{Ll})/gu, " ").replace(/^./, (first) => first.toUpperCase());

/** @param {Child[]} children */
export const row = (...children) => html("div", { class: "row" }, ...children);

/**
 * @param {string} words @param {boolean} pressed @param {Attributes} attributes
 * @param {() => unknown} action
 */
export const chip = (words, pressed, attributes, action) =>
  button({ class: "chip", "aria-pressed": String(pressed), ...attributes }, action, words);

/**
 * @param {string} words @param {boolean} on @param {Attributes} attributes
 * @param {() => unknown} action
 */
export const toggle = (words, on, attributes, action) =>
  button(
    { class: "switch", role: "switch", "aria-checked": String(on), ...attributes },
    action,
    words,
  );

/**
 * @typedef {object} Amount
 * @property {string} name
 * @property {number | undefined} value
 * @property {number | undefined} [usual] What no value comes to.
 * @property {number} min
 * @property {number} max
 * @property {number} [step]
 * @property {boolean} [optional] Whether going below the least leaves it with no value.
 * @property {(value: number | undefined) => unknown} set
 */

/** @param {Amount} amount @param {() => unknown} [onValue] For a tap on the number itself. */
export function stepper({ name, value, usual, min, max, step = 1, optional, set }, onValue) {
  const shown = value ?? usual;
  const clears = !!optional && usual === undefined && value !== undefined && value <= min;
  /**
   * @param {string} glyph @param {string} word @param {number | undefined} to
   * @param {boolean} disabled
   */
  const key = (glyph, word, to, disabled) =>
    button(
      {
        "data-repeats": true,
        "data-key": `${word} ${name}`,
        "aria-label": `${word} ${name}`,
        disabled,
      },
      () => set(to),
      glyph,
    );
  const less = shown === undefined ? max : Math.max(min, (Math.ceil(shown / step) - 1) * step);
  const more = shown === undefined ? Math.max(min, step) : (Math.floor(shown / step) + 1) * step;
  const figure = { class: value === undefined ? "figure unset" : "figure", "data-key": name };
  const endless = shown === undefined && max / step > LONGEST_SLIDER / 4;
  return html(
    "span",
    { class: "stepper", role: "group", "aria-label": name },
    key("−", "Less", clears ? undefined : less, endless || (!clears && (shown ?? max + 1) <= min)),
    onValue
      ? button(figure, onValue, String(shown ?? "·"))
      : html("output", figure, String(shown ?? "·")),
    key("+", "More", Math.min(more, max), shown !== undefined && shown >= max),
  );
}

/** Nothing if the range is too short or too long to drag along. @param {Amount} amount */
export function slider({ name, value, usual, min, max, set }) {
  if (max - min < 5 || max - min > LONGEST_SLIDER) return undefined;
  const input = html("input", {
    type: "range",
    min,
    max,
    "aria-label": name,
    "data-key": `Slide ${name}`,
    "data-repeats": true,
  });
  input.value = String(value ?? usual ?? min);
  input.addEventListener("input", () =>
    input.parentElement?.querySelector(".figure")?.replaceChildren(input.value),
  );
  input.addEventListener("change", () => set(Number(input.value)));
  return input;
}

/** @param {string[]} keys @param {string} text @param {(text: string) => unknown} set */
function pad(keys, text, set) {
  /** @param {string} name @param {string} glyph @param {string} to */
  const key = (name, glyph, to) =>
    button(
      { "data-repeats": true, "data-key": `Key ${name}`, "aria-label": name },
      () => set(to),
      glyph,
    );
  return html(
    "div",
    { class: "keypad" },
    ...keys.map((each) => key(each.trim() || "space", each.trim() || "␣", text + each)),
    key("erase", "⌫", text.slice(0, -1)),
  );
}

/**
 * A digit that would pass the most starts the number again.
 * @param {{kind: string, max?: number}} field @param {string} text
 * @param {(text: string) => unknown} set
 */
export function keypad({ kind, max = Infinity }, text, set) {
  const extra = { inches: ["."], date: ["-"] }[kind] ?? [];
  /** @param {string} typed */
  const tidy = (typed) => (Number(typed) > max ? typed.slice(-1) : typed.replace(/^0(?=\d)/, ""));
  return pad([..."1234567890", ...extra], text, (typed) => set(tidy(typed)));
}

/** @param {string} text @param {(text: string) => unknown} set */
export const letterpad = (text, set) =>
  pad(LETTERS, text, (typed) => set(typed.replace(/^./, (first) => first.toUpperCase())));

/**
 * Quotes would end the text early.
 * @param {string} name @param {string} text @param {(text: string) => unknown} set
 */
export function textBox(name, text, set) {
  const input = html("input", {
    "aria-label": name,
    "data-key": name,
    maxlength: 60,
    autocomplete: "off",
  });
  input.value = text;
  input.addEventListener("input", () => set(input.value.replaceAll('"', "'")));
  return input;
}
