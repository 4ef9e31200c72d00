// What is in sight on each kind of screen, and the words that suit it.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, TABLET, from, launch, pageTests, send, stateAt } from "./harness.js";
import { inSight, press, pressAll, settled } from "./player.js";

const browser = await launch();
const onPage = pageTests(browser);

/** Whether each that matches lies wholly within the other. */
const within = (page, selector, outer) =>
  page.$$eval(
    selector,
    (all, holder) => {
      const frame = document.querySelector(holder).getBoundingClientRect();
      const boxes = all.map((each) => each.getBoundingClientRect());
      const across = ({ left, right }) => left >= frame.left && right <= frame.right + 1;
      const down = ({ top, bottom }) => top >= frame.top && bottom <= frame.bottom + 1;
      return boxes.length > 0 && boxes.every((box) => across(box) && down(box));
    },
    outer,
  );

/** The pairs that run into one another. A line of type is taller than its letters. */
const collisions = (page, selector) =>
  page.$$eval(selector, (all) => {
    const meet = (a, b) =>
      Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 3;
    return all.flatMap((one, i) =>
      all
        .slice(0, i)
        .filter((other) => meet(one.getBoundingClientRect(), other.getBoundingClientRect()))
        .map((other) => `${one.textContent} ${other.textContent}`),
    );
  });

await onPage("a long table opens whole", "play battles arnhem --seed 1", DESKTOP, async (page) => {
  assert.ok(await within(page, "#map .cloth", "#map"));
  assert.match(await page.innerText(".click"), /^Click /);
});

await onPage(
  "a phone opens with the objective in sight, and closes in on a picked piece",
  "play battles arnhem --seed 1",
  PHONE,
  async (page) => {
    const width = async () => (await page.locator("#map .cloth").boundingBox()).width;
    assert.ok(await within(page, "#map :is(.worth, .piece)", "#map"));
    assert.deepEqual(await collisions(page, "#map :is(.worth, .place-name)"), []);
    const whole = await width();
    await pressAll(page, ".board .ready");
    assert.ok((await width()) > 2 * whole);
    assert.ok(await within(page, "#map .chosen", "#map"));
    assert.equal(await page.innerText(".who > :last-child"), "All of 1st Parachute Brigade");
  },
);

await onPage(
  "a piece that is picked for the player leaves an objective in sight",
  "play dba tigris --seed 1",
  PHONE,
  async (page) => {
    assert.ok(await within(page, "#map .chosen", "#map"));
    const map = await page.locator("#map").boundingBox();
    const seals = await Promise.all(
      (await page.locator("#map .worth").all()).map((seal) => seal.boundingBox()),
    );
    assert.ok(seals.some(({ x, y }) => x > map.x && x < map.x + map.width && y > map.y));
  },
);

await onPage(
  "the prompt names no order that cannot be given",
  "play battles ridge --seed 1",
  DESKTOP,
  async (page, seats) => {
    const { view, prompt } = (await stateAt(seats.you)).reply;
    assert.match(await page.innerText(".instruction"), /^Activate [^]*Done goes on/);
    const offers = prompt.offers.filter(({ verb }) => verb !== "activate");
    const words = await page.evaluate(
      async (given) => (await import("./wording.js")).promptWords(...given),
      [view, { ...prompt, offers }],
    );
    assert.doesNotMatch(words, /activate/);
    assert.match(words, /`done` goes on/);
  },
);

await onPage(
  "in a melee, every stand has a clear tag",
  "play dba --seed 1",
  DESKTOP,
  async (page, seats) => {
    for (let turn = 0; turn < 5; turn++) {
      await from(page, seats, "auto turn");
      const { pieces } = (await stateAt(seats.you)).reply.view;
      const stands = pieces.filter(({ symbol }) => symbol !== "obstacle");
      assert.equal(await page.locator("#map .tag").count(), stands.length);
      assert.deepEqual(await collisions(page, "#map .tag"), []);
    }
  },
);

await onPage(
  "a phone says tap, and keeps a called unit's orders in sight",
  "play flanders cambrai --seed 1",
  PHONE,
  async (page, seats) => {
    assert.match(await page.innerText(".lesson"), /\btap the unit/);
    assert.match(await page.innerText(".click"), /^Tap /);
    await from(page, seats, "done");
    assert.doesNotMatch(await page.innerText("#orders"), /click|\[/i);
    for (const part of [".lesson", ".verbs", "[data-verb=continue]"])
      assert.ok(await inSight(page, part), part);

    await pressAll(page, ".verbs > :last-child");
    assert.ok(await within(page, ".verbs > [aria-pressed=true]", ".verbs"));
  },
);

await onPage(
  "a phone shows the danger of a briefing first, and the whole map at the end",
  "play flanders cambrai --seed 1",
  PHONE,
  async (page, seats) => {
    await from(page, seats, "done");
    while ((await page.locator("[data-topic=danger]").count()) === 0)
      await pressAll(page, "[data-verb=continue]");
    assert.deepEqual(await page.locator(".brief dt:visible").allInnerTexts(), ["Danger"]);
    await pressAll(page, "#tabs button");
    assert.ok((await page.locator(".brief dt:visible").count()) > 1);

    await page.mouse.move(200, 200);
    await page.mouse.wheel(0, -500);
    for (const line of ["resign", "yes"]) await send(seats.you, line);
    await page.waitForSelector("#ending", { state: "attached" });
    await settled(page);
    assert.ok(await within(page, "#map .cloth", "#map"));
  },
);

await onPage(
  "a referee is offered names, and is never told to type or to click the ground",
  "referee flanders cambrai --side allies --seed 1",
  TABLET,
  async (page, seats) => {
    assert.equal(await page.innerText(".lesson"), "Your units start with orders.");
    const orders = await from(page, seats, "done");
    const asked = () => page.innerText(".instruction");
    const goOn = async () =>
      (await press(page, "[data-line=yes]")) ||
      (await press(page, "#orders [data-line]")) ||
      pressAll(page, "#done:enabled");
    while (!/^Which of them/.test(await asked())) {
      assert.doesNotMatch(await asked(), /\(yes or no\)/);
      await goOn();
    }
    assert.equal(await page.innerText("[data-line=tk1]"), "1st Tank Brigade");

    const waiting = async () => (await stateAt(seats.you)).reply.prompt.kind === "ask";
    while ((await page.locator("#log .command").count()) === 0 || (await waiting())) await goOn();
    await pressAll(page, "#log .command");
    assert.match(orders.at(-1), /^arrived \w+$/);
    assert.equal(await page.innerText("#trouble"), "");
  },
);

await browser.close();
