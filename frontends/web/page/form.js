// The form for an order, made from its verb's declared arguments, and what the order would do.

import {
  chip,
  keypad,
  letterpad,
  row,
  slider,
  stepper,
  textBox,
  titled,
  toggle,
} from "./controls.js";
import { button, html, prose } from "./dom.js";
import { oddsChart } from "./odds.js";
import { locate, nameOf, piecesOf } from "./scene.js";
import { ENDINGS } from "./selection.js";

/** @typedef {import("./selection.js").Selection} Selection */
/** @typedef {{ view: View, selection: Selection, draft: import("./draft.js").Draft }} Hands */

const OPTIONS_UNFOLDED = { required: 14, optional: 3 };

/**
 * What has been keyed since a keypad was opened. A first digit replaces the number that was there.
 */
let keyed = "";

/** @param {Field} field @param {string} className @param {Child[]} children */
function fieldRow(field, className, ...children) {
  const label = html("span", { class: "question" }, field.question);
  return html(
    "div",
    { class: `field ${className}`, "data-field": field.name, "data-required": field.required },
    label,
    ...children,
  );
}

/** @param {Field} field @param {Hands} hands */
function amountField(field, { view, selection, draft }) {
  const [text] = draft.of(field);
  const { name, usual, min = 0, max = 0 } = field;
  /** @type {import("./controls.js").Amount} */
  const amount = {
    ...{ name, usual, min, max, optional: !field.required },
    value: text ? Number(text) : undefined,
    step: field.kind === "inches" ? 0.5 : 1,
    set: (value) => selection.set(field, value === undefined ? [] : [String(value)]),
  };
  const unfold = () => {
    keyed = "";
    selection.arm(field);
  };
  /** @param {string} typed */
  const key = (typed) => {
    keyed = typed;
    selection.set(field, typed ? [String(parseFloat(`0${typed}`))] : []);
  };
  const drag = !!view.board && field.kind === "number" && slider(amount);
  const keys = selection.armed === name && keypad(field, keyed, key);
  return fieldRow(field, "amount", drag, stepper(amount, unfold), keys);
}

/** @param {Field} field @param {Hands} hands */
function optionChips(field, { view, selection, draft }) {
  const values = draft.of(field);
  return (field.options ?? []).map(({ id, title }) => {
    const twice = field.options?.some((other) => other.id !== id && other.title === title);
    const words = view.board && locate(view, id) ? title : titled(title);
    const attributes = { "data-value": id, "data-key": `${field.name} ${id}` };
    return chip(twice ? `${words} (${id})` : words, values.includes(id), attributes, () =>
      selection.toggle(field, id),
    );
  });
}

/**
 * What cannot join the list that has been begun may still take its place.
 * @param {Field} field @param {Hands} hands
 */
function replacements(field, { view, selection, draft }) {
  if (!view.board || field.role || field !== selection.aim) return undefined;
  const chips = draft
    .shutOut(field)
    .map(({ id, title }) =>
      button(
        { class: "chip quiet", "data-instead": id },
        () => selection.set(field, [id]),
        titled(title),
      ),
    );
  const lead = html("span", { class: "faint" }, "Or instead:");
  return chips.length > 0 && html("div", { class: "row instead" }, lead, ...chips);
}

/**
 * A few options are all shown. More, or those on the map, are folded.
 * @param {Field} field @param {Hands} hands
 */
function choiceField(field, hands) {
  const { view, selection, draft } = hands;
  const { options = [] } = field;
  const values = draft.of(field);
  const mapped =
    !!view.board && (field.kind === "spot" || options.some(({ id }) => locate(view, id)));
  const chips = () =>
    html("div", { class: "row options", "data-scroll": field.name }, ...optionChips(field, hands));
  const room =
    OPTIONS_UNFOLDED[field.required || (!view.board && !field.list) ? "required" : "optional"];
  const wanted = field.required && (values.length === 0 || field.list);

  // The sentence that says what to click has asked the question already.
  const style = mapped && field === selection.aim ? "choice asked" : "choice";
  if (options.length <= room && (!mapped || (field.list && field.kind === "name")))
    return fieldRow(field, style, chips(), replacements(field, hands));

  const armed = selection.armed === field.name;
  const titles = values.map(
    (id) => options.find((each) => each.id === id)?.title ?? nameOf(view, id),
  );
  const attributes = { class: "fold", "aria-expanded": String(armed), "data-key": field.name };
  const fold = button(
    attributes,
    () => selection.arm(field),
    titled(titles.join(", ")) || (mapped ? "Pick" : "Choose"),
  );
  const clear =
    values.length > 0 &&
    !field.required &&
    button({ "aria-label": `No ${field.name}` }, () => selection.set(field, []), "×");
  return fieldRow(
    field,
    "choice",
    fold,
    clear,
    (armed || (wanted && !mapped && !selection.armed)) && chips(),
  );
}

/** @param {Field} field @param {Hands} hands */
function textField(field, hands) {
  const { selection, draft } = hands;
  const [text = ""] = draft.of(field);
  const armed = selection.armed === field.name;
  /** @param {string} typed */
  const set = (typed) => selection.set(field, typed ? [typed] : []);
  const attributes = {
    class: "fold",
    "aria-expanded": String(armed),
    "data-key": `Keys ${field.name}`,
  };
  return fieldRow(
    field,
    "words",
    textBox(field.name, text, set),
    button(attributes, () => selection.arm(field), "Keys"),
    row(...optionChips(field, hands)),
    armed && (field.kind === "text" ? letterpad(text, set) : keypad(field, text, set)),
  );
}

/** @param {Field} field @param {Hands} hands */
function flagField(field, { selection, draft }) {
  const on = draft.of(field).length > 0;
  const control = toggle(titled(field.name), on, { "data-key": field.name }, () =>
    selection.set(field, on ? [] : ["yes"]),
  );
  return fieldRow(field, "flag-field", control);
}

const CONTROLS = {
  number: amountField,
  inches: amountField,
  name: choiceField,
  spot: choiceField,
  text: textField,
  date: textField,
  flag: flagField,
};

/** @param {Preview} preview */
function effects({ events, costs, marks }) {
  const lines = [
    ...events.map((text) => html("li", {}, ...prose(text))),
    ...costs.map(({ name, from, to }) => html("li", {}, `${name}: ${from} → ${to}`)),
  ];
  const keys = marks.map(
    ({ name, style }) => name && html("span", { class: `key ${style}` }, name),
  );
  return [lines.length > 0 && html("ul", { class: "effects" }, ...lines), row(...keys)];
}

/** The pieces and the orders that the last click might have meant. @param {Hands} hands */
export function alternatives({ view, selection, draft }) {
  const { pieces, piece, orders } = selection;
  /** @param {string} id */
  const title = (id) => {
    const members = view.pieces.filter(({ group }) => group === id).length;
    if (view.pieces.some((each) => each.id === id)) return nameOf(view, id);
    if (view.areas.some((area) => area.id === id)) return `All in ${nameOf(view, id)}`;
    return members > 0 ? `All of ${selection.titles[id] ?? nameOf(view, id)}` : nameOf(view, id);
  };
  /** @param {Preview} order */
  const verb = (order) =>
    chip(
      titled(order.verb),
      order.verb === draft.verb,
      { "data-verb": order.verb, "data-key": order.verb },
      () => {
        selection.insisted = true;
        selection.change(order);
      },
    );
  const who = pieces.map((id) =>
    chip(title(id), id === piece, { "data-select": id, "data-key": id }, () =>
      selection.prefer(id),
    ),
  );

  // A formation of one unit is no other choice than that unit.
  const meanings = pieces.map((id) => String(piecesOf(view, id).map((base) => base.id)) || id);
  return [
    orders.length > 1 && html("div", { class: "row verbs" }, ...orders.map(verb)),
    new Set(meanings).size > 1 && html("div", { class: "row who" }, ...who),
  ];
}

/**
 * What must be set comes first, then what the order would do, and then its finer options.
 * @param {Hands} hands @param {Child} tip Goes under the odds. @returns {Child[]}
 */
export function orderForm(hands, tip) {
  const { view, selection, draft } = hands;
  const { preview } = draft;
  const { subject } = selection;
  const hexes = view.board?.kind === "hexes";
  const settled = (/** @type {Field} */ field) =>
    field.role === "piece" &&
    !field.list &&
    (selection.piece || (subject && !field.required && !view.board));
  const fields = preview.fields.filter(
    (field) => (field.open || field.required) && !settled(field) && !ENDINGS.includes(field.name),
  );
  /** What is picked on the map is in the heading, and needs no room here. @param {Field} field */
  const pointed = (field) =>
    field.role && !field.list && (draft.of(field).length > 0 || field.role === "target");
  const first = fields.filter(
    (field) =>
      !view.board ||
      (!pointed(field) &&
        (field.required || field.role || (hexes && /number|flag/.test(field.kind)))),
  );
  /** @param {Field} field */
  const control = (field) => CONTROLS[field.kind](field, hands);
  const touched = draft.chosen.size > 0 || !preview.fields.some(({ open }) => open);
  const refusal = draft.misread || (touched && preview.refusal);
  return [
    preview.warning && html("p", { class: "warning", role: "alert" }, preview.warning),
    refusal && html("p", { class: "refusal" }, ...prose(refusal)),
    html("div", { class: "fields" }, ...first.map(control)),
    draft.ready && preview.odds && selection.foretold && oddsChart(preview.odds),
    tip,
    ...effects(selection.foretold ? preview : { ...preview, events: [], costs: [] }),
    html(
      "div",
      { class: "fields" },
      ...fields.filter((field) => !first.includes(field)).map(control),
    ),
  ];
}
