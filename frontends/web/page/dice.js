// Dice that have been rolled, as they fell.

import { html } from "./dom.js";

const FACES_IN_A_LINE = 12;

/** A roll that was typed as a total, or as its hits, has no faces. @param {Roll} roll */
function facesOf({ dice, faces, total, hits }) {
  const sided = /d6$/.test(dice) ? "fallen pips" : "fallen";
  if (!faces) return [html("span", { class: "fallen" }, String(total ?? `${hits} hits`))];
  return faces.map((face) => html("span", { class: sided, "data-face": face }, String(face)));
}

/** @param {Roll} roll */
const purposeOf = (roll) => `${roll.dice} for ${roll.for}`;

/** As many as fit in a line of the log. @param {Roll[]} rolls */
export function diceInLine(rolls) {
  let room = FACES_IN_A_LINE;
  const shown = rolls.flatMap((roll) => {
    const faces = facesOf(roll).slice(0, Math.max(0, room));
    room -= roll.faces?.length ?? 1;
    return faces.length > 0 ? [html("span", { title: purposeOf(roll) }, ...faces)] : [];
  });
  return html("span", { class: "rolls" }, ...shown, room < 0 && html("small", {}, `+${-room}`));
}

/** Every roll, with what it was for. @param {Roll[]} rolls */
export const diceInFull = (rolls) =>
  html(
    "dl",
    { class: "rolls-in-full" },
    ...rolls.flatMap((roll) => [html("dt", {}, purposeOf(roll)), html("dd", {}, ...facesOf(roll))]),
  );
