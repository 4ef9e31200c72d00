// What a newcomer's hand and eye expect: no order lost by a slip, and the troops in sight.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, from, launch, pageTests, send, stateAt } from "./harness.js";
import { inSight, pointOn, pressAll, pressAt, settled, watchOrders } from "./player.js";

const browser = await launch();
const onPage = pageTests(browser);

const front = "play despair final-push --seed 1";
const trenches = "play dba trench-assault --seed 1";
const toMove = "done; deploy nancy; done";
const moving = { ...PHONE, reducedMotion: "no-preference" };
const enemyIn = (hex) => `.piece.dark[data-area=${hex}]`;
const stand = (id) => `[data-piece=${id}]`;
const viewBox = (page) => page.getAttribute("#map .board", "viewBox");

async function pressHex(page, name) {
  const { x, y, width } = await page.locator(".names").getByText(name).last().boundingBox();
  await pressAt(page, [x + width / 2, y - 12]);
}

await onPage("Done asks about an order that is not given", front, DESKTOP, async (page, seats) => {
  const orders = await from(page, seats, `${toMove}; mass reims; done`);
  await pressAll(page, enemyIn("reims"), "#done");
  assert.match(await page.innerText("#orders"), /^Attack: Reims\s+This order is not yet given/);
  await pressAll(page, "#done");
  assert.match(await page.innerText("#orders h2"), /attacks$/);
  assert.deepEqual(orders, []);
  await pressAll(page, enemyIn("reims"), "#done", "#confirm");
  assert.match(orders.join("; "), /^attack [^;]*reims[^;]*$/);
});

await onPage("an unmarked hex is taken if it will do", front, DESKTOP, async (page, seats) => {
  const orders = await from(page, seats, "done");
  await pressHex(page, "Sedan");
  assert.match(await page.innerText("#orders h2"), /deploy$/);
  await pressHex(page, "Paris");
  assert.equal(await page.innerText("#orders h2"), "Deploy: Paris");
  await pressAll(page, "#confirm");
  assert.match(orders[0], /^deploy .*paris/);
});

await onPage("the enemy's counter means the place", front, DESKTOP, async (page, seats) => {
  await from(page, seats, toMove);
  await pressAll(page, enemyIn("reims"));
  assert.equal(await page.innerText("#orders h2"), "Mass: Reims");
  await pressAll(page, ".stepper .figure");
  assert.ok(await page.isVisible(".keypad"));
  assert.equal(await page.locator(".click").count(), 0);
  await pressAll(page, "#back", ".piece.light[data-area=reims]");
  assert.equal(await page.innerText("#orders h2"), "Reims: move");
});

await onPage("a caption says each thing once", front, DESKTOP, async (page) => {
  await pressHex(page, "Monschau");
  assert.equal(await page.innerText("#caption"), "Monschau: Central Powers, rough");
  await page.hover(enemyIn("reims"));
  assert.equal((await page.innerText("#caption")).match(/face down/g).length, 1);
});

await onPage("a defence says whose attack it is", front, DESKTOP, async (page, seats) => {
  const helped = ({ label, moves }) => /defend$/.test(label) && moves.some(({ piece }) => piece);
  let { reply } = await stateAt(seats.you);
  while (!helped(reply.prompt)) {
    assert.equal(reply.prompt.kind, "command");
    ({ reply } = await send(seats.you, /deploy$/.test(reply.prompt.label) ? "auto" : "done"));
  }
  await page.waitForSelector(".order-tag.hostile");
  await page.getByText(/^Help from where\? Click .*, or press Defend for none\.$/).waitFor();
});

await onPage("an order says what it is for, until it is made", trenches, PHONE, async (page) => {
  await pressAll(page, "[data-verb=volleys]");
  assert.ok(await inSight(page, ".purpose"));
  await pressAll(page, "[data-value=auto]");
  assert.equal(await page.locator(".purpose").count(), 0);
  await pressAll(page, "#back", stand("h1"));
  assert.equal(await page.locator(".who").count(), 0);
  await pressAll(page, ".verbs [data-verb=engage]");
  assert.ok(await inSight(page, ".purpose"));
});

await onPage("a picked piece has its reach in sight", trenches, PHONE, async (page) => {
  await pressAll(page, stand("c1"));
  const [reach, zoom] = await Promise.all(
    [".reach.route", "#zoom"].map((selector) => page.locator(selector).boundingBox()),
  );
  assert.ok(reach.x > 0 && reach.x + reach.width < zoom.x + 2, JSON.stringify(reach));
});

await onPage("a tap describes a piece that has no orders", trenches, PHONE, async (page, seats) => {
  await from(page, seats, "move h forward 1");
  await pressAll(page, stand("h1"));
  assert.ok(await page.isVisible("#caption"));
});

await onPage("a playback leaves the map as it found it", trenches, moving, async (page) => {
  const skip = "#playback [name=skip]";
  if (await page.isVisible(skip)) await pressAll(page, skip);
  assert.ok(await pointOn(page, ".board .ready"));

  const [own, orders] = [await viewBox(page), watchOrders(page)];
  await pressAll(page, "#more summary");
  await page.getByText("Watch that again").tap();
  await page.waitForFunction(
    (box) => document.querySelector("#map .board").getAttribute("viewBox") !== box,
    own,
  );
  const [map, words, done] = await Promise.all(
    ["#map", "#playback > div", "#done"].map((selector) => page.locator(selector).boundingBox()),
  );
  assert.ok(words.y >= map.y + map.height - 1);

  // A press on Done skips, and does no more.
  await pressAt(page, [done.x + 20, done.y + 20]);
  await settled(page);
  assert.ok(await page.isHidden("#playback"));
  assert.equal(await viewBox(page), own);
  assert.match(await page.innerText("#orders h2"), /move$/);
  assert.deepEqual(orders, []);
});

await browser.close();
