// The military map symbols, each drawn in a frame 60 wide and 40 high round the origin.

import { path, svg } from "./dom.js";
import { circle } from "./geometry.js";

const FRAME = "M-30-20H30V20H-30Z";
const SALTIRE = "M-30-20L30 20M30-20L-30 20";
const SLASH = "M30-20L-30 20";
const TRACKS = "M-10-10H10A10 10 0 0 1 10 10H-10A10 10 0 0 1-10-10Z";

/** What is drawn in line, and then what is solid. @type {Record<string, [string, string?]>} */
const SYMBOLS = {
  infantry: [SALTIRE],
  irregular: ["M-30-20L-12-8M12 8L30 20M30-20L12-8M-12 8L-30 20", circle([0, 0], 3)],
  assault: [SALTIRE, "M-30-20L0 0L-30 20Z"],
  motorised: [`${SALTIRE}M0-20V20`],
  cavalry: [SLASH, "M30-20V20H-30Z"],
  "machine-gun": ["M0 14V-13M-8-4L0-14L8-4M-9 14H9M-7 4H7"],
  mortar: [`M0 4V-13M-7-5L0-14L7-5${circle([0, -10], 5.5)}`],
  flame: ["M-6 15V-6A7 7 0 0 1 8-6V0"],
  artillery: ["", circle([0, 0], 8)],
  "heavy-artillery": ["M-19-12V12M19-12V12", circle([0, 0], 10)],
  "anti-tank": ["M-30 20L0-20L30 20"],
  "armoured-car": [TRACKS + SLASH],
  "light-tank": [TRACKS],
  tank: [TRACKS, TRACKS],
  headquarters: ["M-14 16V-14", "M-14-14H17L9-5L17 4H-14Z"],
  observer: ["M0-14L16 13H-16Z", circle([0, -4], 3.5)],
  transport: [`${circle([0, 0], 13)}M-13 0H13M0-13V13M-9-9L9 9M9-9L-9 9`],
  train: [
    "M-24 15H24",
    `M-20-2H4V-13H19V6H-20ZM-16-12H-10V-2H-16Z${circle([-11, -9], 4)}${circle([10, -9], 4)}`,
  ],
  aircraft: ["", "M0 0C-28-22-28 22 0 0C28-22 28 22 0 0Z"],
  balloon: [`${circle([0, 5], 10)}M-7 3L-3 12M7 3L3 12`, "M-4 11H4V17H-4Z"],
  boat: ["M0 0V-15M0-9H13", "M-22 0H22L14 12H-14Z"],
  bunker: ["M-22 13H22", "M-17 13V-1L-8-11H8L17-1V13H9V0H-9V13Z"],
  obstacle: ["M-24-8L-10 8M-10-8L-24 8M-7-8L7 8M7-8L-7 8M10-8L24 8M24-8L10 8"],
  depot: ["M-30 8H30", "M-30 8H30V20H-30Z"],
};

/** @param {string} name @param {string} transform */
export function militarySymbol(name, transform) {
  const [line, solid] = SYMBOLS[name] ?? [];
  if (line === undefined) {
    return svg("g", { transform }, svg("text", { class: "face-down", y: 19 }, "?"));
  }
  return svg(
    "g",
    { class: "symbol", transform },
    path(FRAME, "frame"),
    line && path(line, "stroke"),
    solid && path(solid, "solid"),
  );
}
