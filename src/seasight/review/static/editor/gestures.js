/** The pointer: a click adds or selects, and a drag draws, moves or resizes. */

import { between, boxAt, cornersOf, hasArea, outline } from "./shapes.js";

/** @import {Editor} from "./editor.js" */
/** @import {Point} from "./shapes.js" */

const GRIP = 9; // screen pixels around a corner
const SLIP = 4; // that a click may move

/** @param {Editor} editor */
export function listen(editor) {
  const { element } = editor.stage;
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("pointerdown", (event) => {
    if (!editor.isReady || !(event.target instanceof SVGElement)) return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const { move, end } = event.button === 0 && !editor.isHidden ? boxGesture(editor, event) : panGesture(editor);
    const during = new AbortController();
    element.setPointerCapture(event.pointerId);
    element.addEventListener("pointermove", move, { signal: during.signal });
    element.addEventListener("pointerup", end, { signal: during.signal });
    element.addEventListener("lostpointercapture", () => during.abort(), { signal: during.signal });
  });
}

/** @param {Editor} editor */
function panGesture(editor) {
  const move = (/** @type {PointerEvent} */ event) => editor.stage.pan(-event.movementX, -event.movementY);
  return { move, end() {} };
}

/** With Shift, it makes a new box even on top of another. @param {Editor} editor @param {PointerEvent} first */
function boxGesture(editor, first) {
  const { stage, selected, frame } = editor;
  const start = stage.pointOf(first);
  const distance = (/** @type {Point} */ point) => Math.hypot(point.x - start.x, point.y - start.y) * stage.scale;
  const corners = selected && !first.shiftKey ? cornersOf(selected) : [];
  const grip = corners.findIndex((corner) => distance(corner) <= GRIP);
  const held = first.shiftKey ? undefined : grip >= 0 ? selected : boxAt(frame?.boxes ?? [], start);
  /** @type {Element | null} */
  let sketch = null;

  /** @param {Point} point */
  function dragged(point) {
    if (!held || grip >= 0) return between(held ? corners[3 - grip] : start, point, stage.size);
    const [x, y] = [point.x - start.x, point.y - start.y];
    return between({ x: held.x1 + x, y: held.y1 + y }, { x: held.x2 + x, y: held.y2 + y }, stage.size);
  }

  return {
    /** @param {PointerEvent} event */
    move(event) {
      if (!sketch && distance(stage.pointOf(event)) <= SLIP) return;
      sketch?.remove();
      sketch = stage.layer.appendChild(outline(dragged(stage.pointOf(event)), "sketch"));
    },
    /** @param {PointerEvent} event */
    end(event) {
      const box = dragged(stage.pointOf(event));
      sketch?.remove();
      if (editor.frame?.id !== frame?.id || editor.frame?.frame !== frame?.frame) return;
      if (sketch && !hasArea(box)) return;
      if (sketch) held ? editor.move(held, box) : editor.add(box);
      else if (held || (selected && !first.shiftKey)) editor.select(held ?? null);
      else editor.addAt(start);
    },
  };
}
