// Draws a hint: each plan in words, with a button that carries it out.
import { button, html } from "./dom.js";

/** @param {string} heading @param {string} words */
const remark = (heading, words) => html("p", {}, html("b", {}, heading), ` ${words}`);

/**
 * @param {Hint[]} hints the best first
 * @param {string | undefined} note what limits them all
 * @param {(line: string) => unknown} give
 */
export function advice(hints, note, give) {
  const plans = hints.map(({ plan, reason, risk, outlook }, i) =>
    html(
      "li",
      {},
      html("p", { class: "plan" }, plan),
      button(
        i === 0 ? { class: "primary" } : {},
        () => give(`accept ${i + 1}`),
        i === 0 ? "Follow this plan" : "Do this instead",
      ),
      i === 0 && remark("Why:", reason),
      i === 0 && remark("Risk:", risk),
      html("p", {}, outlook),
    ),
  );
  return html(
    "div",
    { "data-kind": "hint" },
    html("ol", {}, ...plans),
    note && html("p", {}, note),
  );
}
