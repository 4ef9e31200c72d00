// Fits the game's words to the page that shows them, and to the hand that points at it.

import { byTouch } from "./dom.js";

const CLICK = /\b([Cc])lick(s?)\b/g;
const SENTENCE_GAP = /(?<=[.!?])\s+/;
const LACKS_VERB = /^(At|From|In|Into|On|To|Towards?|What|Where|Which|Whom?|With)\b/;

/**
 * One sentence of an order's name and its question, unless the question has a verb of its own.
 * @param {string} order @param {string} question @param {string} [who] Is named all the same.
 */
export function asking(order, question, who) {
  if (LACKS_VERB.test(question)) return `${order} ${question[0].toLowerCase()}${question.slice(1)}`;
  return who ? `${order}. ${question}` : question;
}

/** A finger taps. @param {string} text */
export function forHand(text) {
  if (!byTouch()) return text;
  return text.replace(CLICK, (_, initial, ending) => `${initial === "C" ? "T" : "t"}ap${ending}`);
}

/**
 * Leaves out each sentence, or part of one after a semicolon, whose orders cannot be given now.
 * @param {Prompt} prompt @param {string} text
 */
function offered({ verbs = [], offers }, text) {
  /** @param {string} part */
  const possible = (part) => {
    const named = verbs.filter(({ name }) => part.includes(`\`${name}\``));
    return (
      named.length === 0 || named.some(({ name }) => offers?.some(({ verb }) => verb === name))
    );
  };
  /** @param {string} sentence */
  const pruned = (sentence) => {
    const [first, ...rest] = sentence.replace(/\.$/, "").split("; ");
    const stop = sentence.endsWith(".") ? "." : "";
    return possible(first) ? [[first, ...rest.filter(possible)].join("; ") + stop] : [];
  };
  return offers ? text.split(SENTENCE_GAP).flatMap(pruned).join(" ") : text;
}

/** At a real table there is no map to click on. @param {View} view @param {string} text */
export function lessonWords({ board }, text) {
  const sentences = text.split(SENTENCE_GAP);
  return forHand(sentences.filter((each) => board || each.search(CLICK) < 0).join(" "));
}

/**
 * Leaves out what only a typist needs: the answers that have buttons, and a called unit's id.
 * @param {View} view @param {Prompt} prompt
 */
export function promptWords({ board }, prompt) {
  const { kind, choices, subject } = prompt;
  const text = offered(prompt, prompt.text);
  const [tail = "", list = ""] = / \(([^()]+)\)$/.exec(text) ?? [];
  if (kind === "ask" && list.split(/, | or /).every((word) => choices.includes(word)))
    return text.slice(0, text.length - tail.length);
  return board && subject ? text.replace(` [${subject.id}]`, "") : text;
}
