// The home page: starts a game, or takes up one that was saved.

import { button, byId, html, replace } from "./dom.js";
import { call } from "./link.js";
import { SetupForm, picture } from "./setup.js";

const UPLOAD_BYTES = 32 * 1024 * 1024;

/** What each seat that is no side's is for. @type {Record<string, [string, string]>} */
const SEATS = {
  you: ["This screen", "Play from here. Two players pass it between them."],
  referee: ["Referee", "Sees everything, and enters what happens."],
  public: ["Onlookers", "Shows only what both sides can see."],
};

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
let savesShown = matchMedia("(max-width: 860px)").matches ? 2 : 6;
/** @type {RuleSystem[]} */
let systems = [];

/** @param {string} title @param {Child[]} contents */
function openSheet(title, ...contents) {
  const close = button({ "aria-label": "Close" }, () => sheet.close(), "×");
  const heading = html("h2", { id: "sheet-title" }, title);
  replace(sheet, html("div", { class: "masthead" }, heading, close), ...contents);
  if (!sheet.open) sheet.showModal();
}

/**
 * Does one thing at a time, so that a double tap starts one game; and says what went wrong.
 * @param {() => Promise<unknown>} work @param {HTMLElement} [trouble]
 */
async function attempt(work, trouble = byId("trouble")) {
  if ("busy" in document.body.dataset) return;
  document.body.toggleAttribute("data-busy", true);
  replace(trouble);
  try {
    await work();
  } catch (error) {
    const answered = error instanceof Error && !(error instanceof TypeError);
    replace(trouble, answered ? error.message : "Salient did not answer. Is it still running?");
    trouble.scrollIntoView({ block: "nearest" });
  }
  document.body.toggleAttribute("data-busy", false);
}

/** @param {SeatAddress} seat */
const addressOf = ({ token }) => new URL(`../${token}/`, location.href).href;

/** @param {SeatAddress[]} seats */
function showSeats(seats) {
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const items = seats.map((seat) => {
    const [title, about] = SEATS[seat.seat] ?? [seat.title, "Sees and moves this side alone."];
    const address = html("input", { readonly: true, value: addressOf(seat), "aria-label": title });
    address.addEventListener("focus", () => address.select());
    return html(
      "li",
      { "data-seat": seat.seat },
      html("span", {}, html("strong", {}, title), html("small", {}, about)),
      html("a", { href: addressOf(seat), class: "button" }, "Open"),
      address,
    );
  });
  openSheet(
    "A screen for each seat",
    html(
      "div",
      { class: "seats" },
      html("p", {}, "Whoever has an address has that seat."),
      html("ul", {}, ...items),
      local &&
        html(
          "p",
          {},
          "These work on this machine only. For phones and tablets, start again with ",
          html("code", {}, "salient serve --listen 0.0.0.0"),
          ".",
        ),
    ),
  );
}

/**
 * One who plays alone goes straight to his game.
 * @param {object} request @param {boolean} [list] Whether to list the seats, if that is settled.
 */
async function openGame(request, list) {
  /** @type {{seats: SeatAddress[]}} */
  const { seats } = await call("open", request);
  if (!(list ?? seats.length > 2)) {
    location.assign(addressOf(seats[0]));

    // Stays busy until the page has gone.
    await new Promise((back) => addEventListener("pageshow", back, { once: true }));
    return sheet.close();
  }
  showSeats(seats);
  await showSaves();
}

/** A game that has moved on since gets a new replay. @param {Save} save */
const replay = ({ id, changed, size }) => openGame({ replay: id, changed, size }, false);

/** @param {number} seconds */
function when(seconds) {
  const date = new Date(seconds * 1000);
  const today = date.toDateString() === new Date().toDateString();
  return today
    ? `today, ${date.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" })}`
    : date.toLocaleDateString([], { dateStyle: "medium" });
}

/** @param {Save} save @param {RuleSystem} [system] */
function howItStands({ clock, finished, outcome }, system) {
  const winner = system?.sides.find(({ id }) => id === outcome)?.title ?? outcome;
  if (!finished) return clock;
  return outcome === "draw" ? "Finished: a draw" : `Finished: ${winner} won`;
}

/** @param {Save} save */
function saveItem(save) {
  const { id, name, title, finished, viewer } = save;
  const copy = name.endsWith(".json");
  const system = systems.find((each) => each.id === save.system);
  const seen = system?.sides.find((side) => side.id === viewer)?.title ?? viewer;
  const facts = [howItStands(save, system), seen && `as seen by ${seen}`, when(save.changed)];
  /** @param {string} words @param {boolean} first @param {() => Promise<unknown>} work */
  const action = (words, first, work) =>
    button({ name: words.toLowerCase(), class: first && "primary" }, () => attempt(work), words);
  return html(
    "li",
    {},
    html("strong", {}, title || name),
    html("small", { title: name }, [...facts, copy && name].filter(Boolean).join(" · ")),
    html(
      "div",
      { class: "row" },
      !viewer && action("Resume", !finished, () => openGame({ resume: id })),
      action("Replay", !!finished || !!viewer, () => replay(save)),
      !viewer && !copy && action("Seats", false, () => openGame({ resume: id }, true)),
    ),
  );
}

/** @param {RuleSystem} system */
function lessonCard({ id, lesson, scenarios }) {
  const scenario = scenarios.find((each) => each.id === lesson);
  const start = () => attempt(() => openGame({ system: id, scenario: lesson }));
  return html(
    "div",
    {},
    html("strong", {}, "New here?"),
    html("p", {}, `“${scenario?.title}” teaches a game as you play it.`),
    button({ class: "primary", name: "lesson" }, start, "Play the lesson"),
  );
}

async function showSaves() {
  /** @type {Save[]} */
  const saves = await call("saves");
  const teacher = saves.length === 0 && systems.find(({ lesson }) => lesson);
  replace(byId("lesson"), teacher && lessonCard(teacher));
  replace(byId("saves"), ...saves.slice(0, savesShown).map(saveItem));
  byId("older").hidden = saves.length <= savesShown;
}

/** @param {File} file */
async function upload(file) {
  if (file.size > UPLOAD_BYTES) throw new Error(`${file.name}: a transcript is at most 32 MiB.`);
  const address = `upload?name=${encodeURIComponent(file.name)}`;
  const response = await fetch(address, { method: "POST", body: file });
  if (!response.ok) throw new Error(await response.text());
  await replay(await response.json());
}

/** @param {RuleSystem} system @param {boolean} isBot */
function setUp(system, isBot) {
  const trouble = html("p", { class: "fault", role: "alert" });
  const start = html("button", { class: "primary", name: "start" }, "Start the game");
  const form = new SetupForm(system, isBot, trouble, start);
  form.element.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(() => openGame(form.request(), isBot ? false : undefined), trouble);
  });
  openSheet(system.title, form.element);
}

/** @param {RuleSystem} system @param {boolean} isBot */
function systemCard(system, isBot) {
  const { id, title, about, scenarios } = system;
  const noun = `${isBot ? "opponent" : "scenario"}${scenarios.length === 1 ? "" : "s"}`;
  return button(
    { class: "system", name: id },
    () => setUp(system, isBot),
    picture(scenarios.find(({ view }) => view)?.view),
    html(
      "span",
      {},
      html("strong", {}, title),
      html("span", {}, about.replace(/\.?$/, ".")),
      html("small", {}, `${scenarios.length} ${noun}`),
    ),
  );
}

async function begin() {
  /** @type {{systems: RuleSystem[], bots: RuleSystem}} */
  const catalogue = await call("catalogue");
  const offered = [...(systems = catalogue.systems), catalogue.bots];
  const cards = offered.map(
    (each) => each.scenarios[0] && systemCard(each, each === catalogue.bots),
  );
  replace(byId("systems"), ...cards);
  await showSaves();
}

const chooser = /** @type {HTMLInputElement} */ (byId("file"));
byId("pick").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  const file = chooser.files?.[0];
  if (file) attempt(() => upload(file).finally(() => (chooser.value = "")));
});
byId("older").addEventListener("click", () => {
  savesShown = Infinity;
  attempt(showSaves);
});
sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
addEventListener("pageshow", ({ persisted }) => persisted && showSaves());

// So that a game's page, in this browser alone, can lead back here.
localStorage.setItem("home", location.pathname.split("/")[1]);
attempt(begin);
