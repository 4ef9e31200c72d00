// The home page of `salient serve`, from a new game to its replay.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { DESKTOP, PHONE, launch, send, stateAt } from "./harness.js";

const MARKUP = '<img src="x" onerror="document.title=1">';

const browser = await launch();

async function serveHome(folder) {
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_STATE_HOME: folder };
  const child = spawn(process.env.SALIENT, ["serve"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  const [printed] = await Promise.race([once(child.stdout, "data"), exit]);
  return {
    address: /http:\S+/.exec(printed)[0],
    async stop() {
      child.kill();
      assert.deepEqual(await exit, [0, null]);
    },
  };
}

const atHome = (name, device, body) =>
  test(name, async () => {
    const folder = mkdtempSync(`${tmpdir()}/salient-`);
    const page = await browser.newPage({ reducedMotion: "reduce", ...device });
    const faults = [];
    let home = await serveHome(folder);
    async function restart(between) {
      await home.stop();
      await between();
      home = await serveHome(folder);
    }
    try {
      page.on("pageerror", (error) => faults.push(error.stack));
      page.setDefaultTimeout(120_000);
      await page.goto(home.address);
      await body(page, { folder, address: home.address, restart });
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
      await home.stop();
      rmSync(folder, { recursive: true });
    }
  });

async function download(page, selector, path) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  await file.saveAs(path);
  return readFileSync(path, "utf8");
}

await atHome(
  "a game is set up, outlasts the server, and is taken away",
  DESKTOP,
  async (page, home) => {
    await page.click(".system[name=verdun]");
    for (const value of ["five-days", "search", "hard", "mine"])
      await page.check(`[value=${value}]`);
    await page.click("summary");
    await page.selectOption("[name='option decimation']", "no");
    await page.dblclick("[name=start]");
    await page.waitForSelector("#orders h2");

    const seat = page.url();
    await send(seat, "note before the restart");
    await home.restart(() => page.waitForSelector("#orders :text('closed'), body.adrift"));
    await page.waitForSelector("#log :text('Resumed')");
    assert.match(await page.innerText("#log"), /before the restart/);

    await send(seat, "resign");
    await send(seat, "yes");
    const game = JSON.parse(
      await download(page, "#ending [href=transcript]", `${home.folder}/game`),
    );
    assert.deepEqual(
      [game.scenario, game.players.french, game.level, game.dice, game.options.decimation],
      ["five-days", "search", "hard", "mine", "no"],
    );
    assert.match(await download(page, "#ending [href=report]", `${home.folder}/report`), /restart/);

    await page.click("#ending :text('All games')");
    await page.waitForSelector("#saves li");
    assert.equal(await page.locator("#saves li").count(), 1);
    assert.match(await page.innerText("#saves small"), /^Finished: French won · /);
    await page.click("#saves [name=replay]");
    await page.waitForSelector("#timeline input");
  },
);

await atHome(
  "a phone starts two players' game, and opens a transcript",
  PHONE,
  async (page, home) => {
    await page.tap(".system[name=flanders]");
    await page.check("[value=both]");
    assert.equal(await page.locator("[name=opponent]").count(), 0);
    await page.tap("[name=start]");
    const seats = {};
    for (const seat of ["allies", "central", "referee"]) {
      seats[seat] = await page.inputValue(`[data-seat=${seat}] input`);
      assert.equal((await stateAt(seats[seat])).seat, seat);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    await page.tap("#sheet [aria-label=Close]");

    await send(seats.referee, "auto turn");
    const copy = await (await fetch(`${seats.referee}transcript`)).json();
    const path = `${home.folder}/sent`;
    writeFileSync(path, "{");
    await page.setInputFiles("#file", path);
    await page.waitForSelector("#trouble:has-text('sent:')");
    writeFileSync(path, JSON.stringify({ ...copy, title: MARKUP }));
    await page.setInputFiles("#file", path);
    await page.waitForSelector("#timeline input");

    // A jump draws the one entry that it lands on, whatever was shown before.
    const arrowsAfter = async (...lines) => {
      let state;
      for (const line of lines) state = await send(page.url(), line);
      await page.waitForSelector(`#label:text-is("${state.reply.prompt.label}")`, {
        state: "attached",
      });
      return page.$$eval(".trace", (all) => all.map((each) => each.outerHTML));
    };
    const jumped = await arrowsAfter("last");
    assert.deepEqual(await arrowsAfter("goto 1"), []);
    assert.match(await page.innerText("#log > :last-child"), /nothing was seen/);
    await arrowsAfter(`goto ${copy.entries.length - 2}`);
    assert.deepEqual(await arrowsAfter("last"), jumped);

    await page.goto(home.address);
    await page.waitForSelector("#saves li");
    assert.ok((await page.innerText("#saves")).includes(MARKUP));
    assert.equal(await page.locator("img").count(), 0);
  },
);

await atHome("a newcomer is offered the lesson, and a bot starts", DESKTOP, async (page) => {
  await page.click("[name=lesson]");
  await page.waitForSelector("#orders h2");
  assert.match(await page.title(), /lesson/);
  await page.goBack();
  await page.waitForSelector("#saves li");
  await page.click(".system[name=bots]");
  await page.check("[value=river-lords]");
  await page.click("[name=start]");
  await page.waitForSelector("#title:has-text('River Lords')");
});

await browser.close();
