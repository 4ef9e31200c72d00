// Making elements. Text only ever becomes text nodes, so no name or note can be markup.

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  replace(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children Those that are false or missing are skipped.
 */
export function replace(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} d @param {string} className @param {Attributes} [attributes] */
export function path(d, className, attributes = {}) {
  return svg("path", { d, class: className, ...attributes });
}

/** @param {Attributes} attributes @param {() => unknown} action @param {Child[]} children */
export function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * Redraws part of the page. The focus goes back to the control with the same `data-key`, or else
 * to the first. A box with `data-scroll` stays scrolled as it was.
 * @param {HTMLElement} part @param {() => void} draw
 */
export function keepFocus(part, draw) {
  const old = part.contains(document.activeElement) ? document.activeElement : null;
  const caret = old instanceof HTMLInputElement ? old.selectionStart : null;
  const key = old?.getAttribute("data-key");
  const boxes = () => [...part.querySelectorAll("[data-scroll]")];
  const scrolled = new Map(boxes().map((box) => [box.getAttribute("data-scroll"), box.scrollTop]));
  draw();
  for (const box of boxes()) box.scrollTop = scrolled.get(box.getAttribute("data-scroll")) ?? 0;
  if (!old || old.isConnected) return;
  const controls = [...part.querySelectorAll("button:enabled, input, summary")];
  const next = controls.find((each) => key && each.getAttribute("data-key") === key) ?? controls[0];
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  if (next instanceof HTMLInputElement && caret !== null && next.type === "text")
    next.setSelectionRange(caret, caret);
}

/** Text whose `quoted commands` are set as code. @param {string} text */
export const prose = (text) =>
  text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? html("code", {}, part) : part));

export const byTouch = () => matchMedia("(pointer: coarse)").matches;

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}
