// What is under the pointer, in words.

import { titled } from "./controls.js";
import { html } from "./dom.js";
import { distance } from "./geometry.js";
import { flag } from "./panels.js";
import { describeArea, describePiece, grain, nameOf, shapeMiddle, sideTitle } from "./scene.js";

const CORNERS = ["", "east", "high", "high east"];
/** In pixels. */
const CLEARANCE = 24;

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

/** How much it matters that a place is not covered. @param {Area} area */
const importance = ({ style, worth }) => (/objective|town/.test(style) ? 10 : worth ? 1 : 0);

/**
 * Puts the caption in the corner where it hides least: above all, not what it describes.
 * @param {HTMLElement} element @param {View} view @param {Point} at
 * @param {(point: Point) => Point} pixelOf
 */
export function placeCaption(element, view, at, pixelOf) {
  const places = view.areas.filter(importance);
  const kept = [
    { pixel: pixelOf(at), weight: 1000 },
    ...places.map((area) => ({ pixel: pixelOf(shapeMiddle(area)), weight: importance(area) })),
  ];
  const costs = CORNERS.map((corner) => {
    element.className = corner;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return kept
      .filter(({ pixel: [x] }) => x > left - CLEARANCE && x < right + CLEARANCE)
      .filter(({ pixel: [, y] }) => y > top - CLEARANCE && y < bottom + CLEARANCE)
      .reduce((sum, { weight }) => sum + weight, 0);
  });
  element.className = CORNERS[costs.indexOf(Math.min(...costs))];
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
