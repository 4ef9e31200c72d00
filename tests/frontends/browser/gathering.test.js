// Orders that gather their own troops, and the words and the view that lead to them.

import assert from "node:assert/strict";
import { DESKTOP, from, launch, pageTests, stateAt } from "./harness.js";
import { inSight, pointOn, pressAll } from "./player.js";

const browser = await launch();
const onPage = pageTests(browser);

const hex = (id) => `.target[data-target=${id}], .piece[data-area=${id}]`;
const arrows = (page) => page.locator(".intent:not(.ring, .bound)").count();

const verdun = "play verdun five-days --seed 1";
const toAssaults = "standing decimation never; zwehl; move b1 d1; done; done";

await onPage("a click on a stack says who assaults", verdun, DESKTOP, async (page, seats) => {
  const orders = await from(page, seats, toAssaults);
  assert.equal(await page.innerText(".click"), "Assault which hex? Click a marked hex.");
  assert.equal(await page.locator(".acted[data-area=d1]").count(), 0, "a move does not spend them");
  await pressAll(page, hex("g3"));
  assert.equal(await arrows(page), 3);
  assert.ok(await inSight(page, ".levy"));
  await pressAll(page, hex("h2"));
  assert.equal(await arrows(page), 1);

  // Another target starts afresh, and a second click leaves a stack out.
  await pressAll(page, hex("c3"));
  assert.equal(await page.locator(".refusal").count(), 0);
  await pressAll(page, hex("b2"), hex("d2"), hex("c2"));
  assert.match(await page.innerText(".refusal"), /V11/);
  await pressAll(page, hex("d2"), "#confirm");
  assert.match(orders.join(), /^attack c3 with b2 c2\b/);
});

await onPage("a list opens in sight, and takes stacks", verdun, DESKTOP, async (page, seats) => {
  const orders = await from(page, seats, toAssaults);
  await pressAll(page, hex("g3"), ".fold[data-key=with]");
  assert.ok(await inSight(page, "[data-field=with] .options"));
  await pressAll(page, ".piece[data-area=g2]", "#confirm");
  assert.match(orders.join(), /^attack g3 with g2\b/);
});

await onPage("an advance shows who goes", verdun, DESKTOP, async (page, seats) => {
  const orders = await from(page, seats, `${toAssaults}; attack i3 flame`);
  assert.match(await page.innerText(".effects"), /advance into I3/);
  assert.equal(await arrows(page), 1);
  await pressAll(page, hex("a3"));
  assert.ok(await page.isEnabled("#confirm"), "a stray click leaves the order open");
  await pressAll(page, hex("i2"), "#confirm");
  assert.match(orders.join(), /^advance .*with i2$/);
});

const arnhem = "play battles arnhem --seed 1";

await onPage("reserves are offered by name", arnhem, DESKTOP, async (page, seats) => {
  for (let prompt; !(prompt = (await stateAt(seats.you)).reply.prompt).label.startsWith("D2");)
    await from(page, seats, prompt.choices.includes("done") ? "done" : prompt.choices[0]);
  assert.equal(await page.innerText("[data-select=hq4]"), "Hackett's HQ");
});

await onPage("the map comes back from idle troops", arnhem, DESKTOP, async (page, seats) => {
  const para = '.piece[data-piece="3rd"]';
  await from(page, seats, "activate 1st; done; seize; done");
  await page.mouse.move(...(await pointOn(page, para)));
  await page.mouse.wheel(0, -2000);
  await page.waitForFunction(
    () => document.querySelector("#map .board").viewBox.baseVal.width < 999,
  );
  const shown = () => page.getAttribute("#map .board", "viewBox");
  const own = await shown();
  await from(page, seats, "hold 1st; hold 2nd; hold 3rd; hold hq1");
  await page.waitForSelector(`${para}.ready`, { state: "detached" });
  assert.notEqual(await shown(), own);
  await pressAll(page, "#done");
  assert.equal(await shown(), own);
});

await browser.close();
