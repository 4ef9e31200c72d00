// The home's form for a new game: the scenario, the side, the opponent and the rules' options.

import { Board } from "./board.js";
import { html, prose, replace } from "./dom.js";
import { forHand } from "./wording.js";

/**
 * A value, its label, and perhaps a sentence about it.
 * @typedef {[string, string, string?]} Choice
 */

/** @type {Choice[]} */
const MODES = [
  ["play", "On the screen"],
  ["referee", "On my own table"],
];
/** @type {Choice[]} */
const OPPONENTS = [
  ["table", "By the book", "Follows written plans and dice charts. It answers at once."],
  ["search", "Thinks ahead", "Plays its choices out before it moves. It takes some seconds."],
];
/** @type {Choice[]} */
const LEVELS = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
];
/** @type {Choice[]} */
const DICE = [
  ["auto", "Roll for me"],
  ["mine", "I roll mine"],
  ["all", "I roll all"],
];

/** A scenario's map, filling its frame. @param {View | undefined} view */
export function picture(view) {
  const frame = html("div", { class: "picture", "aria-hidden": "true" });
  if (!view?.board) return frame;
  const board = new Board();
  const { width, height } = view.board;
  board.draw(view);
  board.show([0, -height, width, height], 700);
  board.element.setAttribute("preserveAspectRatio", "xMidYMid slice");
  frame.append(board.element);
  return frame;
}

/** @param {string} legend @param {string} name @param {Choice[]} choices @param {string} usual */
function radios(legend, name, choices, usual) {
  const labels = choices.map(([value, words, more]) =>
    html(
      "label",
      {},
      html("input", { type: "radio", name, value, checked: value === usual }),
      html("span", {}, words, more && html("small", {}, more)),
    ),
  );
  return html("fieldset", { class: name }, html("legend", {}, legend), ...labels);
}

/** @param {RuleOption} option */
function optionField(option) {
  const { name, help, choices, min, max, default: usual } = option;
  const values = choices?.map((value) => html("option", { selected: value === usual }, value));
  const field = values
    ? html("select", { name: `option ${name}` }, ...values)
    : html("input", {
        name: `option ${name}`,
        type: min === undefined ? "text" : "number",
        min,
        max,
        value: usual,
        required: true,
      });
  const title = name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
  return html(
    "label",
    { class: "option" },
    html("span", {}, title, html("small", {}, help)),
    field,
  );
}

export class SetupForm {
  element = html("form");
  #story = html("div", { class: "scenario-story" });
  #choices = html("div", { class: "choices" });
  #options = html("details");
  #system;
  #isBot;
  /** @type {Scenario | undefined} */
  #scenario;

  /** @param {RuleSystem} system @param {boolean} isBot @param {Child[]} foot */
  constructor(system, isBot, ...foot) {
    /** @type {Choice[]} */
    const scenarios = system.scenarios.map(({ id, title }) => [id, title]);
    this.#system = system;
    this.#isBot = isBot;
    replace(
      this.element,
      html(
        "div",
        { class: "columns" },
        html(
          "div",
          {},
          radios(isBot ? "Opponent" : "Scenario", "scenario", scenarios, scenarios[0][0]),
          this.#story,
        ),
        html("div", {}, this.#choices, this.#options),
      ),
      html("div", { class: "foot" }, ...foot),
    );
    this.element.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.type !== "radio") return;
      this.#draw();
      const again = `[name="${target.name}"]:checked`;
      /** @type {HTMLElement | null} */ (this.element.querySelector(again))?.focus();
    });
    this.#draw();
  }

  /** What the form now says, among these. @param {string} name @param {string[]} values */
  #chosen(name, values) {
    const value = String(new FormData(this.element).get(name));
    return values.includes(value) ? value : values[0];
  }

  /** @param {Scenario} scenario */
  #showScenario(scenario) {
    const { about, view, fault, options } = scenario;
    this.#scenario = scenario;
    replace(
      this.#story,
      view && picture(view),
      html("p", {}, ...prose(forHand(about))),
      fault && html("p", { class: "fault" }, fault),
    );
    this.#options.hidden = options.length === 0;
    replace(this.#options, html("summary", {}, "Optional rules"), ...options.map(optionField));
  }

  /** Offers only what goes with the choices so far. */
  #draw() {
    const { scenarios, sides, solitaire } = this.#system;
    const id = this.#chosen(
      "scenario",
      scenarios.map((each) => each.id),
    );
    const scenario = scenarios.find((each) => each.id === id) ?? scenarios[0];
    const modes = MODES.filter(([mode]) => scenario.modes.includes(mode));
    const mode = this.#chosen("mode", scenario.modes);
    /** @type {Choice[]} */
    const seats = sides.map((side) => [side.id, side.title]);
    if (!solitaire) seats.push(["both", mode === "play" ? "Two players" : "I referee"]);
    if (mode === "play") seats.push(["none", "Just watch"]);
    const side = this.#chosen(
      "side",
      seats.map(([value]) => value),
    );
    const opponent = this.#chosen("opponent", ["table", "search"]);
    const level = this.#chosen("level", ["normal", "easy", "hard"]);
    const dice = radios("Dice", "dice", DICE, this.#chosen("dice", ["auto", "mine", "all"]));
    const opposed = side !== "both";

    if (scenario !== this.#scenario) this.#showScenario(scenario);
    if (this.#isBot) return replace(this.#choices, dice);
    replace(
      this.#choices,
      radios("The pieces are", "mode", modes, mode),
      radios("You play", "side", seats, side),
      opposed && mode === "play" && radios("The computer", "opponent", OPPONENTS, opponent),
      opposed && radios("Level", "level", LEVELS, level),
      side !== "none" && dice,
    );
  }

  /** The request that starts this game. Options that are left alone are left out. */
  request() {
    const given = [...new FormData(this.element)];
    const options = (this.#scenario?.options ?? []).flatMap(({ name, default: usual }) =>
      given
        .filter(([key, value]) => key === `option ${name}` && value !== usual)
        .map(([, value]) => [name, value]),
    );
    return {
      system: this.#system.id,
      ...Object.fromEntries(given.filter(([key]) => !key.startsWith("option "))),
      options: Object.fromEntries(options),
    };
  }
}
