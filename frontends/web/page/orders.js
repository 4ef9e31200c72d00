// The panel that says what is wanted, with a button for every choice.

import { button, html, prose } from "./dom.js";
import { camp, describePiece, nameOf, sideTitle } from "./scene.js";

const BY_TARGET_ABOVE = 8;
const FOLDED_ABOVE = 16;
const MOST_FACES = 12;

/**
 * @typedef {object} Hands
 * @property {import("./selection.js").Selection} selection
 * @property {(line: string) => unknown} give
 * @property {(words: string) => void} type Adds words to the command line.
 * @property {(move?: Move) => void} point Shows an order on the map.
 */

/** @param {Child[]} children */
const row = (...children) => html("div", { class: "row" }, ...children);

/** On a phone this is shown first, so that it needs no scrolling. @param {Child[]} children */
const lastRow = (...children) => html("div", { class: "row last" }, ...children);

/** @param {Move} move @param {string} words @param {Hands} hands @param {() => unknown} action */
function moveButton(move, words, hands, action) {
  const element = button(
    {
      "data-line": move.line,
      "aria-label": words.startsWith(move.verb) ? undefined : `${move.verb} ${words}`,
    },
    action,
    words,
  );
  for (const kind of ["pointerenter", "focus"]) {
    element.addEventListener(kind, () => hands.point(move));
  }
  for (const kind of ["pointerleave", "blur"]) element.addEventListener(kind, () => hands.point());
  return element;
}

/**
 * What tells a move from the others of its verb and piece.
 * @param {View} view @param {Move} move
 */
function particulars(view, move) {
  const words = move.line.split(" ").slice(1);
  const piece = words.indexOf(move.piece ?? "");
  if (piece >= 0) words.splice(piece, 1);
  return words.map((word) => (word === move.target ? nameOf(view, word) : word)).join(" ");
}

/** @param {string} heading @param {HTMLElement[]} buttons @param {string} [help] */
function group(heading, buttons, help) {
  if (buttons.length <= FOLDED_ABOVE) {
    return row(html("span", { class: "verb", title: help }, heading), ...buttons);
  }
  const summary = html("summary", { class: "verb", title: help }, `${heading} (${buttons.length})`);
  return html("details", {}, summary, row(...buttons));
}

/** @param {View} view @param {Prompt} prompt @param {Hands} hands */
function moveGroups(view, prompt, hands) {
  const { selection } = hands;
  /** @param {string} verb */
  const help = (verb) => prompt.verbs?.find(({ name }) => name === verb)?.help;
  const bare = [
    ...new Set([...selection.moves, ...selection.listed.filter(({ piece }) => !piece)]),
  ].filter((move) => !particulars(view, move));
  const others = selection.moves.filter((move) => !bare.includes(move));
  const groups = [...new Set(others.map(({ verb }) => verb))].map((verb) => {
    const moves = others.filter((move) => move.verb === verb);
    /** @param {Move} move */
    const key = (move) => (moves.length > BY_TARGET_ABOVE && move.target) || move.line;
    const buttons = [...new Set(moves.map(key))].map((each) => {
      const alike = moves.filter((move) => key(move) === each);
      const words = each === alike[0].target ? nameOf(view, each) : particulars(view, alike[0]);
      return moveButton(alike[0], words, hands, () => selection.propose(alike));
    });
    return group(verb, buttons, help(verb));
  });
  const plain = bare.map((move) => {
    const element = moveButton(move, move.verb, hands, () => hands.give(move.line));
    element.classList.toggle("primary", move.verb === "done");
    element.title = help(move.verb) ?? "";
    return element;
  });
  return { groups, plain };
}

/** The spread of each result is indented, and is folded away. @param {string} text */
function oddsCard(text) {
  const outline = text
    .split("\n")
    .filter((line) => !/^ +\d/.test(line))
    .join("\n");
  const whole = html("details", {}, html("summary", {}, "The whole spread"), html("pre", {}, text));
  return html("div", { class: "odds" }, html("pre", {}, outline), outline !== text && whole);
}

/** @param {View} view @param {Prompt} prompt @param {Hands} hands */
function commands(view, prompt, hands) {
  const { selection } = hands;
  const back = button({ class: "quiet" }, () => selection.back(), "Back");
  const { proposed, favourite, odds } = selection;
  if (favourite) {
    const give = button(
      { class: "primary", id: "confirm" },
      () => hands.give(favourite.line),
      favourite.line,
    );
    const others = proposed
      .filter((move) => move !== favourite)
      .map((move) =>
        moveButton(move, move.line, hands, () => selection.propose(proposed, false, move)),
      );
    return [row(give, back), others.length > 0 && group("or", others), odds && oddsCard(odds)];
  }

  const { groups, plain } = moveGroups(view, prompt, hands);
  if (selection.piece) {
    const piece = view.pieces.find(({ id }) => id === selection.piece);
    const name = html("strong", {}, nameOf(view, selection.piece));
    const about = html("p", { class: "subject" }, name, piece && ` ${describePiece(view, piece)}`);
    return [about, ...groups, lastRow(...plain, back)];
  }

  const pieces = selection.ready.map((id) =>
    button({ "data-select": id }, () => selection.select(id), nameOf(view, id)),
  );
  const typed = (prompt.verbs ?? [])
    .filter(({ name }) => !selection.listed.some(({ verb }) => verb === name))
    .map(({ name, usage, help }) =>
      button({ class: "quiet", title: `${usage}\n${help}` }, () => hands.type(name), `${name}…`),
    );
  return [pieces.length > 0 && group("pick", pieces), ...groups, lastRow(...plain, ...typed)];
}

/** @param {Prompt} prompt @param {Hands} hands */
function dice(prompt, hands) {
  const sides = Number(/d(\d+)/.exec(prompt.dice ?? "")?.[1]);
  const faces = Array.from({ length: sides <= MOST_FACES ? sides : 0 }, (_, i) =>
    button({ class: "die" }, () => hands.type(String(i + 1)), String(i + 1)),
  );
  const roll = button({ class: "primary" }, () => hands.give(""), `Roll ${prompt.dice} for me`);
  return [row(roll), faces.length > 0 && group("or mine", faces)];
}

/** @param {Prompt} prompt @param {Hands} hands */
function answers(prompt, hands) {
  const buttons = prompt.choices.map((line) => {
    const attributes = { class: line === prompt.default ? "primary" : "", "data-line": line };
    return button(attributes, () => hands.give(line), line || "Go on");
  });
  return [row(...buttons)];
}

/** @param {Reply} reply @param {Hands} hands @returns {Child[]} */
export function ordersPanel({ view, prompt, replay }, hands) {
  const winner = sideTitle(view, prompt.outcome);
  const heading = prompt.kind !== "over" ? prompt.label : winner ? `Victory: ${winner}` : "A draw";
  const flag = html("span", { class: `flag ${camp(view, prompt.outcome ?? prompt.side)}` });
  const panels = {
    command: () => (replay ? [] : commands(view, prompt, hands)),
    ask: () => answers(prompt, hands),
    roll: () => dice(prompt, hands),
    wait: () => [],
    over: () => [],
  };
  return [
    html("h2", {}, flag, heading),
    !replay &&
      !hands.selection.favourite &&
      html("p", { class: "instruction" }, ...prose(prompt.text)),
    ...panels[prompt.kind](),
  ];
}
