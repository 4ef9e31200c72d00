// Fits the game's words to the page that shows them, and to the hand that points at it.

import { byTouch } from "./dom.js";

const CLICK = /\b([Cc])lick(s?)\b/g;

/** A finger taps. @param {string} text */
export function forHand(text) {
  if (!byTouch()) return text;
  return text.replace(CLICK, (_, initial, ending) => `${initial === "C" ? "T" : "t"}ap${ending}`);
}

/** At a real table there is no map to click on. @param {View} view @param {string} text */
export function lessonWords({ board }, text) {
  const sentences = text.split(/(?<=[.!?])\s+/);
  return forHand(sentences.filter((each) => board || each.search(CLICK) < 0).join(" "));
}

/**
 * Leaves out what only a typist needs: the answers that have buttons, and a called unit's id.
 * @param {View} view @param {Prompt} prompt
 */
export function promptWords({ board }, { kind, text, choices, subject }) {
  const [tail = "", list = ""] = / \(([^()]+)\)$/.exec(text) ?? [];
  if (kind === "ask" && list.split(/, | or /).every((word) => choices.includes(word)))
    return text.slice(0, text.length - tail.length);
  return board && subject ? text.replace(` [${subject.id}]`, "") : text;
}
