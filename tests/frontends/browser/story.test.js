// What the page shows of the past: the log, the playback, the arrows, the dice and the charts.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, launch, pageTests, send, stateAt } from "./harness.js";
import { press } from "./player.js";

const browser = await launch();
const onPage = pageTests(browser);

/** Sends lines from elsewhere, and waits for the page to show the last of their dispatches. */
async function follow(page, address, ...lines) {
  let state;
  for (const line of lines) state = await send(address, line);
  assert.ok(state.answer.ok, state.answer.error?.message);
  await page.waitForFunction(
    (count) => document.querySelectorAll("#log > :not(.unseen, .brief)").length === count,
    state.log.length,
  );
  return state;
}

const newestIsInSight = (page) =>
  page.evaluate(() => {
    const line = [...document.querySelectorAll("#log > *")].findLast((each) => each.clientHeight);
    const { left, top } = line.getBoundingClientRect();
    return line.contains(document.elementFromPoint(left + 20, top + 8));
  });

/** Points at a place on the plane, and gives the caption. */
async function captionAt(page, [x, y]) {
  const point = await page.evaluate(
    (at) =>
      new DOMPoint(...at).matrixTransform(document.querySelector(".board").getScreenCTM()).toJSON(),
    [x, -y],
  );
  await page.mouse.move(0, 0);
  await page.mouse.move(point.x, point.y);
  return page.innerText("#caption");
}

const basesOf = ({ pieces }, id) => pieces.filter((piece) => piece.id === id);

const verdun = "play verdun five-days --seed 1";
const moving = { ...DESKTOP, reducedMotion: "no-preference" };
await onPage("a turn is played out, and leaves its arrows", verdun, moving, async (page, seats) => {
  const arrows = () => page.locator(".trace.move.light").count();
  const { reply } = await follow(page, seats.you, "auto turn");
  await page.waitForSelector("#playback [name=skip]");
  const [played, newest] = await page.evaluate(() => [
    document.querySelector("#playback p").textContent,
    [...document.querySelectorAll("#log .words")].findLast((each) => each.checkVisibility())
      .textContent,
  ]);
  assert.ok(played.includes(newest), `the log has run ahead, to: ${newest}`);
  await press(page, "#playback [name=skip]");
  assert.ok(await page.isHidden("#playback"));
  assert.ok(await page.isVisible("#log > :last-child"));
  const left = await arrows();
  assert.ok(left > 0);
  for (const { piece, area } of await page.$$eval(".piece", (all) =>
    all.map((each) => ({ ...each.dataset })),
  )) {
    assert.equal(basesOf(reply.view, piece)[0].area, area);
  }

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await page.waitForSelector(".trace");
  assert.equal(await arrows(), left);
  await follow(
    page,
    seats.you,
    reply.prompt.choices.find((line) => line.startsWith("move")),
  );
  assert.equal(await arrows(), 0);
});

await onPage("each turn opens with one briefing", verdun, DESKTOP, async (page, seats) => {
  const { reply } = await follow(page, seats.you, "auto turn");
  const { text } = reply.prompt.brief.paragraphs.find(({ topic }) => topic === "enemy");
  assert.equal(await page.locator("#log .brief").count(), 1);
  assert.equal(await page.innerText("#log > .brief:last-child [data-topic=enemy] + dd"), text);
  assert.ok(await newestIsInSight(page));

  const order = reply.prompt.choices.find((line) => line.startsWith("move"));
  const { answer } = await follow(page, seats.you, order);
  await page.reload();
  assert.equal(await page.innerText("#log > .brief + p .words"), answer.events[0].text);
});

await onPage("a spent move ends itself", "play dba --seed 1", DESKTOP, async (page, seats) => {
  const first = ({ reply }) => reply.prompt.choices.find((line) => line !== "done");
  let state = await stateAt(seats.you);
  let last;
  while (!state.reply.prompt.formality) state = await send(seats.you, (last = first(state)));
  await send(seats.you, "undo");
  await page.reload();
  await page.waitForSelector("#orders h2");
  await page.fill("#line", last);
  await page.keyboard.press("Enter");
  await page.waitForFunction(
    (label) => document.querySelector("#label").textContent !== label,
    state.reply.prompt.label,
  );
});

await onPage("dice, charts and shaken units are shown", verdun, DESKTOP, async (page, seats) => {
  const { log, reply } = await follow(page, seats.you, "auto turn");
  const event = log.findLast(({ cells, rolls }) => cells && rolls);
  const line = page.locator("#log p:has(.cell):has(.fallen)").last();
  const faces = event.rolls.flatMap((roll) => roll.faces).map(String);
  assert.deepEqual((await line.locator(".fallen").allTextContents()).sort(), faces.sort());
  const hits = log.filter(({ kind }) => kind === "demoralized");
  assert.ok(hits.some(({ rolls }) => rolls?.length > 1));
  assert.deepEqual(
    await page.$$eval("[data-kind=demoralized] > .rolls > [title]", (all) =>
      all.flatMap(({ title, parentElement: dice }) =>
        dice.previousElementSibling.textContent.startsWith(`${title.split(", ")[1]} `) ? [] : title,
      ),
    ),
    [],
    "the die beside a unit's dispatch is its own",
  );
  const below = await page.locator("#log .words ~ .other-rolls").count();
  assert.ok(below <= log.filter(({ later }) => later).length, "dice stand where they were rolled");
  assert.equal(await page.locator("#log .why").count(), log.filter(({ why }) => why).length);

  const [{ chart, row, column }] = event.cells;
  const charts = await (await fetch(`${seats.you}charts`)).json();
  await line.locator(".cell").click();
  const cell = page.locator(`#paper [data-chart=${chart}] .used`).first();
  assert.equal(await cell.innerText(), charts.find(({ id }) => id === chart).cells[row][column]);
  await page.keyboard.press("Escape");

  const whys = log.filter(({ why }) => why);
  const rest = ({ entry, id }) =>
    log.find((each) => each.entry === entry && each.id > id && each.rolls);
  const long = whys.findLastIndex(rest);
  await page.locator("#log .why").nth(long).click();
  const quoted = await page.innerText("#paper[open] blockquote");
  assert.ok(quoted.includes(rest(whys[long]).text), "a why quotes all that it explains");
  await page.keyboard.press("Escape");

  const { pieces } = reply.view;
  const under = pieces.find(
    (piece, i) =>
      !piece.shaken &&
      pieces.findIndex(({ area }) => area === piece.area) < i &&
      !pieces.some((other) => other.area === piece.area && other.shaken),
  );
  const stack = page.locator(`g:has(> .piece[data-area=${under.area}]) > .buried`);
  assert.equal(await stack.count(), 0);
  await follow(page, seats.you, `set ${under.id}.demoralized yes`);
  assert.equal(await stack.count(), 1);
});

for (const [where, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const name = `the newest dispatch is in sight and an undone one is marked, on a ${where}`;
  await onPage(name, "play dba --seed 1", device, async (page, seats) => {
    await follow(page, seats.you, "auto turn");
    assert.ok(await newestIsInSight(page));
    const { reply } = await follow(page, seats.you, "auto turn");
    assert.ok(await newestIsInSight(page));
    const order = reply.prompt.choices.find((line) => line.startsWith("move"));
    const { answer } = await follow(page, seats.you, order);
    await follow(page, seats.you, "undo");
    assert.deepEqual(
      await page.locator("#log .undone .words").allTextContents(),
      answer.events.map(({ text }) => text),
    );
    assert.ok(await newestIsInSight(page));
  });
}

const flanders = "play flanders --seed 1";
await onPage(
  "every move has an arrow, and every barrage a caption",
  flanders,
  DESKTOP,
  async (page, seats) => {
    const before = (await follow(page, seats.you, "auto turn")).reply.view;
    const { view } = (await follow(page, seats.you, "auto turn")).reply;
    const moved = [...new Set(view.pieces.map(({ id }) => id))].filter((id) => {
      const [was, is] = [before, view].map((each) =>
        basesOf(each, id).map(({ centre }) => `${centre}`),
      );
      return was.length > 0 && !is.includes(was[0]) && was.length === is.length;
    });
    assert.ok(moved.length > 1);
    assert.ok((await page.locator(".trace.move").count()) >= moved.length);

    const { points, note } = view.areas.find(({ style }) => style === "barrage");
    const middle = [0, 1].map((axis) => (points[0][axis] + points[2][axis]) / 2);
    assert.ok((await captionAt(page, middle)).includes(note));
    const colours = await page.evaluate(() => {
      const ground = document.querySelector(".light > .ground.barrage");
      const ours = getComputedStyle(ground).fill;
      ground.parentElement.classList.replace("light", "dark");
      return [ours, getComputedStyle(ground).fill];
    });
    assert.notEqual(...colours);
  },
);

const battles = "play battles ridge --seed 1";
await onPage(
  "a caption is of the stand under the pointer",
  battles,
  DESKTOP,
  async (page, seats) => {
    const { view } = (await follow(page, seats.you, "auto turn")).reply;
    const unit = view.pieces.find(({ id }) => basesOf(view, id).length > 2);
    for (const { centre, note } of basesOf(view, unit.id)) {
      assert.ok((await captionAt(page, centre)).includes(note), note);
    }
  },
);

const slow = "play verdun --side french --seed 1 --ai search:100000";
await onPage("a long first thought can be stopped", slow, PHONE, async (page, seats) => {
  assert.ok((await page.locator(".board .piece").count()) > 0);
  await press(page, "#notice [name=stop]");
  await page.waitForSelector("#notice", { state: "hidden" });
  assert.deepEqual((await stateAt(seats.you)).reply.prompt.choices, ["continue"]);
});

await browser.close();
