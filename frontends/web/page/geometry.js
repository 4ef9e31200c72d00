// Points and paths. The view's y grows north and SVG's grows south, so paths negate it.

/** @param {Point} point */
const pair = ([x, y]) => `${+x.toFixed(1)} ${+(-y).toFixed(1)}`;

/** @param {Point} point */
export const translate = (point) => `translate(${pair(point)})`;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/**
 * The point a fraction of the way from a to b, and then so far to the left.
 * @param {Point} a @param {Point} b @param {number} fraction @returns {Point}
 */
export function between(a, b, fraction, left = 0) {
  const [east, north] = [b[0] - a[0], b[1] - a[1]];
  const aside = left / (distance(a, b) || 1);
  return [a[0] + east * fraction - north * aside, a[1] + north * fraction + east * aside];
}

/** @param {Point[]} points @returns {Point} */
export function middle(points) {
  /** @param {number} axis */
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** @param {Point[]} points */
export const polyline = (points) => `M${points.map(pair).join("L")}`;

/** @param {Point} centre @param {number} radius */
export function circle([x, y], radius) {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${pair([x - radius, y])}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

/**
 * A line with each corner rounded, by no more than the radius.
 * @param {Point[]} points @param {number} radius
 */
export function rounded(points, radius, closed = false) {
  const steps = points.map((point, i) => {
    if (!closed && (i === 0 || i === points.length - 1)) return pair(point);
    /** @param {Point} other */
    const toward = (other) =>
      pair(between(point, other, Math.min(0.5, radius / (distance(point, other) || 1))));
    const [before, after] = [points.at(i - 1) ?? point, points[(i + 1) % points.length]];
    return `${toward(before)}Q${pair(point)} ${toward(after)}`;
  });
  return `M${steps.join("L")}${closed ? "Z" : ""}`;
}

/** An area's edge, shrunk towards its middle by a factor. @param {Area} area */
export function outline(area, factor = 1, corner = 0) {
  if (area.radius) return circle(area.points[0], area.radius * factor);
  const centre = middle(area.points);
  const points = area.points.map((point) => between(centre, point, factor));
  return corner ? rounded(points, corner, true) : `${polyline(points)}Z`;
}

/**
 * Cuts a line into stretches of about this length.
 * @param {Point[]} points @param {number} length @returns {[Point, Point][]}
 */
export function stretches(points, length) {
  return points.slice(1).flatMap((to, i) => {
    const from = points[i];
    const count = Math.max(1, Math.round(distance(from, to) / length));
    return Array.from({ length: count }, (_, step) => {
      /** @type {[Point, Point]} */
      const ends = [between(from, to, step / count), between(from, to, (step + 1) / count)];
      return ends;
    });
  });
}

/**
 * Joins lines of one kind that meet end to end, as the hexsides of a river do.
 * @param {Line[]} lines
 */
export function joined(lines) {
  /** @param {Line} line */
  const kind = (line) => [line.style, line.id, line.name, line.held, line.width].join();
  const left = lines.map((line) => ({ ...line, points: [...line.points] }));

  /** @param {Line} line */
  const extend = (line) => {
    const end = String(line.points.at(-1));
    const next = left.find(
      (other) =>
        kind(other) === kind(line) &&
        [other.points[0], other.points.at(-1)].some((point) => String(point) === end),
    );
    if (!next) return;
    left.splice(left.indexOf(next), 1);
    if (String(next.points[0]) !== end) next.points.reverse();
    line.points.push(...next.points.slice(1));
    extend(line);
  };

  const whole = [];
  for (let line = left.shift(); line; line = left.shift()) {
    for (let end = 0; end < 2 && !["attack", "route"].includes(line.style); end++) {
      extend(line);
      line.points.reverse();
    }
    whole.push(line);
  }
  return whole;
}

/**
 * A bowed arrow whose shaft tapers from the tail, as on a staff map.
 * @param {Point} from @param {Point} to @param {number} width
 */
export function arrow(from, to, width) {
  const length = distance(from, to);
  const neck = 1 - Math.min(0.6, (2.4 * width) / (length || 1));
  const bow = length * 0.07;
  /** @param {number} fraction @param {number} left */
  const at = (fraction, left) => pair(between(from, to, fraction, left));
  return (
    `M${at(0, width * 0.2)}Q${at(neck / 2, bow + width * 0.4)} ${at(neck, width / 2)}` +
    `L${at(neck, width * 1.3)}L${pair(to)}L${at(neck, -width * 1.3)}L${at(neck, -width / 2)}` +
    `Q${at(neck / 2, bow - width * 0.4)} ${at(0, -width * 0.2)}Z`
  );
}

/**
 * A star round the origin.
 * @param {number} rays @param {number} outer @param {number} inner
 */
export function star(rays, outer, inner) {
  const corners = Array.from({ length: 2 * rays }, (_, i) => {
    const [angle, radius] = [(i * Math.PI) / rays, i % 2 ? inner : outer];
    return /** @type {Point} */ ([Math.sin(angle) * radius, Math.cos(angle) * radius]);
  });
  return `${polyline(corners)}Z`;
}

/** The area that two boxes share. @param {Box} a @param {Box} b */
export function overlap(a, b) {
  /** @param {number} axis @param {number} first @param {number} second Their sizes along it. */
  const shared = (axis, first, second) =>
    Math.max(0, Math.min(first, second, (first + second) / 2 - Math.abs(a.at[axis] - b.at[axis])));
  return shared(0, a.length, b.length) * shared(1, a.height, b.height);
}
