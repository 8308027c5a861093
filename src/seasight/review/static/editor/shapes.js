/** Boxes: their geometry, and how they are drawn. A line's style tells whose box it is, whatever its colour. */

import { colourOf, labelOf } from "../classes.js";
import { svg } from "../dom.js";

/** @import {Box, Corners, Frame} from "../types.js" */
/** @typedef {{x: number, y: number}} Point */

const MOST_LABELS = 25;

/** @param {Corners} box */
export const listed = (box) => [box.x1, box.y1, box.x2, box.y2];

/** @param {Corners} box */
const area = (box) => (box.x2 - box.x1) * (box.y2 - box.y1);

/** The box between two points, inside the frame. @param {Point} a @param {Point} b @param {{width: number, height: number}} size */
export function between(a, b, size) {
  const x = (/** @type {number} */ value) => Math.round(Math.min(Math.max(value, 0), size.width) * 10) / 10;
  const y = (/** @type {number} */ value) => Math.round(Math.min(Math.max(value, 0), size.height) * 10) / 10;
  const [left, right, top, bottom] = [Math.min(a.x, b.x), Math.max(a.x, b.x), Math.min(a.y, b.y), Math.max(a.y, b.y)];
  return { x1: x(left), y1: y(top), x2: x(right), y2: y(bottom) };
}

/** @param {Corners} box */
export const hasArea = (box) => box.x2 - box.x1 >= 1 && box.y2 - box.y1 >= 1;

/**
 * The smallest box that holds a point.
 *
 * @template {Corners} B
 * @param {B[]} boxes @param {Point} point
 * @returns {B | undefined}
 */
export function boxAt(boxes, { x, y }) {
  const holding = boxes.filter((box) => box.x1 <= x && x <= box.x2 && box.y1 <= y && y <= box.y2);
  return holding.sort((a, b) => area(a) - area(b))[0];
}

/** A box's corners, such that those at `i` and `3 - i` are opposite. @param {Corners} box */
export const cornersOf = (box) => [box.y1, box.y2].flatMap((y) => [box.x1, box.x2].map((x) => ({ x, y })));

/** @param {Corners} box @param {string} look */
export function outline(box, look) {
  const place = { x: box.x1, y: box.y1, width: box.x2 - box.x1, height: box.y2 - box.y1 };
  return svg("g", { class: look }, svg("rect", { ...place, class: "edge" }), svg("rect", place));
}

/** @param {Frame} frame @param {Box | null} selected @param {number} unit A screen pixel, in the frame's. */
export function shapes(frame, selected, unit) {
  const isMixed = new Set(frame.boxes.map((box) => box.class)).size > 1 && frame.boxes.length <= MOST_LABELS;
  const ignored = frame.ignored.map(([x1, y1, x2, y2]) => outline({ x1, y1, x2, y2 }, "ignored"));
  const boxes = frame.boxes.map((box) => {
    const shape = outline(
      box,
      `box ${box.motionless ? "motionless" : box.source}${box === selected ? " selected" : ""}`,
    );
    shape.style.setProperty("color", colourOf(box.class));
    const isSuggested = box.source === "suggested";
    const text = box.motionless ? "never moves" : `${labelOf(box.class)}${isSuggested ? "?" : ""}`;
    const place = {
      x: box.x1,
      y: Math.max(box.y1 - 4 * unit, 12 * unit),
      "font-size": 12 * unit,
      "stroke-width": 3 * unit,
    };
    if (isMixed || box === selected || box.motionless || isSuggested) shape.append(svg("text", place, text));
    if (box === selected)
      shape.append(...cornersOf(box).map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 4 * unit })));
    return shape;
  });
  return [...ignored, ...frame.faint.map((box) => outline(box, "faint")), ...boxes];
}
