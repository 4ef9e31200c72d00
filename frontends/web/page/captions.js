// What is under the pointer, in words.

import { titled } from "./controls.js";
import { html } from "./dom.js";
import { distance } from "./geometry.js";
import { flag } from "./panels.js";
import { describeArea, describePiece, grain, nameOf, sideTitle } from "./scene.js";

/** Shellfire has no id, so it is found by where it lies. @type {Record<string, string>} */
const SHELLFIRE = { barrage: "Barrage", gas: "Gas", planned: "Planned fire" };

/** @param {View} view @param {Area} area @param {Point} at */
function covers(view, { points, radius }, at) {
  if (radius) return distance(points[0], at) <= Math.max(radius, 24 * grain(view));
  const [x, y] = at;
  const crossed = points.filter(([ax, ay], i) => {
    const [bx, by] = points[(i + 1) % points.length];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossed.length % 2 === 1;
}

/**
 * A unit's bases share its id.
 * @param {View} view @param {string | undefined} id @param {Point} at
 */
function baseAt(view, id, at) {
  /** @param {Piece} base */
  const gap = ({ centre = at }) => distance(centre, at);
  const bases = view.pieces.filter((piece) => piece.id === id);
  return bases.sort((a, b) => gap(a) - gap(b)).slice(0, 1);
}

/** @param {View} view @param {Hit} hit */
export function caption(view, hit) {
  const area = view.areas.find(({ id }) => id && (id === hit.area || id === hit.target));
  const pieces = area?.hex
    ? view.pieces.filter((piece) => piece.area === area.id)
    : baseAt(view, hit.piece, hit.at);
  const fire = view.areas.filter((each) => each.style in SHELLFIRE && covers(view, each, hit.at));
  /** @param {Child} mark @param {string} name @param {string} words */
  const line = (mark, name, words) =>
    html("p", {}, mark, html("strong", {}, titled(name)), words && `: ${words}`);
  return [
    ...(area ? [line(false, nameOf(view, area.id ?? ""), describeArea(view, area))] : []),
    ...fire.map(({ style, held, note }) =>
      line(
        held && flag(view, held),
        SHELLFIRE[style],
        [sideTitle(view, held), note].filter(Boolean).join(", "),
      ),
    ),
    ...pieces.map((piece) => line(flag(view, piece.side), piece.name, describePiece(view, piece))),
  ];
}
