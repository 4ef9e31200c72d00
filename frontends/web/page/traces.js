// What happened between two views, as marks on the board. A move is a difference between the two,
// so none is missed and none is invented.

import { path } from "./dom.js";
import { arrow, between, circle, distance, middle, polyline, star, translate } from "./geometry.js";
import { actorOf, camp, grain, locate, piecesOf } from "./scene.js";

/** In the plane's units: a tenth of an inch. */
const LEAST_MOVE = 10;

/** @param {View} view @param {Piece[]} bases */
const standsAt = (view, bases) =>
  bases[0].area ? locate(view, bases[0].area) : middle(bases.map(({ centre = [0, 0] }) => centre));

/** @param {View} before @param {View} after @returns {Trace[]} */
function piecesMoved(before, after) {
  return [...new Set(after.pieces.map(({ id }) => id))].flatMap((id) => {
    const [was, is] = [before, after].map(({ pieces }) => pieces.filter((each) => each.id === id));
    if (was.length === 0) return [];
    const [from, to] = [standsAt(before, was), standsAt(after, is)];
    const stayed = is.some(({ centre }) => was.some((old) => `${old.centre}` === `${centre}`));

    // A unit that loses a base has a new middle, but has gone nowhere.
    if (!from || !to || distance(from, to) < LEAST_MOVE) return [];
    if (was.length !== is.length && is[0].centre && stayed) return [];
    return [{ from, to, side: is[0].side, piece: id, group: is[0].group }];
  });
}

/**
 * Where troops are only a strength in each hex, what one hex gained came from those that lost it.
 * @param {View} before @param {View} after @returns {Trace[]}
 */
function strengthMoved(before, after) {
  return after.sides.flatMap(({ id: side }) => {
    /** @type {Map<string, number>} */
    const gains = new Map();
    for (const [i, { pieces }] of [before, after].entries()) {
      for (const { area, strength = 0 } of pieces.filter((piece) => piece.side === side)) {
        if (area) gains.set(area, (gains.get(area) ?? 0) + (i ? strength : -strength));
      }
    }
    const gainers = [...gains].filter(([, gain]) => gain > 0);
    const to = gainers.length === 1 && locate(after, gainers[0][0]);
    if (!to || [...gains.values()].reduce((a, b) => a + b) !== 0) return [];
    return [...gains].flatMap(([area, gain]) => {
      const from = gain < 0 && locate(after, area);
      return from ? [{ from, to, side }] : [];
    });
  });
}

/**
 * Who struck a blow, if that can be told. Fire that names no firer comes from the unit that last
 * fired at a place, which may hit friends; or else from the target's enemy.
 * @param {Scene} scene @param {GameEvent} event
 */
function strikerOf({ before, events, whole = events }, event) {
  const named = actorOf(before, event);
  const struck = piecesOf(before, String(event.values?.target))[0]?.side;
  if (named || !struck) return named;
  const salvo = whole
    .slice(0, whole.indexOf(event))
    .filter(({ values }) => values?.unit && values.place)
    .at(-1);
  return (salvo && actorOf(before, salvo)) ?? before.sides.find(({ id }) => id !== struck)?.id;
}

/**
 * A blow that an event struck, or a move between hexes.
 * @param {Scene} scene @param {GameEvent} event @returns {Trace[]}
 */
function eventTraces(scene, event) {
  const { before, after } = scene;
  /** @param {string} name */
  const idOf = (name) => String(event.values?.[name] ?? "");
  /** @param {string} name */
  const place = (name) =>
    (idOf(name) && (locate(after, idOf(name)) ?? locate(before, idOf(name)))) || undefined;
  const side = actorOf(after, event) ?? event.side;
  const onHexes = after.board?.kind === "hexes";
  const [from, to] = [place("from"), place("to")];

  if (onHexes && from && to) return distance(from, to) > 0 ? [{ from, to, side }] : [];
  const atTroops = !onHexes && piecesOf(before, idOf("to")).length > 0;
  const struck = place("target") ?? place("hex") ?? place("place") ?? (atTroops ? to : undefined);
  const firer = !onHexes && !idOf("place") ? place("unit") : undefined;
  if (!struck || event.secret) return [];
  return [{ from: firer, to: struck, side: strikerOf(scene, event), blow: true }];
}

/** @param {Scene} scene @returns {Trace[]} */
export function tracesOf(scene) {
  const moved = piecesMoved(scene.before, scene.after);
  const told = scene.events.flatMap((event) => eventTraces(scene, event));
  const untold = moved.length === 0 && told.every(({ blow }) => blow);
  return [...moved, ...(untold ? strengthMoved(scene.before, scene.after) : []), ...told];
}

/**
 * A scene with several fights, as one scene for each: the board changes with the last.
 * @param {Scene} scene @returns {Scene[]}
 */
export function fightsOf(scene) {
  const { before, events, whole = events } = scene;
  const fights = events.filter((event) => event.rolls || eventTraces(scene, event).length > 0);
  if (fights.length < 2 || !events.some(({ rolls }) => rolls)) return [scene];
  return [
    ...fights.slice(0, -1).map((event) => ({ ...scene, after: before, events: [event], whole })),
    { ...scene, events: fights.slice(-1), whole },
  ];
}

/** Stands of one formation that went the same way share an arrow. @param {Trace[]} moves */
function together(moves) {
  /** @type {Trace[][]} */
  const parties = [];
  /** @param {Trace} move @returns {Point} */
  const step = ({ from = [0, 0], to }) => [to[0] - from[0], to[1] - from[1]];
  for (const move of moves) {
    /** @param {Trace} other */
    const beside = (other) =>
      distance(other.to, move.to) < 1
        ? distance(step(other), step(move)) < 1
        : !!move.group && other.group === move.group && distance(step(other), step(move)) < 60;
    const party = parties.find((each) => each.some(beside));
    if (party) party.push(move);
    else parties.push([move]);
  }
  return parties.map((party) => ({
    side: party[0].side,
    from: middle(party.map(({ from = [0, 0] }) => from)),
    to: middle(party.map(({ to }) => to)),
  }));
}

/** @param {View} view @param {Trace[]} traces */
export function drawTraces(view, traces) {
  const unit = grain(view);
  const onHexes = view.board?.kind === "hexes";
  const arrows = together(traces.filter(({ blow }) => !blow)).map(({ from, to, side }) => {
    const length = distance(from, to);
    const tip = between(from, to, 1 - Math.min(0.3, (onHexes ? 48 : 30) / length));
    const reach = Math.max(distance(from, tip) - (onHexes ? 30 : 0), 45 * unit);
    const tail = between(tip, from, reach / distance(from, tip));
    return path(arrow(tail, tip, 15 * unit), `trace move ${camp(view, side)}`);
  });
  const blows = traces.flatMap(({ from, to, side, blow }) => {
    if (!blow) return [];

    // Both sides may strike in one hex, so its ring has the colour of neither.
    if (onHexes) return [path(circle(to, 80), "trace ring")];

    // A burst is set toward a corner, so that the piece's symbol can still be read.
    const transform = translate([to[0] + 19 * unit, to[1] + 11 * unit]);
    const burst = path(star(8, 15 * unit, 7 * unit), `trace burst ${camp(view, side)}`, {
      transform,
    });
    return from ? [path(polyline([from, to]), `trace shot ${camp(view, side)}`), burst] : [burst];
  });
  return [...new Map([...arrows, ...blows].map((mark) => [mark.outerHTML, mark])).values()];
}
