// The live page: joins the seat's replies to the board and the panels, and clicks to its orders.

import { advice } from "./advice.js";
import { Answers } from "./answers.js";
import { showBar } from "./bar.js";
import { Board } from "./board.js";
import { caption, placeCaption } from "./captions.js";
import { CommandLine } from "./command.js";
import { countCards, uncounted } from "./counts.js";
import { button, byId, byTouch, html, keepFocus, replace } from "./dom.js";
import { guardClicks, whenReleased } from "./guard.js";
import { highlight, targetsOf } from "./highlights.js";
import { Link } from "./link.js";
import { targetList } from "./odds.js";
import { ordersPanel } from "./orders.js";
import { listCard, sharedTracks, trackTable } from "./panels.js";
import { click, hitOn } from "./pointing.js";
import { locate, prizes, sideTitle } from "./scene.js";
import { Selection, distinct } from "./selection.js";
import { Story } from "./story.js";
import { Timeline } from "./timeline.js";
import { showTools } from "./tools.js";
import { Viewport } from "./viewport.js";

const TABS = ["Log", "Status", "Forces"];

/** @type {Reply | undefined} */
let reply;
let tab = TABS[0];
let giving = false;
/** What the panel was last showing: it is scrolled to its top for anything else. */
let shown = "";
/** The field that was last unfolded. */
let unfolded = "";
let unanswered = 0;
/** The number of the first reply that was shown. @type {number | undefined} */
let opening;
/** What the panel says in place of orders, once the server has let the game go. */
let farewell = "";

const link = new Link(showState);
const board = new Board();
const selection = new Selection({ give, lookUp: (line) => send(line, true), redraw });
const answers = new Answers(give, redraw);
const viewport = new Viewport(byId("map"), board, tap);
const commandLine = new CommandLine(run, (line) => link.complete(line));
const timeline = new Timeline(run);
const story = new Story({
  board,
  run,
  redraw() {
    // A playback leads the map away from what is to be clicked.
    shown = "";
    redraw();
  },
  lookUp: (line) => send(line, false),
  reveal: (point) => viewport.reveal(point),
  interrupt: () => link.interrupt(),
});

/** @param {Child[]} words */
const complain = (...words) => replace(byId("trouble"), ...words);

/** Shows the answers to look-ups, which the log leaves out. @param {GameEvent[]} events */
function showAnswer(events) {
  const told = new Set(link.log.slice(-events.length).map(({ text }) => text));
  const replies = events.filter(({ text }) => !told.has(text));

  // What can be pressed goes before what is only read.
  replies.sort((a, b) => Number(!!b.data?.targets) - Number(!!a.data?.targets));
  byId("answer").hidden = replies.length === 0;
  replace(
    byId("answer"),
    button({ class: "close", "aria-label": "Close" }, () => showAnswer([]), "×"),
    ...replies.map(({ text, kind, data }) => {
      if (data?.hints) return advice(data.hints, data.note, give);
      return kind === "targets" && data?.targets?.length
        ? targetList(/** @type {Targets} */ (data), give)
        : html("pre", { "data-kind": kind }, text);
    }),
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
  const before = reply?.number;
  const onward = line === reply?.prompt.onward;
  const answer = await send(line, pinned);
  const rewound = answer.events.some(({ kind }) => kind === "undo" || kind === "rollback");
  const formality = answer.ok && !rewound && reply?.number !== before && reply?.prompt.formality;

  // A step with nothing left to decide is ended for the player.
  if (formality) return run(formality, true);
  const notices = answer.events.filter(({ kind }) => kind === "notice");
  if (onward) selection.call = notices.at(-1)?.text ?? "";
  complain(answer.error?.message);
  if (answer.ok) showAnswer(answer.events);
  return answer.ok;
}

/**
 * An order from a click. A second click while it is on its way is no new order.
 * @param {string} line
 */
async function give(line) {
  if (giving) return false;
  giving = true;
  const given = await run(line, true);
  giving = false;
  return given;
}

/** @param {Element} element @param {Point} at */
function showCaption(element, at) {
  const lines = reply ? caption(reply.view, hitOn(reply, element, at)) : [];
  byId("caption").hidden = lines.length === 0;
  replace(byId("caption"), ...lines);
  if (reply) placeCaption(byId("caption"), reply.view, at, (point) => viewport.pixelOf(point));
}

/** As a hint does on a phone. @param {Element} element */
function hidesOrders(element) {
  const { x, y, width, height } = byId("orders").getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** @param {Element} element @param {Point} at */
async function tap(element, at) {
  const withdraw = element.closest("[data-withdraw]")?.getAttribute("data-withdraw");
  const hit = reply && hitOn(reply, element, at);
  showCaption(element, at);
  complain();
  document.body.classList.remove("reading");
  if (hidesOrders(byId("answer"))) showAnswer([]);
  if (withdraw) await selection.open(withdraw);
  else if (reply && hit) await click(selection, reply.view, hit);
  if (hit?.own !== undefined) viewport.closeIn(at);

  // On a small screen, the caption would hide the targets.
  if (selection.begun) byId("caption").hidden = true;
}

function redraw() {
  whenReleased(showSelection);
}

/**
 * An order that may be aimed anywhere is about its target, or else about those listed for it.
 * @param {View} view
 */
function likelySpots(view) {
  const { draft, aim, listed } = selection;
  if (!draft || aim?.kind !== "spot") return [];
  if (draft.of(aim).length > 0) return draft.of(aim);
  const targets = listed.filter(({ verb }) => verb === draft.verb).map(({ target }) => target);
  return distinct(targets).filter((id) => locate(view, id));
}

/** Brings what is to be clicked next into sight. @param {View} view */
function revealChoices(view) {
  const { piece, draft, ready, subject } = selection;
  const spots = likelySpots(view);
  const targets = spots.length > 0 ? spots : targetsOf(view, selection);
  const ids = piece ? [piece] : [...(draft ? [] : ready), ...targets];
  const places = (ids.length > 0 || !subject ? ids : [subject]).map((id) => locate(view, id));
  const known = places.flatMap((place) => (place ? [place] : []));
  if (known.length === 0) return;

  // The opening view gives the lie of the land, but a finger cannot pick from so far back.
  if (byTouch() && ready.length > 0 && reply?.number !== opening) viewport.closeIn(known[0]);
  viewport.revealAny(known);
  const reach = draft?.preview.marks.find(({ style }) => style === "route");
  if (piece && reach?.radius) viewport.makeRoom(reach.points[0], reach.radius);
}

/** On a phone these rows are swiped, and a redrawn one is back at its start. */
function revealChosenChips() {
  for (const row of byId("orders").querySelectorAll(".verbs, .who")) {
    const chosen = row.querySelector('[aria-pressed="true"]')?.getBoundingClientRect();
    if (chosen) row.scrollLeft += Math.max(0, chosen.right - row.getBoundingClientRect().right);
  }
}

/** A list or a keypad may open below the panel's foot. */
function revealUnfolded() {
  if (selection.armed === unfolded) return;
  unfolded = selection.armed;
  byId("orders").querySelector(`[data-field="${unfolded}"]`)?.scrollIntoView({ block: "nearest" });
}

function showSelection() {
  if (!reply) return;
  const { view, number } = reply;
  const { piece, draft, doubt } = selection;
  const showing = JSON.stringify([number, piece, draft?.verb, doubt]);
  const panel = farewell ? [html("h2", {}, farewell)] : ordersPanel(reply, selection, answers);

  board.draw(view, distinct([piece, ...selection.pickable]));
  keepFocus(byId("orders"), () => replace(byId("orders"), ...panel));
  revealChosenChips();
  revealUnfolded();
  showBar(reply, selection, answers, give);
  highlight(board, view, selection);
  if (showing === shown) return;
  shown = showing;
  byId("orders").scrollTop = 0;
  if (view.board && !("playing" in document.body.dataset)) revealChoices(view);
}

function showLists() {
  if (!reply) return;
  const { view, prompt } = reply;
  const lists = uncounted(view).lists.filter(({ id, rows }) => id !== "packup" && rows.length > 0);
  const forTab = lists.filter(({ id }) => (id === "roster") === (tab === "Forces"));
  const counts = countCards(view.counts ?? [], prompt.words?.includes("set") ? give : undefined);
  const cards = (view.board ? [] : lists).map((list) => listCard(view, list));
  for (const each of byId("tabs").children) {
    each.setAttribute("aria-pressed", String(each.textContent === tab));
  }
  byId("sheet").hidden = tab === TABS[0];
  const sheet = forTab.map((list) => listCard(view, list));
  const beside = view.board && tab === "Forces" ? counts : [];
  keepFocus(byId("sheet"), () => replace(byId("sheet"), ...beside, ...sheet));
  keepFocus(byId("desk"), () => replace(byId("desk"), ...(view.board ? [] : counts), ...cards));
}

/** @param {State} state @param {Reply} current */
function showHeader({ game }, current) {
  const { view } = current;
  const last = !view.outcome && view["last-turn"];
  document.title = `${game.title} - Salient`;
  replace(byId("title"), game.title);
  replace(
    byId("clock"),
    view.clock,
    last && (last.reached ? html("b", {}, " · last turn") : ` · ends after ${last.clock}`),
    html("small", {}, sideTitle(view, view.viewer) ?? view.viewer),
  );
  const again = story.repeatable ? () => story.again() : undefined;
  keepFocus(byId("tools"), () => showTools(current, give, () => commandLine.focus(), again));
}

/** @param {State} state */
function showState(state) {
  if (!state.reply) return;
  const { view, prompt, replay } = (reply = state.reply);
  const own = view.pieces.filter(({ side }) => side === prompt.side);
  const places = (own.length > 0 ? own : view.pieces).map(({ id }) => locate(view, id));

  const parting = state.lasting
    ? "The game is closed. Reload to open it again."
    : "The program has ended.";

  opening ??= reply.number;
  farewell = state.ended ? parting : "";
  document.body.classList.toggle("boardless", !view.board);
  document.body.classList.toggle("counting", !!view.counts);
  byId("desk").hidden = !!view.board;
  byId("caption").hidden = byId("answer").hidden = true;
  replace(byId("label"), prompt.label);
  byId("line").setAttribute("placeholder", prompt.default || "type a command, or ?");
  replace(byId("tracks"), trackTable(view));
  replace(byId("figures"), ...sharedTracks(view.board ? view : uncounted(view)));
  timeline.show(replay);
  answers.reset();
  selection.reset(replay ? undefined : prompt, !!view.board);
  showLists();

  // On a phone the bar takes its room from the map.
  showBar(reply, selection, answers, give);
  if (view.board) {
    const known = places.flatMap((place) => (place ? [place] : []));
    viewport.fit(view, known, prizes(view, prompt.side));
  }
  if (view.board && prompt.kind === "over" && !replay) viewport.zoomBy(0);
  if (story.show(state, link.log)) commandLine.forget();
  showHeader(state, reply);
  showSelection();
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.key === "Escape") {
    if (byId("answer").hidden) byId("back").click();
    showAnswer([]);
  } else if (event.key === "/" && event.target !== byId("line")) {
    event.preventDefault();
    commandLine.focus();
  }
}

/** @param {string} name */
function openTab(name) {
  const again = tab === name && document.body.classList.contains("reading");
  document.body.classList.toggle("reading", !again);
  tab = again ? TABS[0] : name;
  showLists();
}

replace(byId("tabs"), ...TABS.map((name) => button({}, () => openTab(name), name)));
replace(
  byId("zoom"),
  button({ "aria-label": "Zoom in" }, () => viewport.zoomBy(1.5), "+"),
  button({ "aria-label": "Zoom out" }, () => viewport.zoomBy(1 / 1.5), "−"),
  button({ "aria-label": "Show the whole map" }, () => viewport.zoomBy(0), "▣"),
);
byId("map").addEventListener("pointerover", ({ target, pointerType, x, y }) => {
  if (pointerType === "mouse" && target instanceof Element)
    showCaption(target, viewport.pointAt([x, y]));
});
// On a phone the log covers the panel, where the bar's questions and refusals are shown.
byId("bar").addEventListener("click", () => document.body.classList.remove("reading"));
byId("map").addEventListener("mouseleave", () => (byId("caption").hidden = true));
document.addEventListener("keydown", press);
document.addEventListener("click", ({ target }) => {
  if (target instanceof Node && !byId("more").contains(target))
    byId("more").removeAttribute("open");
});
guardClicks();
link.follow((connected, refusal) => {
  document.body.classList.toggle("adrift", !connected && !refusal);
  if (refusal) story.showRefusal(refusal);
});
