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

/** The units that some words name by number, such as W12 or XV/3. @param {string} words */
const unitsIn = (words) =>
  (words.match(/[\p{L}\d/]+/gu) ?? []).filter((word) => /\d/.test(word) && /\D/.test(word));

/**
 * A roll that changes nothing has no dispatch, and comes with its neighbour's. This parts those
 * that were for other units from the dispatch's own.
 * @param {GameEvent} event
 */
export function partRolls({ rolls = [], later = 0, text }) {
  const named = unitsIn(text);
  const own = rolls.filter((roll) => {
    const units = unitsIn(roll.for);
    return units.length === 0 || units.some((unit) => named.includes(unit));
  });
  const others = rolls.filter((roll) => !own.includes(roll));
  const before = others.filter((roll) => rolls.indexOf(roll) < rolls.length - later);
  return { before, own, after: others.slice(before.length) };
}

/**
 * A line of dice, under the names of the units that they were for.
 * @param {Roll[]} rolls @param {Child} [chart] The button for the cells that they led to.
 */
export function diceByUnit(rolls, chart) {
  /** @param {Roll} roll */
  const who = (roll) => unitsIn(roll.for).sort().join(" and ");
  const units = [...new Set(rolls.map(who))].map((name) =>
    html("span", {}, name, diceInLine(rolls.filter((roll) => who(roll) === name))),
  );
  return rolls.length > 0 && html("small", { class: "other-rolls" }, "Rolled for", ...units, chart);
}

/** As many as fit in a line of the log. @param {Roll[]} rolls */
export function diceInLine(rolls) {
  if (rolls.length === 0) return undefined;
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
