// The buttons that never move: Back, the one that gives an order, and the one that ends a step.

import { titled } from "./controls.js";
import { byId } from "./dom.js";
import { pick } from "./pointing.js";
import { ENDINGS } from "./selection.js";

/** @typedef {import("./selection.js").Selection} Selection */
/** @typedef {{ words: string, action?: (() => unknown) | false, tone?: string | false }} Slot */

/** @param {string} id @param {Slot} slot */
function show(id, { words, action, tone }) {
  const element = /** @type {HTMLButtonElement} */ (byId(id));
  element.textContent = words;
  element.disabled = !action;
  element.className = (action && tone) || "";
  element.onclick = action || null;
}

/**
 * When part of a stack is sent, the rest stays picked, to be fanned out.
 * @param {View} view @param {Selection} selection
 */
async function confirm(view, selection) {
  const { draft, piece } = selection;
  const area = view.pieces.find(({ id }) => id === piece)?.area ?? piece;
  const part = draft?.preview.fields.some(
    ({ name, kind }) => kind === "number" && draft.chosen.has(name),
  );
  const fans = part && view.board?.kind === "hexes" && draft?.of(draft.field("piece")).length;
  if ((await selection.confirm()) && fans && selection.given > 0)
    await pick(selection, view, { area, at: [0, 0] });
}

/** @param {Prompt} prompt @param {Selection} selection @returns {Slot} */
function ending(prompt, selection) {
  const { draft, offers, listed, given } = selection;
  const verb = ENDINGS.find((word) => offers.some((offer) => offer.verb === word));
  const flag = draft?.preview.fields.find(
    ({ name, kind }) => kind === "flag" && ENDINGS.includes(name),
  );
  if (!verb && flag) {
    const action = async () => {
      await selection.set(flag, ["yes"]);
      await selection.confirm();
    };
    return { words: titled(flag.name), action };
  }
  const more = listed.some((move) => !ENDINGS.includes(move.verb));
  const untried =
    more && given === 0 && prompt.lessons?.some((lesson) => lesson.new && lesson.exercise);
  const scruple = untried ? "You have not yet tried what the lesson says." : undefined;
  return {
    words: titled(verb ?? "done"),
    action: !!verb && (() => selection.attempt(verb, scruple)),
    tone: !more && "primary",
  };
}

/**
 * @param {View} view @param {Prompt} prompt @param {Selection} selection @returns {[Slot, Slot]}
 */
function forOrders(view, prompt, selection) {
  const { draft, doubt } = selection;
  const end = ending(prompt, selection);
  if (doubt && !doubt.next)
    return [
      { words: "Go on anyway", action: () => selection.give(doubt.line), tone: "risky" },
      { words: end.words },
    ];
  const risky = !!draft?.preview.warning;
  const words = !draft
    ? "Confirm"
    : risky
      ? `${titled(draft.verb)} anyway`
      : `Confirm ${draft.verb}`;
  const tone = !selection.untouched && (risky ? "risky" : "primary");
  if (doubt)
    return [
      { words, action: () => selection.moveOn(true), tone },
      { words: "Drop it", action: () => selection.moveOn(false) },
    ];
  return [{ words, action: !!draft?.ready && (() => confirm(view, selection)), tone }, end];
}

/**
 * @param {Reply} reply @param {Selection} selection @param {import("./answers.js").Answers} answers
 * @param {(line: string) => unknown} give
 */
export function showBar({ view, prompt, replay }, selection, answers, give) {
  const { kind, dice, words = [] } = prompt;
  const { line, begun } = answers;
  byId("bar").hidden = !!replay || kind === "over" || !words.includes("note");
  if (kind === "command") {
    const [main, end] = forOrders(view, prompt, selection);
    show("back", { words: "Back", action: selection.begun && (() => selection.back()) });
    show("confirm", main);
    show("done", end);
    return;
  }
  const cancel = words.includes("cancel") && (() => give("cancel"));
  const rolls = kind === "roll" && !begun;
  show("back", { words: "Back", action: begun ? () => answers.back() : cancel });
  show("confirm", {
    words: rolls ? `Roll ${dice} for me` : "Confirm",
    action: (rolls || !!line) && (() => give(line)),
    tone: "primary",
  });
  show("done", { words: "Done" });
}
