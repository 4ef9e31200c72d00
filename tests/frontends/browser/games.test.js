// A whole game of each system, played to its result with real pointer events and no typing. The
// scenarios are cut short unless SALIENT_FULL_LENGTH is set, as it is by `make soak`.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { DESKTOP, PHONE, launch, pageTests, stateAt } from "./harness.js";
import { playGame, watchOrders } from "./player.js";

const FULL_LENGTH = !!process.env.SALIENT_FULL_LENGTH;
const GAMES = [
  { system: "despair", scenario: FULL_LENGTH ? "final-push" : "cambrai", device: PHONE },
  { system: "verdun", scenario: "five-days", device: DESKTOP, length: "last-turn" },
  { system: "flanders", scenario: "cambrai", device: PHONE, length: "turns" },
  { system: "dba", scenario: "trench-assault", device: DESKTOP, length: "turns" },
  { system: "battles", scenario: "ridge", device: DESKTOP },
];

const folder = mkdtempSync(`${tmpdir()}/salient-`);
const browser = await launch();
const onPage = pageTests(browser);

/** A copy of the scenario in which the attribute that gives its length is 1. */
function shortened({ system, scenario, length }) {
  const whole = readFileSync(
    `${process.env.SALIENT_SRCDIR}/tables/${system}/${scenario}.xml`,
    "utf8",
  );
  const short = whole.replace(new RegExp(`(<scenario [^>]*\\s${length}=)"\\d+"`), '$1"1"');
  assert.notEqual(short, whole);
  writeFileSync(`${folder}/${system}.xml`, short.replace(/ arrives="\d+"/g, ' arrives="1"'));
  return `${folder}/${system}.xml`;
}

for (const game of GAMES) {
  const { system, device } = game;
  const scenario = game.length && !FULL_LENGTH ? shortened(game) : game.scenario;
  const name = `${system} is played to its result by pointing, ${device.viewport.width} wide`;
  await onPage(name, `play ${system} ${scenario} --seed 1`, device, async (page, seats) => {
    const orders = watchOrders(page);
    const onMap = await playGame(page, FULL_LENGTH ? Infinity : 4);
    assert.notEqual((await stateAt(seats.you)).reply.view.outcome, null);
    assert.ok(onMap >= 2, `too few orders came from the map: ${orders}`);
    assert.ok(!orders.includes("auto") && !orders.includes("resign"));
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, device.viewport.width);
  });
}

await browser.close();
rmSync(folder, { recursive: true });
