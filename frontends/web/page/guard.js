// Hands slip: a second tap of a double tap is dropped, and nothing is redrawn under a finger.

const DOUBLE_MILLISECONDS = 450;
const SAME_PLACE_PIXELS = 32;

let last = { time: -Infinity, x: 0, y: 0, repeats: false };
let pressed = false;
/** @type {(() => void) | undefined} */
let waiting;

/**
 * A stepper, a key or a die has `data-repeats`, and may be tapped as fast as one likes.
 * @param {MouseEvent} event
 */
function screen(event) {
  const { target, timeStamp: time, clientX: x, clientY: y } = event;
  if (event.detail === 0 || !(target instanceof Element) || target.closest("footer")) return;
  const repeats = !!target.closest("[data-repeats]");
  const near = Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PIXELS;
  if (near && time - last.time < DOUBLE_MILLISECONDS && !(repeats && last.repeats)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { time, x, y, repeats };
  }
}

/** The click comes just after the release, and must find what was pressed still there. */
function release() {
  setTimeout(() => {
    const work = waiting;
    [pressed, waiting] = [false, undefined];
    work?.();
  });
}

export function guardClicks() {
  document.addEventListener("click", screen, true);
  document.addEventListener("pointerdown", ({ button, target }) => {
    pressed = button === 0 && !(target instanceof HTMLSelectElement);
  });
  for (const kind of ["pointerup", "pointercancel", "contextmenu"]) {
    window.addEventListener(kind, release);
  }
}

/** Says that the last tap ended something, so that even a repeating key must now pause. */
export function endRepeats() {
  last.repeats = false;
}

/** Runs now, or once the pointer is lifted. @param {() => void} work Replaces any that waits. */
export function whenReleased(work) {
  if (pressed) waiting = work;
  else work();
}
