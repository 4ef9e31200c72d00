// Orders built by pointing, what is shown before they are given, and slips of the hand.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, TABLET, from, launch, open, pageTests, stateAt } from "./harness.js";
import {
  inSight,
  pointOn,
  press,
  pressAll,
  pressTable,
  settled,
  strike,
  watchOrders,
} from "./player.js";

const browser = await launch();
const onPage = pageTests(browser);

const key = (name) => `[data-key="${name}"]`;
const hex = (id) => `.target[data-target=${id}], .piece[data-area=${id}]`;
const count = (page, selector) => page.locator(selector).count();

const lesson = "play despair cambrai --seed 1";

await onPage("a hint reads as advice, and one click follows it", lesson, DESKTOP, async (page) => {
  const orders = watchOrders(page);
  await press(page, key("hint"));
  const first = page.locator('[data-kind="hint"] li').first();
  assert.match(await first.locator(".plan").textContent(), /^Scout Lens/);
  const [hint, map] = await Promise.all(
    ["#answer", "#map"].map((id) => page.locator(id).boundingBox()),
  );
  assert.ok(hint.x >= map.x + map.width - 1, "the map can be read with it");
  await first.locator("button").click();
  await page.waitForFunction(() => document.querySelector("#label").textContent.endsWith("move"));
  assert.equal(orders.at(-1), "accept 1");
});

await onPage(
  "on a phone the lesson is in sight, and is won as it says",
  lesson,
  PHONE,
  async (page) => {
    const orders = watchOrders(page);
    const place = await page.locator("#done").boundingBox();
    for (const clicks of [[hex("lens")], [hex("cambrai"), "[data-verb=mass]"], [hex("cambrai")]]) {
      assert.ok(await inSight(page, ".lesson"));
      assert.doesNotMatch(await page.innerText("#orders"), /HEX|\btype\b/);
      const given = orders.length;
      await pressAll(page, "#done", "#back", ...clicks);
      assert.equal(orders.length, given, "neither an early Done nor the clicks give an order");
      assert.deepEqual(await page.locator("#done").boundingBox(), place);
      await pressAll(page, "#confirm", "#done");
    }
    assert.equal(orders.at(-2), "attack cambrai 46 artillery 8");

    // The first click on a hex counts, though a button has the focus.
    await page.focus("#done");
    await pressAll(page, hex("denain"), "#confirm", "#done");
    assert.match(orders.join(), /breakout cambrai denain/);
    await press(page, "#confirm.risky");
    assert.equal(await page.innerText("#orders h2"), "Victory: Allies");
  },
);

await onPage(
  "an amount is stepped or keyed, and a stack fans out",
  lesson,
  DESKTOP,
  async (page, seats) => {
    const orders = await from(page, seats, "done");
    await pressAll(page, hex("arras"), hex("peronne"), "[data-instead]", hex("arras"));
    await pressAll(page, key("Less cv"), key("Less cv"), "#confirm");
    assert.deepEqual(orders, ["move peronne arras 12"]);
    await pressAll(page, hex("doullens"), ".figure[data-key=cv]", key("Key 2"), "#confirm");
    assert.equal(orders.at(-1), "move peronne doullens 2");
    assert.notEqual(await count(page, ".acted"), 0);
  },
);

await onPage("a massing has an arrow from each source", lesson, DESKTOP, async (page, seats) => {
  await from(page, seats, "done");
  await pressAll(page, hex("cambrai"), "[data-verb=mass]");
  const sources = (await page.innerText(".effects")).match(/\d+ from /g);
  assert.ok(sources.length > 1);
  assert.equal(await count(page, ".intent:not(.ring, .bound)"), sources.length);
});

await onPage(
  "an attack has its odds charted, is marked, and is withdrawn",
  lesson,
  DESKTOP,
  async (page, seats) => {
    const orders = await from(page, seats, "done; done");
    await pressAll(page, hex("cambrai"));
    const odds = await page.innerText(".odds");
    await pressAll(page, key("Less artillery"), key("Less artillery"), key("Less artillery"));
    assert.notEqual(await page.innerText(".odds"), odds);
    assert.ok((await inSight(page, ".odds")) && /\d%/.test(odds));
    await pressAll(page, "#confirm", "[data-withdraw]", "#confirm");
    assert.deepEqual(orders, ["attack cambrai 8 artillery 5", "withdraw cambrai"]);
    assert.equal(await count(page, ".order-tag"), 0);
  },
);

await onPage("a double tap ends one step", "play verdun --seed 1", PHONE, async (page) => {
  const orders = watchOrders(page);
  const [x, y] = await pointOn(page, "#done");
  const input = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;

  // Each tap carries its own time, so that a slow machine cannot part them.
  for (const later of [0, 0.2]) {
    for (const [type, touchPoints] of [
      ["touchStart", [{ x, y }]],
      ["touchEnd", []],
    ]) {
      await input.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: timestamp + later,
      });
    }
    await page.waitForFunction(() => /bombard/.test(document.querySelector("#label").textContent));
    await settled(page);
  }
  assert.deepEqual(orders, ["done"]);
  assert.equal(await count(page, ".warning"), 0);
});

await onPage(
  "one stand is moved, with a facing, and stops where it was shown",
  "play dba --seed 1",
  DESKTOP,
  async (page, seats) => {
    const orders = watchOrders(page);
    await pressAll(page, "[data-piece=a1]", "[data-select=a1]");
    await pressTable(page, 6, 12);
    await pressAll(page, ".fold[data-key=face]", key("face east"));
    assert.equal(await count(page, ".reach.route, .reach.attack"), 2);
    const ghost = await page.getAttribute(".ghosts .piece", "transform");
    await pressAll(page, "#confirm", "#done");
    assert.deepEqual(orders, ["move a1 to 6,12 face east"], "Done asks, since PIPs are left");
    assert.equal(await page.getAttribute("[data-piece=a1]", "transform"), ghost);
    assert.equal((await stateAt(seats.you)).reply.prompt.side, "allies");
  },
);

await onPage(
  "a barrage rolls from a point, and is warned off friends",
  "play flanders --seed 1",
  DESKTOP,
  async (page) => {
    const orders = watchOrders(page);
    await pressAll(page, "[data-piece=g51]", "[data-piece='6th']");
    assert.equal(
      await page.innerText("#confirm"),
      "Confirm advance",
      "a friend is picked, not shelled",
    );
    await pressAll(page, "[data-piece=g51]", "[data-verb=barrage]", "[data-piece='6th']");
    assert.equal(await count(page, ".warning, #confirm.risky"), 2);
    await pressTable(page, 24, 30);
    await pressAll(page, ".figure[data-key=rolling]", key("Key 4"), ".fold[data-key=end]");
    await pressTable(page, 24, 42);
    await pressAll(page, "#confirm", "[data-piece=g51]");
    await pressTable(page, 30, 27);
    await pressAll(page, "#confirm");
    assert.deepEqual(orders, ["barrage g51 on 24,30 rolling 4 to 24,42", "barrage g51 on 30,27"]);
  },
);

await onPage(
  "a point is shelled for several turns, and the table is dragged",
  "play battles ridge --seed 1",
  DESKTOP,
  async (page, seats) => {
    const orders = await from(page, seats, "done; seize");
    await pressAll(page, "[data-verb=shell]");
    await pressTable(page, 8, 12);
    await pressAll(
      page,
      ".figure[data-key=rounds]",
      key("Key 2"),
      ".figure[data-key=templates]",
      key("Key 2"),
    );
    assert.notEqual(await count(page, ".reach.barrage"), 0);
    await pressAll(page, "#confirm", "[aria-label='Zoom in']");
    assert.deepEqual(orders, ["shell on 8,12 rounds 2 templates 2"]);

    const box = await page.getAttribute("#map .board", "viewBox");
    await page.mouse.move(500, 300);
    await page.mouse.down();
    await page.mouse.move(500, 400);
    await page.mouse.up();
    assert.notEqual(await page.getAttribute("#map .board", "viewBox"), box);
  },
);

await onPage(
  "clicked dice are counted and sent",
  `${lesson} --dice mine`,
  PHONE,
  async (page, seats) => {
    const orders = await from(page, seats, "done; done; attack cambrai artillery 3; done");
    while (!/ 3d6/.test(await page.innerText("#confirm"))) await pressAll(page, "#confirm:enabled");
    const six = await pointOn(page, key("Face 6"));
    await pressAll(page, key("Face 1"), "#back", key("Face 2"));
    await strike(page, six);
    await strike(page, six);
    await settled(page);
    assert.equal(orders.at(-1), "2 6 6");
    assert.equal(await page.inputValue("#line"), "");
  },
);

await onPage(
  "a referee reports with no keyboard, and the room sees who is called",
  "referee flanders --seed 1",
  TABLET,
  async (page, seats) => {
    const orders = await from(page, seats, "done; done");
    const room = await open(browser, seats.public);
    const { title } = (await stateAt(seats.you)).reply.prompt.subject;
    assert.ok((await room.innerText(".called")).includes(title));
    assert.equal(await count(room, "#bar:visible, #words button, [name^=dice], [name=resign]"), 0);
    await room.close();

    await pressAll(
      page,
      key("protection trench"),
      ".figure[data-key=shelled]",
      key("Key 1"),
      key("Key 2"),
    );
    assert.equal(await page.innerText("#done"), "Next");
    await pressAll(page, key("tanks"), key("tanks"), "#done");
    assert.deepEqual(orders, ["report trench shelled 12 next"]);
  },
);

await onPage(
  "a referee picks both sides of a fight",
  "referee verdun --seed 1",
  TABLET,
  async (page, seats) => {
    const orders = await from(page, seats, "done");
    await pressAll(page, key("units heavy-1"), key("units 72nd-1"), "#confirm");
    assert.deepEqual(orders, ["fire heavy-1 72nd-1"]);
  },
);

await onPage(
  "a referee spells a name with no keyboard",
  "referee despair --seed 1",
  TABLET,
  async (page, seats) => {
    const orders = await from(page, seats, "done; done");
    if (!(await count(page, ".field"))) await pressAll(page, "[data-verb=attack]");
    await pressAll(page, key("Keys hex"), ...[..."mons"].map((letter) => key(`Key ${letter}`)));
    await pressAll(page, ".figure[data-key=cv]", key("Key 3"), key("Key 0"), "#confirm");
    assert.deepEqual(orders, ['attack "Mons" 30']);
  },
);

await onPage(
  "a bot's count is changed with one tap",
  "bot river-lords --seed 1",
  PHONE,
  async (page, seats) => {
    const guards = async () =>
      (await stateAt(seats.you)).reply.view.counts.find(({ path }) => path === "town.saltby.guards")
        .value;
    const before = await guards();
    assert.ok(await inSight(page, key("More Saltby: Guards")));
    await pressAll(page, key("More Saltby: Guards"));
    assert.equal(await guards(), before + 1);
    await pressAll(page, "[data-verb=end]", "[data-value=draw]");
    assert.equal(await count(page, ".warning, #confirm.risky"), 2, "ending the game is warned of");
  },
);

await onPage(
  "a bot's board is drawn, and its pieces are moved and counted by pointing",
  "bot ash-valley --seed 1",
  DESKTOP,
  async (page) => {
    assert.equal(await count(page, ".ground.space"), 23);
    assert.equal(await count(page, ".piece[data-area=ashport]"), 3);
    await press(page, ".piece[data-piece=police-westmark]");
    await page.waitForSelector("[data-verb=move]");
    await pressAll(page, "#tabs button:last-child", key("More Vines: Troops"));
    await page.waitForSelector(".piece[data-piece=troops-vines]");
  },
);

await onPage(
  "an order that takes a list of units takes them from the map",
  "play battles arnhem --seed 1",
  DESKTOP,
  async (page) => {
    const orders = watchOrders(page);
    await pressAll(page, "[data-verb=activate]");
    assert.match(await page.innerText(".click"), /gold-rimmed/);
    await pressAll(page, '.ready[data-piece="2nd"]', '[data-piece="3rd"]');
    assert.match(await page.innerText(".refusal"), /battalion/);
    await pressAll(page, '[data-piece="3rd"]', "#confirm");
    assert.deepEqual(orders, ["activate 2nd"]);
  },
);

await onPage(
  "a click on a unit offers the orders that only name it",
  "play battles arnhem --seed 1",
  DESKTOP,
  async (page) => {
    const orders = watchOrders(page);
    await pressAll(page, '[data-piece="2nd"]', ".verbs [data-verb=activate]", "#confirm");
    assert.deepEqual(orders, ["activate 2nd"]);
  },
);

await onPage(
  "only what is in range is marked, and a click on the rest is refused",
  "play dba --seed 1",
  DESKTOP,
  async (page, seats) => {
    await from(page, seats, "done");
    const marked = await page.$$eval(".aimed", (all) => all.map(({ dataset }) => dataset.piece));
    const { moves } = (await stateAt(seats.you)).reply.prompt;
    assert.notEqual(marked.length, 0);
    assert.deepEqual(
      marked,
      moves.flatMap(({ target }) => target ?? []),
    );
    await pressAll(page, "[data-group=w]:not(.aimed)");
    assert.match(await page.innerText("#orders h2"), /^M /);
    assert.equal(await count(page, ".refusal, #confirm:disabled"), 2);
  },
);

await onPage(
  "a target that many could fire on asks who is to",
  "play verdun --seed 1",
  DESKTOP,
  async (page, seats) => {
    const orders = await from(page, seats, "done");
    await pressAll(page, hex("d3"));
    assert.match(await page.innerText(".click"), /^Which guns\?/);
    assert.ok(await pointOn(page, ".ready[data-piece=field-1]"), "a gun tops its infantry");
    await pressAll(page, ".ready[data-area=e1]", "#confirm");
    assert.match(orders.join(), /^fire heavy-[34] at d3\b/);
  },
);

for (const system of ["dba", "flanders"]) {
  const name = `no counter hides a place's name in ${system}`;
  await onPage(name, `play ${system} --seed 1`, DESKTOP, async (page) => {
    const hidden = await page.$$eval(".place-name", (names) =>
      names.flatMap((name) => {
        const { x, y, width, height } = name.getBoundingClientRect();
        const over = [0.1, 0.3, 0.5, 0.7, 0.9].map((part) =>
          document.elementFromPoint(x + width * part, y + height / 2),
        );
        return over.some((each) => each.closest(".piece")) ? name.textContent : [];
      }),
    );
    assert.deepEqual(hidden, []);
  });
}

await onPage("the log never hides what Done asks", lesson, PHONE, async (page) => {
  await pressAll(page, "#tabs button", "#done");
  assert.ok(await inSight(page, "#orders .warning"));
});

await onPage(
  "an order that is opened for the player names its unit and its verb",
  "play flanders cambrai --seed 1",
  DESKTOP,
  async (page, seats) => {
    await from(page, seats, "done");
    const { subject } = (await stateAt(seats.you)).reply.prompt;
    assert.match(await page.innerText(".click"), new RegExp(`^${subject.title}: \\w+\\. `));
  },
);

await onPage(
  "what cannot join a list may take its place",
  "play battles ridge --seed 1",
  DESKTOP,
  async (page) => {
    const orders = watchOrders(page);
    await pressAll(page, "[data-verb=activate]", "[data-piece=fusiliers]", "[data-piece=yeomanry]");
    assert.equal(await count(page, ".refusal, #confirm:disabled"), 2);
    await pressAll(page, "[data-instead=tanks]", "#confirm");
    assert.deepEqual(orders, ["activate tanks"]);
  },
);

await browser.close();
