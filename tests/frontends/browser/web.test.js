// The web page and the report, in a real browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { DESKTOP, launch, open, pageTests, send, stateAt } from "./harness.js";
import { press, settled, watchOrders } from "./player.js";

const MARKUP = '</script><img src="x" onerror="document.title=1">';
const MOST_DECISIONS = 400;

const salient = (...args) => execFileSync(process.env.SALIENT, args, { encoding: "utf8" });
const folder = mkdtempSync(`${tmpdir()}/salient-`);
const journal = `${folder}/game.jsonl`;
const browser = await launch();

const onPage = pageTests(browser);

async function type(page, line) {
  await page.fill("#line", line);
  await page.keyboard.press("Enter");
  await settled(page);
}

const whole = `play despair --seed 2 --save ${journal}`;
await onPage("a game of despair is played to its result", whole, DESKTOP, async (page) => {
  await type(page, `note ${MARKUP}`);
  assert.ok((await page.innerText("#log")).includes(MARKUP));
  for (let step = 0; !/Victory|A draw/.test(await page.innerText("#orders h2")); step++) {
    assert.ok(step < MOST_DECISIONS && (await press(page, "#tools [name=auto]")));
  }
  assert.equal(await page.locator("#log [data-kind=result]").count(), 1);
  assert.equal(await page.locator("img").count(), 0);
  await page.locator("#log .why").last().click();
  await page.waitForSelector("#paper [data-kind=why]");
});

await onPage(
  "a replay's timeline is dragged",
  `replay ${journal}`,
  DESKTOP,
  async (page, seats) => {
    const box = await page.locator("#timeline input").boundingBox();
    const [clock, y] = [await page.innerText("#clock"), box.y + box.height / 2];
    await page.mouse.move(box.x + 5, y);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width + 20, y, { steps: 5 });
    await page.mouse.up();
    await page.waitForSelector("#log [data-kind=result]");
    assert.notEqual(await page.innerText("#clock"), clock);
    assert.ok(await page.isDisabled("#timeline [title=next]"));
    await press(page, "#timeline [title=next]");
    assert.equal(await page.innerText("#trouble"), "");
    await press(page, "#timeline [title=back]");
    const { entry, last } = (await stateAt(seats.you)).reply.replay;
    assert.ok(entry < last && entry > last / 2);
  },
);

await test("a report draws a map for each turn, and fetches nothing", async () => {
  salient("report", journal, "-o", `${folder}/report.html`);
  const page = await open(browser, `file://${folder}/report.html`);
  const chapters = await page.locator(".chapter").count();
  assert.ok(chapters >= 2);
  assert.equal(await page.locator(".chapter .board:has(.piece)").count(), chapters);
  assert.ok((await page.innerText("body")).includes(MARKUP));
  assert.deepEqual(page.faults, []);
  await page.close();
});

const table = "play dba --seed 1 --dice mine";
await onPage(
  "the keyboard alone zooms, completes, rolls and orders",
  table,
  DESKTOP,
  async (page) => {
    const orders = watchOrders(page);
    const tabTo = async (selector) => {
      for (let i = 0; !(await page.locator(`${selector}:focus`).count()); i++) {
        assert.ok(i < 60, `Tab never reaches ${selector}`);
        await page.keyboard.press("Tab");
      }
    };
    const enter = async (selector) => {
      await tabTo(selector);
      await page.keyboard.press("Enter");
      await settled(page);
    };
    const box = await page.getAttribute(".board", "viewBox");
    await tabTo("#map");
    await page.keyboard.press("+");
    assert.notEqual(await page.getAttribute(".board", "viewBox"), box);

    await page.keyboard.type("/statu");
    await page.keyboard.press("Tab");
    await page.waitForFunction(() => document.querySelector("#line").value === "status ");
    await page.keyboard.press("Enter");
    await page.waitForSelector("#answer [data-kind=status]");
    await page.keyboard.press("Escape");

    while (!(await page.locator("[data-select]").count())) {
      await enter((await page.locator("#confirm:enabled").count()) ? "#confirm" : "#orders button");
    }
    await enter("#orders summary");
    await enter("[data-select=a]");
    await enter(".fold[data-key=to]");
    await enter("[data-value=farm]");
    await enter("#confirm");
    assert.equal(orders.at(-1), "move a to farm");
    assert.equal(await page.innerText("#trouble"), "");
  },
);

const shared = "play flanders --side both --seed 1";
await onPage(
  "no response to one side holds the other's secrets",
  shared,
  DESKTOP,
  async (_, seats) => {
    const page = await open(browser, seats.central);
    const heard = [];
    page.on("response", (response) => heard.push(response.text()));

    // A seat's state may lag behind the other's order, but the reply to its own line cannot.
    const promptAt = async (seat) => (await send(seat, "look")).reply.prompt;
    for (let step = 0; step < 9; step++) {
      const prompt = await promptAt(seats.allies);
      const seat = prompt.kind === "wait" ? seats.central : seats.allies;
      const { choices } = await promptAt(seat);
      assert.ok(
        (await send(seat, (step % 3 < 2 && choices.find((line) => line.includes(" "))) || "auto"))
          .answer.ok,
      );
    }
    const prompt = await promptAt(seats.central);
    await page.waitForFunction(
      (label) => document.querySelector("#label").textContent === label,
      prompt.label,
    );
    for (const line of ["history", "why", "orders", "roster", "look", "secrets"])
      await type(page, line);

    const secrets = (await stateAt(seats.allies)).log.filter((e) => e.secret && e.kind !== "auto");
    const told = await Promise.all(heard);
    await page.close();
    assert.notEqual(secrets.length, 0);
    assert.match(told.join(), /84th/);
    for (const { text } of secrets) assert.ok(!told.join().includes(text), text);
  },
);

await browser.close();
rmSync(folder, { recursive: true });
