// A player who knows no rules and never types: he clicks on what the page marks.

import assert from "node:assert/strict";

const DOUBLE_TAP = { milliseconds: 480, pixels: 34 };
const ORDERS_A_STEP = 2;
const MOST_DECISIONS = 3000;

/** Waits until nothing is being asked of the game, and what it last said is drawn. */
export const settled = (page) =>
  page.evaluate(async () => {
    const pause = () => new Promise((resume) => setTimeout(resume, 4));
    for (let quiet = 0; quiet < 2; await pause()) {
      quiet = "busy" in document.body.dataset ? 0 : quiet + 1;
    }
  });

/** The points at which the pointer would really land on the nth thing within reach that matches. */
const pointsOn = (page, selector, nth) =>
  page.evaluate(
    ([wanted, skipped]) => {
      const all = [...document.querySelectorAll(wanted)].filter((each) => each.checkVisibility());
      for (const i of all.keys()) {
        const element = all[(i + skipped) % all.length];
        if (!element.closest(".board")) element.scrollIntoView({ block: "nearest" });
        const { left, top, width, height } = element.getBoundingClientRect();
        const points = [
          [0.5, 0.5],
          [0.12, 0.5],
          [0.88, 0.5],
          [0.5, 0.12],
          [0.5, 0.88],
        ]
          .map(([across, down]) => [left + width * across, top + height * down])
          .filter((point) => element.contains(document.elementFromPoint(...point)));
        if (points.length > 0) return points;
      }
      return [];
    },
    [selector, nth],
  );

/** Clicks, or on a phone taps, at once. */
export function strike(page, point) {
  page.last = { point, time: Date.now() };
  return page.viewportSize().width < 900
    ? page.touchscreen.tap(...point)
    : page.mouse.click(...point);
}

/** As a careful hand would, which is never taken for a double tap. */
export async function pressAt(page, ...points) {
  const { point: [x, y] = [-99, -99], time = 0 } = page.last ?? {};
  const apart = points.find((point) => Math.hypot(point[0] - x, point[1] - y) > DOUBLE_TAP.pixels);
  if (!apart) await page.waitForTimeout(Math.max(0, time + DOUBLE_TAP.milliseconds - Date.now()));
  await strike(page, apart ?? points[0]);
  page.last.time = Date.now();
  await settled(page);
}

export const pointOn = async (page, selector) => (await pointsOn(page, selector, 0))[0];

/** False if nothing that matches is within reach. */
export async function press(page, selector, nth = 0) {
  const points = await pointsOn(page, selector, nth);
  if (points.length > 0) await pressAt(page, ...points);
  return points.length > 0;
}

/** Presses each in turn, and fails if one is not there. */
export async function pressAll(page, ...selectors) {
  for (const selector of selectors) {
    assert.ok(await press(page, selector), `no ${selector} in: ${await page.innerText("#orders")}`);
  }
}

/** Clicks a point of the table, given in inches. */
export async function pressTable(page, x, y) {
  const point = await page.evaluate(
    (at) => {
      const { x: across, y: down } = new DOMPoint(...at).matrixTransform(
        document.querySelector("#map .board").getScreenCTM(),
      );
      return [across, down];
    },
    [x * 100, y * -100],
  );
  await pressAt(page, point);
}

/** The lines that the page sends, but for its own look-ups. */
export function watchOrders(page) {
  const orders = [];
  page.on("request", (request) => {
    const line = request.url().endsWith("/line") ? request.postDataJSON().line : undefined;
    if (line !== undefined && !line.startsWith("preview:")) orders.push(line);
  });
  return orders;
}

/** Whether all of it is on the screen, with nothing in front. */
export const inSight = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      element.contains(document.elementFromPoint(left + 8, y)),
    );
  });

const has = async (page, selector) => (await page.locator(selector).count()) > 0;
const confirm = (page) => press(page, "#confirm:enabled");

/** Gives one order on the map: a piece, if one is needed, and then a target. */
export async function orderOnMap(page, nth) {
  const picked = (await has(page, ".board .chosen")) || (await press(page, ".board .ready", nth));
  const aimed =
    (await press(page, ".board .aimed", nth)) || (await press(page, ".board .target", nth));
  return (picked || aimed) && confirm(page);
}

/** Gives one order from the panel: a verb, and a value for each field that needs one. */
async function orderByForm(page, nth) {
  if (!(await has(page, ".field"))) {
    await press(page, "#orders summary");
    const opened =
      (await press(page, ".offers :not(.quiet)", nth)) || (await press(page, "[data-select]", nth));
    if (opened && !(await has(page, "#back:enabled"))) return true;
  }
  for (let tried = 0; tried < 6 && !(await has(page, "#confirm:enabled")); tried++) {
    const unset = ".field:not(:has([aria-pressed=true]))";
    (await press(page, `${unset}[data-required] .chip`, nth)) ||
      (await press(page, ".field[data-required] .unset + button")) ||
      (await press(page, `${unset} .chip`, nth)) ||
      (await press(page, `${unset} .fold[aria-expanded=false]`));
  }
  return confirm(page);
}

/**
 * Plays to the result, with a few orders at each step until enough have come from the map, and
 * after that only those that he must. Returns how many came from the map.
 */
export async function playGame(page, enough) {
  let [step, given, onMap] = ["", 0, 0];
  for (let decision = 0; !(await has(page, "#ending")); decision++) {
    assert.ok(decision < MOST_DECISIONS, `the game never ends: ${await page.innerText("#orders")}`);
    const label = await page.textContent("#label");
    [step, given] = [label, label === step ? given + 1 : 0];

    if (await press(page, "#orders > .row > [data-line]", decision)) continue;
    if ((given < ORDERS_A_STEP && onMap < enough) || !(await has(page, "#done:enabled"))) {
      const mapped = await orderOnMap(page, decision);
      onMap += mapped;
      if (!mapped) await press(page, "#back:enabled");
      if (!mapped && !(await orderByForm(page, decision))) await press(page, "#back:enabled");
      if (await has(page, "#confirm.risky")) await confirm(page);
    } else if ((await press(page, "#done")) && (await has(page, "#confirm.risky"))) {
      await confirm(page);
    }
    assert.equal(await page.innerText("#trouble"), "", `at ${label}`);
  }
  return onMap;
}
