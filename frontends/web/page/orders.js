// The panel that says in one sentence what to click, with a button for each order.

import { row, titled } from "./controls.js";
import { button, html } from "./dom.js";
import { alternatives, orderForm } from "./form.js";
import { pick } from "./pointing.js";
import { downloadLinks, homeLink } from "./papers.js";
import { camp, locate, nameOf, sideTitle } from "./scene.js";
import { ENDINGS, distinct } from "./selection.js";
import { asking, forHand, lessonWords, promptWords } from "./wording.js";

/** @typedef {import("./selection.js").Selection} Selection */

const NAMED_AT_MOST = 3;

/**
 * A quoted word that has a button is set as that button is.
 * @param {Prompt} prompt @param {string} text
 */
const spoken = ({ verbs = [] }, text) =>
  text.split(/`([^`]+)`/).map((part, i) => {
    if (i % 2 === 0) return part;
    const known = ENDINGS.includes(part) || verbs.some(({ name }) => name === part);
    return known ? html("b", {}, titled(part)) : part;
  });

/** @param {View} view @param {Prompt} prompt */
const instruction = (view, prompt) =>
  html("p", { class: "instruction" }, ...spoken(prompt, promptWords(view, prompt)));

/** The places that need no piece picked first. @param {View} view @param {Selection} selection */
export const openTargets = (view, { listed, offers }) =>
  distinct(
    listed.map(({ piece, target, verb }) =>
      !piece && offers.some((offer) => offer.verb === verb) ? target : undefined,
    ),
  ).filter((id) => locate(view, id));

/** @param {View} view @param {string[]} ids @param {string} otherwise */
function either(view, ids, otherwise) {
  if (ids.length > NAMED_AT_MOST) return otherwise;
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    ids.map((id) => nameOf(view, id)),
  );
}

/**
 * Where an order may name a piece or do without, says what the piece is for.
 * @param {Selection} selection @param {string} click
 */
function clickOrNone({ offers, listed }, click) {
  const offer = offers.find(({ verb }) => {
    const moves = listed.filter((move) => move.verb === verb);
    return moves.some(({ piece }) => piece) && moves.some(({ piece }) => !piece);
  });
  return offer?.piece ? `${offer.piece} ${click}, or press ${titled(offer.verb)} for none` : click;
}

/** @param {View} view @param {Selection} selection */
function whatToClick(view, selection) {
  const { draft, aim, ready, offers, listed } = selection;
  const place = view.board?.kind === "hexes" ? "a marked hex" : "a marked target";
  if (!view.board) return "";
  if (draft) {
    const mapped = aim?.kind === "spot" || aim?.options?.some(({ id }) => locate(view, id));
    if (!aim || !mapped) return "";
    if (draft.of(aim).length > 0 && !aim.list && selection.armed !== aim.name) return "";
    const thing = selection.mustering ? "a gold-rimmed piece" : place;
    // The heading names only an order that the player has begun.
    const question = selection.begun
      ? aim.question
      : asking(orderTitle(view, draft), aim.question, selection.piece);
    return `${question} Click ${aim.kind === "spot" ? "any point or marker" : thing}.`;
  }
  const targets = openTargets(view, selection);
  const aimed = offers.find(({ verb }) =>
    listed.some((move) => move.verb === verb && !move.piece && move.target),
  );
  const asked =
    aimed &&
    targets.length > 0 &&
    `${asking(titled(aimed.verb), aimed.target ?? "")} Click ${either(view, targets, place)}.`;
  if (!ready.some((id) => locate(view, id))) return asked || "";
  const rimmed = "a gold-rimmed piece";

  // A counter in a hex does not bear its name.
  const nameless = view.pieces.some(({ id, area }) => area && ready.includes(id));
  const piece = listed.some(({ target }) => target)
    ? `Click ${nameless ? rimmed : either(view, ready, rimmed)} to give it an order`
    : clickOrNone(selection, `Click ${either(view, ready, rimmed)}`);
  return asked ? `${piece}, or ${place} for ${titled(aimed.verb)}.` : `${piece}.`;
}

/**
 * @param {Prompt} prompt @param {Selection} selection @param {Offer} offer @param {boolean} quiet
 */
function verbButton({ verbs }, selection, { verb, arguments: count }, quiet) {
  const title = verbs?.find(({ name }) => name === verb)?.help;
  const attributes = { class: quiet ? "quiet" : "", title, "data-verb": verb };
  return button(attributes, () => selection.open(verb), titled(verb) + (count > 0 ? "…" : ""));
}

/** @param {Prompt} prompt @param {Selection} selection */
function onwardButton({ onward }, selection) {
  const warning =
    "Your troops keep to the orders that they have, and the rest do nothing. " +
    "Turns go by until something calls for new orders.";
  const action = () => selection.question(onward ?? "", warning);
  return onward && button({ id: "onward" }, action, "Carry on until needed");
}

/**
 * An order has only its help to say what it is, if it has nothing to set or cannot yet be foretold.
 * In the second case the help goes under the form, so that no control moves when it goes.
 * @param {Prompt} prompt @param {Selection} selection @param {Child[]} form @returns {Child[]}
 */
function withPurpose(prompt, { draft, insisted }, form) {
  const help = prompt.verbs?.find(({ name }) => name === draft?.verb)?.help;
  const purpose = help && html("p", { class: "purpose" }, ...spoken(prompt, help));
  const bare = !draft?.preview.fields.some(({ open, required }) => open || required);
  return bare ? [purpose, ...form] : [...form, insisted && !draft?.ready && purpose];
}

/** It may open below the panel's foot. @param {Child[]} rows */
function foldedList(rows) {
  const summary = html("summary", {}, "Pick from a list");
  const list = html("details", {}, summary, ...rows);
  const reveal = () => list.scrollIntoView({ block: "nearest" });
  summary.addEventListener("click", () => requestAnimationFrame(reveal));
  return list;
}

/**
 * Verbs with a listed choice come first, and the rest are quieter. Those that start with a click
 * on a piece are folded away with the pieces, for a keyboard or a crowded map.
 * @param {View} view @param {Prompt} prompt @param {Selection} selection
 */
function otherOrders(view, prompt, selection) {
  const { listed, orders, draft, ready } = selection;
  const shown = [...ENDINGS, draft?.verb, ...orders.map(({ verb }) => verb)];
  const offers = selection.offers.filter(({ verb }) => !shown.includes(verb));
  /** @param {Offer} offer */
  const moves = (offer) => listed.filter(({ verb }) => verb === offer.verb);
  const mapped = offers.filter(
    (offer) =>
      view.board &&
      (offer.verb === "withdraw" || (offer.piece && moves(offer).every(({ piece }) => piece))),
  );
  const rest = offers.filter((offer) => !mapped.includes(offer));
  const usual = rest.filter(
    (offer) =>
      !offer["any-time"] && (offer.arguments === 0 || !view.board || moves(offer).length > 0),
  );
  const buttons = [...new Set([...usual, ...rest])].map((offer) =>
    verbButton(prompt, selection, offer, !usual.includes(offer)),
  );

  const ids = view.board ? distinct([...ready, ...openTargets(view, selection)]) : [];
  /** @param {string} id */
  const picker = (id) =>
    button(
      { "data-select": id },
      () => pick(selection, view, { target: id, at: [0, 0] }),
      (!locate(view, id) && prompt.titles?.[id]) || nameOf(view, id),
    );
  const few = !draft && ready.length <= NAMED_AT_MOST && !listed.some(({ target }) => target);
  const plain = ids.filter((id) => few || !locate(view, id));
  const folded = [
    row(...mapped.map((offer) => verbButton(prompt, selection, offer, true))),
    row(...ids.filter((id) => !plain.includes(id)).map(picker)),
  ];
  const away = plain.length > 0 && !plain.some((id) => locate(view, id));
  return [
    !draft && row(away && html("span", { class: "faint" }, "Off the map:"), ...plain.map(picker)),
    html("div", { class: "row offers" }, ...buttons),
    row(onwardButton(prompt, selection)),
    ids.length + mapped.length > 0 && foldedList(folded),
  ];
}

/**
 * Whether the command that takes an order back is open now.
 * @param {Selection} selection @param {Order} order
 */
export const canWithdraw = ({ offers }, { withdraw }) =>
  offers.some(({ verb }) => verb === withdraw?.split(" ")[0]);

/** @param {View} view @param {Selection} selection */
function declared({ orders = [] }, selection) {
  const items = orders
    .filter((order) => canWithdraw(selection, order))
    .map(({ words, withdraw = "" }) =>
      html(
        "li",
        {},
        html("span", {}, words),
        button({ "data-line": withdraw }, () => selection.give(withdraw), "Withdraw"),
      ),
    );
  return items.length > 0 && html("ul", { class: "declared" }, ...items);
}

/**
 * A click on a stack may have meant to pick it, not to join it.
 * @param {View} view @param {Prompt} prompt @param {Selection} selection
 */
function pickInstead(view, { side }, selection) {
  const { draft, piece, ready } = selection;
  const [area] = draft?.of(draft.field("target")) ?? [];
  const there = view.pieces.filter((each) => each.area && each.area === area && each.side === side);
  if (
    !piece ||
    piece === area ||
    ![area, ...there.map(({ id }) => id)].some((id) => there.length > 0 && ready.includes(id))
  )
    return undefined;
  const action = () => pick(selection, view, { area, at: [0, 0] });
  return row(
    button({ class: "quiet", "data-instead": area }, action, `Pick ${nameOf(view, area)} instead`),
  );
}

/** @param {View} view @param {Selection} selection */
function whoGoes(view, { levy, draft, armed, ready }) {
  const stacks = levy?.options?.filter(({ id }) => view.areas.some((area) => area.id === id)) ?? [];
  const free = view.board?.kind === "hexes" && !armed && ready.length === 0;
  const words = draft?.of(levy).length
    ? "Click a stack to add it or leave it out."
    : "Click a stack to choose who goes.";
  return (
    free && draft?.ready && stacks.length > 1 && html("p", { class: "faint levy" }, forHand(words))
  );
}

/** @param {View} view @param {Prompt} prompt @param {Selection} selection @returns {Child[]} */
function commands(view, prompt, selection) {
  const { draft, doubt } = selection;
  if (doubt) {
    const warnings = distinct([doubt.warning, doubt.next && draft?.preview.warning]);
    return warnings.map((text) => html("p", { class: "warning", role: "alert" }, text));
  }

  const lessons = (prompt.lessons ?? [])
    .filter((lesson) => lesson.new)
    .map(({ text }) => lessonWords(view, text))
    .map((text) => text && html("p", { class: "lesson" }, ...spoken(prompt, text)));
  const unprompted = view.board && !draft && !prompt.text;
  const sentence =
    whatToClick(view, selection) || (unprompted && "Press a button, or click a place on the map.");
  const click = sentence && html("p", { class: "click" }, forHand(sentence));
  const choices = draft ? alternatives({ view, selection, draft }) : [];
  const form = draft ? orderForm({ view, selection, draft }, whoGoes(view, selection)) : [];
  if (selection.begun)
    return [
      click,
      ...choices,
      ...withPurpose(prompt, selection, form),
      pickInstead(view, prompt, selection),
      ...lessons,
    ];
  const [pieces, verbs, onward, list] = otherOrders(view, prompt, selection);
  const text = prompt.text && instruction(view, prompt);
  return [
    selection.call && html("p", { class: "call", role: "status" }, selection.call),
    ...lessons,
    click,
    ...choices,
    ...(selection.piece
      ? [html("div", { class: "beside" }, text, verbs, onward), ...form]
      : [text, onward, pieces, ...form, verbs]),
    declared(view, selection),
    list,
  ];
}

/** @param {View} view @param {Prompt} prompt @param {Selection} selection */
function heading(view, prompt, selection) {
  const { draft, begun, doubt } = selection;
  const winner = sideTitle(view, prompt.outcome);
  if (prompt.kind === "over") return winner ? `Victory: ${winner}` : "A draw";
  if (doubt && !doubt.next) return "Are you sure?";
  return draft && begun ? orderTitle(view, draft) : prompt.label;
}

/** @param {View} view @param {import("./draft.js").Draft} draft */
function orderTitle(view, draft) {
  const [who, where] = [draft.field("piece"), draft.field("target")].map((field) => {
    const [id] = draft.of(field);
    return id && (field?.options?.find((each) => each.id === id)?.title ?? nameOf(view, id));
  });
  if (who) return `${titled(who)}: ${draft.verb}${where ? ` → ${where}` : ""}`;
  return `${titled(draft.verb)}${where ? `: ${where}` : ""}`;
}

/**
 * @param {Reply} reply @param {Selection} selection @param {import("./answers.js").Answers} answers
 * @returns {Child[]}
 */
export function ordersPanel({ view, prompt, replay }, selection, answers) {
  const flag = html("span", { class: `flag ${camp(view, prompt.outcome ?? prompt.side)}` });
  const text = instruction(view, prompt);
  const called = prompt.subject && (prompt.kind === "wait" || !view.board);
  const panels = {
    command: () => commands(view, prompt, selection),
    ask: () => [text, ...answers.question(view, prompt)],
    roll: () => [text, ...answers.dice(prompt)],
    wait: () => [text],
    over: () => [
      html("p", { class: "instruction" }, "The game is over."),
      html("div", { id: "ending", class: "row" }, ...downloadLinks(), homeLink()),
    ],
  };
  return [
    html("h2", {}, flag, heading(view, prompt, selection)),
    called && html("p", { class: "called" }, html("small", {}, "Called"), prompt.subject?.title),
    replay && html("p", { class: "click" }, "Press the arrows, or drag the slider."),
    ...(replay ? [] : panels[prompt.kind]()),
  ];
}
