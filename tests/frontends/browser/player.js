// A player who knows no rules and never types: he clicks on what the page marks.

import assert from "node:assert/strict";

export const settled = (page) => page.waitForFunction(() => !("busy" in document.body.dataset));

/** A point at which the pointer would really land on something that matches, or null. */
const pointOn = (page, selector) =>
  page.evaluate((wanted) => {
    for (const element of document.querySelectorAll(wanted)) {
      const { left, top, width, height } = element.getBoundingClientRect();
      for (const down of [0.5, 0.12, 0.88]) {
        const point = [left + width / 2, top + height * down];
        if (document.elementFromPoint(...point)?.closest(wanted)) return point;
      }
    }
    return null;
  }, selector);

/** Clicks, or on a phone taps. False if nothing that matches is within reach. */
export async function press(page, selector) {
  if (!selector.startsWith(".board")) {
    await page.evaluate((wanted) => {
      document.querySelector(wanted)?.scrollIntoView({ block: "nearest" });
    }, selector);
  }
  const point = await pointOn(page, selector);
  if (!point) return false;
  await (page.viewportSize().width < 500
    ? page.touchscreen.tap(...point)
    : page.mouse.click(...point));
  await settled(page);
  return true;
}

/** The lines that the page sends, but for its own look-ups. */
export function watchOrders(page) {
  const orders = [];
  page.on("request", (request) => {
    const line = request.url().endsWith("/line") && request.postDataJSON().line;
    if (line && !/^(odds|choices) /.test(line)) orders.push(line);
  });
  return orders;
}

/** Gives one order on the map: a piece, if one is needed, and then a target. */
export async function orderOnMap(page) {
  const targets = ".board .target, .board .aimed";
  if (!(await pointOn(page, targets))) await press(page, ".board .ready");
  const given = await press(page, targets);
  await press(page, "#confirm");
  return given;
}

/** Gets past the present decision by a button. */
export async function moveOn(page) {
  const pressed =
    (await press(page, "#orders .primary")) ||
    (await press(page, "#orders > .row > [data-line]")) ||
    (await press(page, "#orders > .row > [data-select], #orders [open] button")) ||
    (await press(page, "#orders summary"));
  assert.ok(pressed, await page.innerText("#orders"));
}
