// The dispatches: the running story of the game, with its dice.

import { titled } from "./controls.js";
import { diceByUnit, diceInLine, partRolls } from "./dice.js";
import { button, byId, html, prose } from "./dom.js";
import { flag } from "./panels.js";
import { openCells } from "./papers.js";
import { actorOf } from "./scene.js";
import { forHand } from "./wording.js";

/** @param {Brief} brief */
function drawBrief({ title, paragraphs }) {
  return html(
    "section",
    { class: "brief", "aria-label": title },
    html("strong", {}, title),
    html(
      "dl",
      {},
      ...paragraphs.flatMap(({ topic, heading, text }) => [
        html("dt", { "data-topic": topic }, heading),
        html("dd", {}, text),
      ]),
    ),
  );
}

export class Log {
  #element = byId("log");
  /** What is on the page, in order. @type {Map<GameEvent, HTMLElement>} */
  #lines = new Map();
  #remark = html("p", { class: "unseen" });
  /** The briefing that opened this turn. @type {{ key: string, card?: HTMLElement }} */
  #brief = { key: "" };
  #following = true;
  #ask;
  #explain;

  /** @param {(line: string) => unknown} ask @param {(event: GameEvent) => unknown} explain */
  constructor(ask, explain) {
    const log = this.#element;
    this.#ask = ask;
    this.#explain = explain;
    new ResizeObserver(() => this.#following && this.#showNewest()).observe(log);
    for (const gesture of ["wheel", "touchmove", "pointerdown", "keydown"]) {
      log.addEventListener(gesture, () => (this.#following = false), { passive: true });
    }
    log.addEventListener("scroll", () => {
      this.#following ||= log.scrollTop + log.clientHeight >= log.scrollHeight - 2;
    });
  }

  /** One that is taller than the log is shown from its start. */
  #showNewest() {
    let last = this.#element.lastElementChild;
    while (last && last.clientHeight === 0) last = last.previousElementSibling;
    if (last instanceof HTMLElement) this.#element.scrollTop = last.offsetTop;
  }

  /** A command that the reader is told to type is a button. @param {GameEvent} event */
  #words({ kind, text }) {
    return (kind === "about" ? forHand(text) : text)
      .split(/\btype `([a-z][a-z\d -]*)`(?=\.)/)
      .flatMap((part, i) => {
        if (i % 2 === 0) return prose(part);
        const attributes = { class: "cite command", tabindex: -1 };
        return ["press ", button(attributes, () => this.#ask(part), titled(part))];
      });
  }

  /** @param {View} view @param {GameEvent} event */
  #draw(view, event) {
    if (event.kind === "turn") return html("h3", {}, event.text);
    const { rule, cells, why } = event;
    const { before, own, after } = partRolls(event);
    const actor = actorOf(view, event);
    /**
     * @param {string} name @param {() => unknown} action
     * @param {string} words @param {string} title
     */
    const cite = (name, action, words, title) =>
      button({ class: `cite ${name}`, title, tabindex: -1 }, action, words);
    const chart =
      cells && cite("cell", () => openCells(event), "chart", "See the cell that was used");
    const borrowed = before.length > 0 && own.length === 0;
    return html(
      "p",
      { class: event.fixed && "fixed", "data-kind": event.kind },
      diceByUnit(before, borrowed && chart),
      actor && flag(view, actor),
      event.secret && view.viewer === "referee" && html("span", { class: "secret" }, "secret"),
      html("span", { class: "words" }, ...this.#words(event)),
      diceInLine(own),
      rule && cite("rule", () => this.#ask(`rules ${rule}`), rule, "Read this rule"),
      !borrowed && chart,
      why && cite("why", () => this.#explain(event), "why", "See the working"),
      diceByUnit(after),
    );
  }

  /** @param {HTMLElement} line */
  static #strike(line) {
    if (line.classList.contains("undone")) return;
    line.classList.add("undone");
    for (const part of line.querySelectorAll(".cite:not(.command)")) part.remove();
    for (const part of line.querySelectorAll("button")) part.disabled = true;
    line.append(html("small", {}, "undone"));
  }

  /**
   * Tab would take too long to get past the buttons of a whole game.
   * @param {Element} line @param {boolean} fresh
   */
  static #freshen(line, fresh) {
    line.classList.toggle("fresh", fresh);
    for (const each of line.querySelectorAll("button")) each.tabIndex = fresh ? 0 : -1;
  }

  /**
   * Keeps back what comes after this dispatch, while the map catches up; with none, shows it all.
   * @param {GameEvent} [event] @param {boolean} [itself] Whether that one is kept back too.
   */
  holdAfter(event, itself = false) {
    const last = event && this.#lines.get(event);
    let held = false;
    for (const line of this.#element.children) {
      line.classList.toggle("untold", held || (itself && line === last));
      held ||= line === last;
    }
    this.#showNewest();
  }

  /** @param {Brief | undefined} brief @param {boolean} afresh */
  #showBrief(brief, afresh) {
    const key = JSON.stringify(brief ?? null);
    if (key === this.#brief.key && !afresh) return;
    this.#brief.card?.remove();
    this.#brief = { key, card: brief && drawBrief(brief) };
    if (!brief || !this.#brief.card) return;

    // After a reload, what has happened since the briefing goes below it.
    const since = [...this.#lines].find(
      ([{ entry = -1 }, line]) => entry >= brief.entry && !line.classList.contains("undone"),
    );
    this.#element.insertBefore(this.#brief.card, since?.[1] ?? null);
  }

  /**
   * Adds only what is new, so that a screen reader says only that.
   * @param {Reply} reply @param {GameEvent[]} events
   * @param {(event: GameEvent) => boolean} isUndone
   * @returns {boolean} Whether the story has begun again.
   */
  show({ view, replay, prompt }, events, isUndone) {
    const wanted = new Set(events);
    for (const [event, line] of this.#lines) {
      if (wanted.has(event)) continue;
      line.remove();
      this.#lines.delete(event);
    }
    const afresh = this.#lines.size === 0;
    const added = events.slice(this.#lines.size);
    /** @param {GameEvent} event */
    const isFresh = (event) =>
      replay ? event.entry === replay.entry : event.serial === events.at(-1)?.serial;

    this.#remark.remove();
    if (added.length > 0) {
      for (const old of this.#element.querySelectorAll(".fresh")) Log.#freshen(old, false);
    }
    for (const event of added) {
      const line = this.#draw(view, event);
      if (isFresh(event)) Log.#freshen(line, true);
      this.#lines.set(event, line);
      this.#element.append(line);
    }
    for (const [event, line] of this.#lines) if (isUndone(event)) Log.#strike(line);
    this.#showBrief(prompt.brief, afresh);
    if (replay && !events.some(isFresh)) {
      this.#remark.textContent = `Entry ${replay.entry}: nothing was seen from here.`;
      this.#element.append(this.#remark);
    }
    this.#following ||= added.length > 0 || !!replay;
    if (this.#following) this.#showNewest();
    return afresh;
  }
}
