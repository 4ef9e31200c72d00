// No order is given or lost unseen, and quiet steps take few taps.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, from, launch, pageTests, stateAt } from "./harness.js";
import { inSight, pointOn, pressAll, watchOrders } from "./player.js";

const browser = await launch();
const onPage = pageTests(browser);

const verdun = "play verdun five-days --seed 1";
const arnhem = "play battles arnhem --seed 1";
const guns = (hex) => `.piece[data-area=${hex}]`;
const promptAt = async (seats) => (await stateAt(seats.you)).reply.prompt;

await onPage("an order with nothing to set is shown first", verdun, DESKTOP, async (page) => {
  const orders = watchOrders(page);
  await pressAll(page, "[data-verb=zwehl]");
  assert.match(await page.innerText(".purpose"), /^Rolls/);
  assert.deepEqual(orders, []);
  await pressAll(page, "#confirm");
  assert.deepEqual(orders, ["zwehl"]);
});

await onPage(
  "the next guns neither drop an order nor need aiming",
  verdun,
  DESKTOP,
  async (page, seats) => {
    const orders = await from(page, seats, "done");
    const { prompt, view } = (await stateAt(seats.you)).reply;
    const hexOf = ({ piece }) => view.pieces.find(({ id }) => id === piece)?.area;
    const stacks = new Set(prompt.moves.filter(({ target }) => target === "d3").map(hexOf));
    const [first, second, third] = [...stacks].filter(Boolean);
    await pressAll(page, guns(first), ".piece[data-area=d3]", guns(second));
    assert.match(await page.innerText("#orders"), /fire → .*D3[^]*not yet given/);
    assert.deepEqual(orders, []);
    await pressAll(page, "#confirm", guns(third), "#confirm");
    assert.equal(orders.filter((line) => / at d3\b/.test(line)).length, 2);
    await pressAll(page, "#confirm");
    assert.equal(new Set(orders).size, 3);
  },
);

await onPage("an order that is dropped is not given", verdun, DESKTOP, async (page, seats) => {
  const orders = await from(page, seats, "done");
  await pressAll(page, guns("e1"), ".piece[data-area=d3]", ".ready, .piece[data-area=c1]", "#done");
  assert.deepEqual(orders, []);
  assert.match(await page.innerText(".click"), /^At which hex\?/);
});

await onPage(
  "a caption keeps off the objective, and explains a mark",
  verdun,
  DESKTOP,
  async (page, seats) => {
    await pressAll(page, "[aria-label='Show the whole map']");
    const { view } = (await stateAt(seats.you)).reply;
    const town = view.areas.find(({ name }) => name === "Verdun").id;
    const goal = await page.locator(guns(town)).first().boundingBox();
    for (const area of new Set(view.pieces.map((piece) => piece.area))) {
      await page.mouse.move(...(await pointOn(page, guns(area))));
      const { x, y, width, height } = await page.locator("#caption").boundingBox();
      const beside = x > goal.x + goal.width || x + width < goal.x;
      assert.ok(beside || y > goal.y + goal.height || y + height < goal.y, area);
    }
    await page.mouse.move(...(await pointOn(page, guns(town))));
    assert.match(await page.innerText("#caption"), /colonial \(T\): may break/);
  },
);

await onPage("one tap marches on until something happens", arnhem, PHONE, async (page, seats) => {
  const orders = await from(page, seats, "activate 1st; done; seize; done; move 1st 20,10");
  const calls = [];
  while ((await promptAt(seats)).onward) {
    assert.ok(await inSight(page, "#onward"));
    await pressAll(page, "#onward", "#confirm");
    if (await page.locator(".call").count()) calls.push(await page.innerText(".call"));
  }
  assert.match(calls.join(), /Newly in sight: Spindler/);
  assert.match(calls.join(), /The march has ended for 1st Para\./);
  assert.equal((await promptAt(seats)).label, "D1 Allies, night");
  assert.ok(orders.length <= 4, String(orders));
  assert.equal(await page.locator("#onward").count(), 0);

  // The night's likely order leaves the unit on the table.
  await pressAll(page, '.ready[data-piece="1st"]');
  assert.equal(await page.innerText("#confirm"), "Confirm form");
  await pressAll(page, ".verbs [data-verb=reserve]");
  assert.equal(await page.innerText("#confirm.risky"), "Reserve anyway");
});

await onPage("a finger gets large counters, and can zoom", arnhem, PHONE, async (page, seats) => {
  const width = async () => (await page.locator('[data-piece="2nd"]').first().boundingBox()).width;
  await from(page, seats, "done; seize; done");
  const before = await width();
  assert.ok(before >= 16, `${before} pixels`);
  await pressAll(page, "[aria-label='Zoom out']");
  assert.ok((await width()) < before);
});

await onPage("the map stays on what is to be shelled", arnhem, PHONE, async (page, seats) => {
  await from(page, seats, "activate 1st-brigade; done; seize; done");
  await from(page, seats, "move 2nd oosterbeek; move 3rd oosterbeek; done");
  await pressAll(page, "#onward", "#confirm");
  const { moves } = await promptAt(seats);
  const { target } = moves.find(({ verb }) => verb === "shell");
  const onMap = async () => {
    const { x, y } = await page.locator(`[data-piece="${target}"]`).first().boundingBox();
    const map = await page.locator("#map").boundingBox();
    return x > map.x && x < map.x + map.width && y > map.y && y < map.y + map.height;
  };
  await pressAll(page, "[data-verb=shell]");
  assert.ok(await onMap());
  await pressAll(page, "#back", `.aimed[data-piece="${target}"]`);
  assert.equal(await page.innerText("#confirm"), "Confirm shell");
  assert.ok(await onMap());
});

await onPage("a small panel asks once, and shows its list", arnhem, PHONE, async (page, seats) => {
  await from(page, seats, "activate 1st-brigade; done; seize");
  assert.equal((await page.innerText("#orders")).match(/which battlegroups/g).length, 1);
  assert.ok(await inSight(page, "[data-verb=shell]"));
  await from(page, seats, "done");
  await pressAll(page, "#orders summary");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.ok(await inSight(page, "details .row:last-child > :last-child"));
});

await browser.close();
