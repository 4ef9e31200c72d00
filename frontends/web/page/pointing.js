// What a click on the map means, given what has been picked so far.

import { particular, writePoint } from "./scene.js";
import { distinct } from "./selection.js";

/** @typedef {import("./selection.js").Selection} Selection */

/** @param {Reply} reply @param {Element} element @param {Point} at @returns {Hit} */
export function hitOn({ view, prompt }, element, at) {
  /** @param {string} name */
  const read = (name) =>
    element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) || undefined;
  const [piece, group, target] = ["piece", "group", "target"].map(read);
  const area = read("area") ?? target;
  const troops = view.pieces.filter((each) => each.id === piece || (area && each.area === area));
  const own = troops.length > 0 ? troops.some(({ side }) => side === prompt.side) : undefined;
  return { piece, group, target, area, own, at };
}

/** @param {Field | undefined} field @param {string[]} ids */
const optionAmong = (field, ids) =>
  ids.find((id) => field?.options?.some((each) => each.id === id));

/**
 * A target's formation does not stand for a unit of it that is out of reach.
 * @param {View} view @param {Field | undefined} aim @param {string[]} ids
 */
function optionAimedAt(view, aim, ids) {
  if (aim?.role !== "target") return optionAmong(aim, ids);
  const marked = particular(view, aim.options?.map(({ id }) => id) ?? []);
  return ids.find((id) => marked.includes(id));
}

/**
 * The ids under a click, from the particular to the general. On a table, a click in a wood means
 * that point, and only its marker means the wood.
 * @param {View} view @param {Hit} hit
 */
function idsAt(view, hit) {
  const hex = view.board?.kind !== "table" ? hit.area : undefined;
  const stack = view.pieces.filter(({ area }) => area && area === hex).map(({ id }) => id);
  return distinct([hit.target, hit.piece, hex, ...stack, hit.group]);
}

/**
 * The pieces that a click might pick: those that are listed, and then the rest.
 * @param {Selection} selection @param {View} view @param {Hit} hit
 */
function candidates({ ready }, view, hit) {
  const ids = idsAt(view, hit);
  const hex = view.board?.kind !== "table" ? hit.area : undefined;
  const listed = ids.filter((id) => ready.includes(id));
  const single = hex && listed.length > 0 ? undefined : hit.piece;
  return distinct([...listed, single, hex, hit.group]);
}

/**
 * Starts afresh from what was clicked.
 * @param {Selection} selection @param {View} view @param {Hit} hit
 */
export async function pick(selection, view, hit) {
  const ids = idsAt(view, hit);
  const aimed = selection.listed.filter(({ target }) => target && ids.includes(target));
  const naming = ids.flatMap((id) =>
    selection.listed.filter(({ verb, line }) => line === `${verb} ${id}`),
  );
  const pieceless = [...aimed, ...naming.filter(({ target }) => !target)].filter(
    ({ piece }) => !piece,
  );
  const listed = ids.some((id) => selection.ready.includes(id));
  const hostile = !listed && hit.own === false;
  if (hostile && aimed.length > 0) return selection.select([], aimed);

  // In a contested hex, a click on the enemy's counter means the place, not one's own troops.
  const atEnemy = view.pieces.some(({ id, side }) => id === hit.piece && side !== selection.side);
  await selection.select(candidates(selection, view, hit), pieceless, !listed || atEnemy);
  if (!selection.draft && view.board?.kind === "hexes" && hit.area)
    await selection.tryPlace(hit.area);
}

/**
 * Another order of the piece that names this very thing, as an attack does an enemy.
 * @param {Selection} selection @param {string[]} ids
 */
function orderNaming({ orders, listed, piece, draft }, ids) {
  const wanted = listed.filter((move) => move.piece === piece).map(({ target }) => target);
  const likeliest = [...ids].sort(
    (a, b) => Number(wanted.includes(b)) - Number(wanted.includes(a)),
  );
  for (const order of orders.filter(({ verb }) => verb !== draft?.verb)) {
    const field = order.fields.find(({ role, kind }) => role === "target" && kind === "name");
    const target = field && !(field.name in order.values) && optionAmong(field, likeliest);
    if (target) return { order, target };
  }
}

/** @param {View} view @param {Point} point */
function onTable({ board }, [x, y]) {
  return board?.kind === "table" && x >= 0 && y >= 0 && x <= board.width && y <= board.height;
}

/**
 * The stack under a click, if the order could draw on it. One that has orders of its own is picked
 * instead, until the player has begun to say who goes. Then any is tried, and a refusal says why.
 * @param {Selection} selection @param {View} view @param {Hit} hit
 */
function stackLevied({ levy, draft, armed, ready }, view, hit) {
  if (!levy || view.board?.kind !== "hexes" || !hit.area || !hit.own) return undefined;
  if (draft?.of(levy).length) return hit.area;
  const busy = armed !== levy.name && idsAt(view, hit).some((id) => ready.includes(id));
  return busy ? undefined : optionAmong(levy, [hit.area]);
}

/** @param {Selection} selection @param {View} view @param {Hit} hit */
export function click(selection, view, hit) {
  const { draft, aim, piece, insisted, armed } = selection;
  if (selection.doubt || selection.offers.length === 0) return;
  if (!draft) return pick(selection, view, hit);

  const stack = stackLevied(selection, view, hit);
  if (stack && selection.levy) return selection.toggle(selection.levy, stack);

  const ids = idsAt(view, hit);
  const option = optionAimedAt(view, aim, ids);
  const deliberate = insisted || !!armed;
  const hexes = view.board?.kind === "hexes";
  if (aim?.role === "piece" && option && !aim.list) return selection.set(aim, [option]);

  // A unit that cannot join a list is tried, so that the refusal says why.
  const recruit = option ?? (insisted && hit.own ? hit.piece : undefined);
  if (aim && !aim.role && recruit && selection.mustering) return selection.toggle(aim, recruit);
  if (!deliberate && piece && ids.includes(piece) && selection.pieces.length > 1) {
    const { pieces } = selection;
    return selection.prefer(pieces[(pieces.indexOf(piece) + 1) % pieces.length]);
  }

  // One's own troops are picked, not aimed at, unless a stack may join them or the verb was named.
  const joins = hexes && option && draft.of(draft.field("piece")).length > 0;
  if (hit.own && !joins && !(deliberate && (option || aim?.kind === "spot"))) {
    const repick = () => pick(selection, view, hit);
    const same = draft.of(draft.field("piece")).some((id) => ids.includes(id));
    const busy = ids.some((id) => selection.ready.includes(id));
    return busy && !same ? selection.leave(repick) : repick();
  }

  const named = !deliberate && !(option && aim?.kind === "name") && orderNaming(selection, ids);
  if (named) return selection.change(named.order, named.target);
  if (aim && option) return aim.list ? selection.toggle(aim, option) : selection.set(aim, [option]);
  if (aim?.kind === "spot" && onTable(view, hit.at))
    return selection.toggle(aim, writePoint(hit.at));

  // A hex that is out of reach is tried all the same: the refusal says why, and an option may help.
  const tried = hexes && piece && aim?.role === "target" && hit.area;
  if (tried && !ids.includes(piece)) return selection.set(aim, [tried]);

  const free = selection.orders.find(({ fields }) =>
    fields.some((field) => field.role === "target" && field.kind === "spot"),
  );
  if (free && onTable(view, hit.at)) return selection.change(free, writePoint(hit.at));

  // So is an enemy, who must not be handed to some other piece.
  if (piece && aim?.role === "target" && hit.piece && !hit.own)
    return selection.set(aim, [hit.piece]);
  return pick(selection, view, hit);
}
