// What the header and the map tell without being asked.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, from, launch, pageTests } from "./harness.js";
import { pressAt } from "./player.js";

const browser = await launch();
const onPage = pageTests(browser);

const front = "play despair final-push --seed 1";
const trenches = "play dba trench-assault --seed 1";
const strokes = (page, selector) =>
  page.$$eval(selector, (all) => [...new Set(all.map((each) => getComputedStyle(each).stroke))]);

await onPage("the header says which turn is the last", trenches, PHONE, async (page, seats) => {
  assert.equal(await page.innerText("#clock"), "T1 · ends after T8");
  assert.ok(await page.$eval("#clock", (clock) => clock.scrollWidth <= clock.clientWidth));
  await from(page, seats, "set turns 1");
  await page.getByText("T1 · last turn").waitFor();
});

await onPage("a hex that is warned of is marked", front, DESKTOP, async (page, seats) => {
  await from(page, seats, "done; deploy nancy; done");
  assert.equal(await page.locator("[data-warned=peronne]").count(), 0);
  await from(page, seats, "move nieuwpoort ypres 3; move peronne amiens 4");
  assert.equal(await page.locator("[data-warned=nieuwpoort]").count(), 1);
  const { x, y, width, height } = await page.locator("[data-warned=peronne]").boundingBox();
  assert.match(await page.innerText(".instruction"), /will walk in: Péronne\./);
  await pressAt(page, [x + width / 2, y + height / 2]);
  assert.match(await page.innerText("#caption"), /^Péronne: .*the pool will walk in/);
});

await onPage("a bombardment has the firer's colour", trenches, DESKTOP, async (page) => {
  assert.deepEqual(await strokes(page, ".trace.burst"), ["rgb(35, 92, 148)"]);
});

await browser.close();
