// Starts a game with the web frontend, and opens its pages in Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { settled, watchOrders } from "./player.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 820, height: 1100 }, hasTouch: true, isMobile: true };

// Without a graphics card, plain software drawing is much cheaper than an emulated one.
export const launch = () =>
  chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });

/** Gives each seat's address, by the name that it was printed with. */
export async function serve(...args) {
  const child = spawn(process.env.SALIENT, [...args, "--frontend", "web"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  let printed = "";
  await new Promise((resolve, reject) => {
    exit.then(() => reject(new Error(`salient ended: ${printed}`)));
    child.stdout.on("data", (text) => /http:\S+\/\n$/.test((printed += text)) && resolve());
  });
  const lines = [...printed.matchAll(/(\S+) +(http:\S+)/g)];
  return {
    seats: Object.fromEntries(lines.map(([, seat, address]) => [seat, address])),
    async stop() {
      child.kill();
      assert.deepEqual(await exit, [0, null]);
    },
  };
}

/** A page whose script errors, refused content and requests to elsewhere are kept in `faults`. */
export async function open(browser, address, device = DESKTOP) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...device });
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.stack));
  page.on("console", (line) => line.type() === "error" && page.faults.push(line.text()));
  page.on("request", (sent) => sent.url().startsWith(address) || page.faults.push(sent.url()));
  page.setDefaultTimeout(120_000);
  await page.goto(address);
  if (!address.startsWith("http")) return page;
  await page.waitForSelector("#orders h2");
  await settled(page);
  return page;
}

/** Makes tests that run on the first page of a new game, and must raise no error in the browser. */
export const pageTests = (browser) => (name, args, device, body) =>
  test(name, async () => {
    const game = await serve(...args.split(" "));
    let page;
    try {
      page = await open(browser, game.seats.you, device);
      await body(page, game.seats);
      assert.deepEqual(page.faults, []);
    } finally {
      await page?.close();
      await game.stop();
    }
  });

/** Sends a line as a script would, and gives the state that comes back. */
export async function send(address, line) {
  const body = JSON.stringify({ line });
  return (await fetch(`${address}line`, { method: "POST", body })).json();
}

export const stateAt = async (address) => (await fetch(`${address}state?serial=-1`)).json();

/** Brings the game to the step that a test is about, and then watches what the page sends. */
export async function from(page, seats, line) {
  const { answer, reply } = await send(seats.you, line);
  assert.equal(answer.error, undefined);
  await page.waitForFunction(
    (label) => document.querySelector("#label").textContent === label,
    reply.prompt.label,
  );
  await settled(page);
  return watchOrders(page);
}
