// The odds of an attack, which must be whole and in sight before it is given.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, launch, pageTests, send } from "./harness.js";
import { pressAll, settled, watchOrders } from "./player.js";

const browser = await launch();
const onPage = pageTests(browser);

async function from(page, seats, line) {
  const { reply } = await send(seats.you, line);
  await page.waitForFunction(
    (label) => document.querySelector("#label").textContent === label,
    reply.prompt.label,
  );
  await settled(page);
}

/** The rows of the chart that are cut off, or covered. */
const hiddenRows = (page) =>
  page.locator(".odds .chance:visible").evaluateAll((rows) =>
    rows
      .filter((row) => {
        const { left, top, bottom } = row.getBoundingClientRect();
        return [top + 1, bottom - 1].some(
          (y) => !row.contains(document.elementFromPoint(left + 8, y)),
        );
      })
      .map((row) => row.textContent),
  );

for (const [size, device] of Object.entries({ desk: DESKTOP, phone: PHONE })) {
  await onPage(
    `a barrage's odds are whole on a ${size}`,
    "play flanders --seed 1",
    device,
    async (page) => {
      await pressAll(page, ".piece[data-piece=heavy]", ".piece[data-piece='84th']");
      assert.match(await page.innerText(".odds"), /84th Regiment is hit, and is pinned/);
      assert.deepEqual(await hiddenRows(page), []);
    },
  );
}

for (const [system, lines, pressed] of [
  ["verdun --seed 2", "done; done", ".target[data-target=b3], .piece[data-area=b3]"],
  [
    "despair cambrai --seed 1",
    "done; mass cambrai; done",
    ".target[data-target=cambrai], .piece[data-area=cambrai]",
  ],
]) {
  await onPage(
    `an assault's odds are whole on a phone: ${system}`,
    `play ${system}`,
    PHONE,
    async (page, seats) => {
      await from(page, seats, lines);
      await pressAll(page, pressed);
      assert.match(await page.innerText(".gist"), /% to clear/);
      assert.deepEqual(await hiddenRows(page), []);
    },
  );
}

await onPage(
  "a target is attacked from the list",
  "play verdun --seed 2",
  PHONE,
  async (page, seats) => {
    await from(page, seats, "done");
    await pressAll(page, "#more summary", "button[name=targets]");
    const line = await page.locator(".attacks button").first().getAttribute("data-line");
    const orders = watchOrders(page);
    await pressAll(page, ".attacks button");
    assert.deepEqual(orders, [line]);
  },
);

await browser.close();
