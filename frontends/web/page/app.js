// The live page: joins the seat's replies to the board and the panels, and clicks to its orders.

import { Board } from "./board.js";
import { CommandLine } from "./command.js";
import { button, byId, html, replace } from "./dom.js";
import { middle } from "./geometry.js";
import { highlight } from "./highlights.js";
import { Link } from "./link.js";
import { ordersPanel } from "./orders.js";
import { caption, listCard, logEntry, sharedTracks, trackTable } from "./panels.js";
import { locate, sideTitle } from "./scene.js";
import { Selection } from "./selection.js";
import { Timeline } from "./timeline.js";
import { Viewport } from "./viewport.js";

const THINKING_MILLISECONDS = 700;
const TABS = ["Dispatches", "Status", "Forces"];

/** @type {Reply | undefined} */
let reply;
/** The log's events that are on the page. @type {GameEvent[]} */
let logged = [];
let tab = TABS[0];
let giving = false;
let unanswered = 0;

const link = new Link(showState);
const board = new Board();
const selection = new Selection({ give, lookUp, redraw: showSelection });
const viewport = new Viewport(byId("map"), board, tap);
const commandLine = new CommandLine(run, (line) => link.complete(line));
const timeline = new Timeline(run);

/** @param {Child[]} words */
const complain = (...words) => replace(byId("trouble"), ...words);

/** Shows the answers to look-ups, which the log leaves out. @param {GameEvent[]} events */
function showAnswer(events) {
  const told = new Set(link.log.slice(-events.length).map(({ text }) => text));
  const answers = events.filter(({ text }) => !told.has(text));
  const advice = answers.find(({ kind }) => kind === "hint")?.data?.hints ?? [];
  byId("answer").hidden = answers.length === 0;
  replace(
    byId("answer"),
    button({ class: "close", "aria-label": "Close" }, () => showAnswer([]), "×"),
    ...answers.map(({ text, kind }) => html("pre", { "data-kind": kind }, text)),
    ...advice.map(({ command }) => button({ class: "primary" }, () => give(command), command)),
  );
}

/** @param {string} line @param {boolean} pinned */
async function send(line, pinned) {
  document.body.toggleAttribute("data-busy", ++unanswered > 0);
  const answer = await link.send(line, pinned);
  document.body.toggleAttribute("data-busy", --unanswered > 0);
  return answer;
}

/** @param {string} line @param {boolean} [pinned] @returns {Promise<boolean>} */
async function run(line, pinned = false) {
  const stop = button({}, () => link.interrupt(), "Stop");
  const slow = setTimeout(
    () => complain("The computer is thinking… ", stop),
    THINKING_MILLISECONDS,
  );
  const answer = await send(line, pinned);
  clearTimeout(slow);
  complain(answer.error?.message);
  if (answer.ok) showAnswer(answer.events);
  return answer.ok;
}

/**
 * An order from a click. A second click while it is on its way is no new order.
 * @param {string} line
 */
async function give(line) {
  if (giving) return;
  giving = true;
  await run(line, true);
  giving = false;
}

/** @param {string} line */
async function lookUp(line) {
  const answer = await send(line, true);
  return answer.ok ? answer.events.at(-1) : undefined;
}

/** @param {Element} element @param {Point} at @returns {import("./selection.js").Hit} */
function hitOn(element, at) {
  /** @param {string} name */
  const read = (name) =>
    element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) || undefined;
  const [piece, group, target] = ["piece", "group", "target"].map(read);
  return { piece, group, target, area: read("area") ?? target, at };
}

/** @param {Element} element */
function showCaption(element) {
  const lines = reply ? caption(reply.view, hitOn(element, [0, 0])) : [];
  byId("caption").hidden = lines.length === 0;
  replace(byId("caption"), ...lines);
}

/** @param {Element} element @param {Point} at */
async function tap(element, at) {
  showCaption(element);
  complain();
  if (reply) await selection.click(reply.view, hitOn(element, at));

  // On a small screen, the caption would hide the targets.
  if (selection.piece || selection.favourite) byId("caption").hidden = true;
}

function showSelection() {
  if (!reply) return;
  const { view } = reply;
  const panel = byId("orders");
  const hadFocus = panel.contains(document.activeElement);
  const at = selection.piece && locate(view, selection.piece);
  /** @param {Move} [move] */
  const point = (move) => highlight(board, view, selection, move);
  const hands = { selection, give, point, type: commandLine.type.bind(commandLine) };

  board.draw(view, selection.piece);
  replace(panel, ...ordersPanel(reply, hands));
  if (hadFocus) /** @type {HTMLElement | null} */ (panel.querySelector("summary, button"))?.focus();
  point();
  if (at) viewport.reveal(at);
  panel.scrollIntoView({ block: "start" });
}

function showLists() {
  if (!reply) return;
  const { view } = reply;
  const lists = view.lists.filter(({ id, rows }) => id !== "packup" && rows.length > 0);
  const forTab = lists.filter(({ id }) => (id === "roster") === (tab === "Forces"));
  for (const each of byId("tabs").children) {
    each.setAttribute("aria-pressed", String(each.textContent === tab));
  }
  byId("log").hidden = tab !== TABS[0];
  byId("sheet").hidden = tab === TABS[0];
  replace(byId("sheet"), ...forTab.map((list) => listCard(view, list)));
  replace(byId("desk"), ...(view.board ? [] : lists).map((list) => listCard(view, list)));
}

/** Adds only what is new, so that a screen reader says only that. @param {Reply} shown */
function showLog({ view, replay }) {
  const log = byId("log");
  const latest = link.log.at(-1)?.serial;
  const events = replay ? link.log.filter(({ serial }) => serial === latest) : link.log;
  const kept = logged.filter((event) => events.includes(event));
  const fresh = events.slice(kept.length);

  for (let gone = logged.length - kept.length; gone > 0; gone--) log.firstChild?.remove();
  if (kept.length === 0) commandLine.forget();
  logged = events;
  if (fresh.length === 0) return fresh;

  // Tab would take too long to get past the buttons of a whole game.
  for (const old of log.querySelectorAll(".fresh button")) old.setAttribute("tabindex", "-1");
  for (const old of log.querySelectorAll(".fresh")) old.classList.remove("fresh");
  const entries = fresh.map((event, i) => logEntry(view, event, events[kept.length + i - 1], run));
  for (const entry of entries) entry.classList.add("fresh");
  log.append(...entries);
  log.scrollTop = fresh[0].serial === latest ? entries[0].offsetTop - 8 : log.scrollHeight;
  return fresh.filter(({ serial }) => serial === latest);
}

/** @param {State} state @param {Reply} shown */
function showHeader({ game, seat }, { view, replay }) {
  const playing = !replay && seat !== "public";
  const lines = playing
    ? ["undo", "hint", "auto", "why", view.board ? "look" : "pending", "help"]
    : ["why", "status", "help"];
  const tools = byId("tools");
  document.title = `${game.title} - Salient`;
  replace(byId("title"), game.title);
  replace(
    byId("clock"),
    view.clock,
    html("small", {}, sideTitle(view, view.viewer) ?? view.viewer),
  );
  if (tools.childElementCount > 0) return;

  const modes = { "": "Dice…", auto: "roll for me", mine: "I roll mine", all: "I roll all" };
  const options = Object.entries(modes).map(([value, words]) => html("option", { value }, words));
  const dice = html("select", { "aria-label": "Who rolls the dice" }, ...options);
  dice.addEventListener("change", () => dice.value && run(`dice ${dice.value}`));
  replace(
    tools,
    ...lines.map((line) => button({ name: line }, () => give(line), line)),
    playing && dice,
  );
}

/** @param {State} state */
function showState(state) {
  if (!state.reply) return;
  const before = reply?.view ?? state.reply.view;
  const { view, prompt, replay } = (reply = state.reply);
  const own = view.pieces.filter(({ side }) => side === prompt.side);
  const places = (own.length > 0 ? own : view.pieces).map(({ id }) => locate(view, id));

  document.body.classList.toggle("boardless", !view.board);
  byId("desk").hidden = !!view.board;
  byId("caption").hidden = byId("answer").hidden = true;
  showHeader(state, reply);
  replace(byId("label"), prompt.label);
  byId("line").setAttribute("placeholder", prompt.default || "type a command, or ?");
  replace(byId("tracks"), trackTable(view));
  replace(byId("figures"), ...sharedTracks(view));
  timeline.show(replay);
  selection.reset(replay ? [] : (prompt.moves ?? []));
  showLists();
  board.trace(
    view,
    before,
    showLog(reply).filter(({ side }) => replay || side !== view.viewer),
  );
  if (view.board) {
    const known = places.flatMap((place) => (place ? [place] : []));
    viewport.fit(view, known.length > 0 ? middle(known) : undefined);
  }
  showSelection();
  if (state.ended) replace(byId("orders"), html("h2", {}, "The program has ended."));
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.key === "Escape") {
    if (byId("answer").hidden) selection.back();
    showAnswer([]);
  } else if (event.key === "/" && event.target !== byId("line")) {
    event.preventDefault();
    commandLine.focus();
  }
}

/** @param {string} name */
function openTab(name) {
  tab = name;
  showLists();
}

replace(byId("tabs"), ...TABS.map((name) => button({}, () => openTab(name), name)));
replace(
  byId("zoom"),
  button({ "aria-label": "Zoom in" }, () => viewport.zoomBy(1.5), "+"),
  button({ "aria-label": "Zoom out" }, () => viewport.zoomBy(1 / 1.5), "−"),
  button({ "aria-label": "Show the whole map" }, () => viewport.zoomBy(0), "▣"),
);
byId("map").addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType === "mouse" && target instanceof Element) showCaption(target);
});
byId("map").addEventListener("mouseleave", () => (byId("caption").hidden = true));
document.addEventListener("keydown", press);
link.follow((connected) => document.body.classList.toggle("adrift", !connected));
