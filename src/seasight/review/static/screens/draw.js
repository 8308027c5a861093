/** Varied frames in turn, to draw every animal in, so that a model can be trained. */

import { get } from "../api.js";
import { fill, h, plural, state, words } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { button } from "../keys.js";
import { settled } from "../saves.js";

/** @import {Place, Screen} from "../types.js" */

const FEW = 3; // frames left in the list, at which more are asked for

/** @returns {Promise<Screen>} */
export async function draw() {
  /** @type {Place[]} */
  let waiting = [];
  /** @type {Set<string>} */
  const passed = new Set();
  let checked = 0;
  const key = (/** @type {Place} */ place) => `${place.id}/${place.frame}`;
  const progress = h("h3");
  const editor = new Editor({
    accepted(frame) {
      checked += frame.checked_by ? 0 : 1;
      leave(frame);
    },
    ahead: () => waiting.slice(1, 4),
  });

  /** @param {Place} place */
  async function leave(place) {
    passed.add(key(place));
    waiting = waiting.filter((each) => key(each) !== key(place));
    if (waiting.length >= FEW) return next();
    editor.rest(state("Finding more frames…"));
    await load().then(next, (error) => editor.rest(state("No more frames could be found", h("p", {}, words(error)))));
  }

  async function load() {
    await settled();
    const found = await get("to-draw", { more: passed.size });
    waiting = found.rows.filter((/** @type {Place} */ place) => !passed.has(key(place)));
    checked = found.checked;
  }

  function next() {
    fill(progress, `${plural(checked, "frame")} checked`);
    if (waiting.length) editor.show(waiting[0]);
    else editor.rest(state("Every frame has been offered"));
  }

  /** @param {Place | null} place */
  async function undone(place) {
    await load();
    if (place) waiting = [place, ...waiting.filter((each) => key(each) !== key(place))];
    next();
  }

  await load();
  next();
  const skip = { keys: ["n"], label: "Skip", run: () => leave(waiting[0]), when: () => waiting.length };
  const advice = [
    "Drag a box around every animal, then accept the frame. Accept an empty frame too: it shows the model what to pass over.",
    "First type a name under New name. One for all, such as fish, trains best. You can tell the species apart afterwards, under Names.",
    "After about 100 frames, stop this page with Ctrl+C, and give the survey’s folder to seasight train.",
  ];
  const side = h("aside", {}, progress, ...advice.map((text) => h("p", { class: "soft" }, text)), button(skip));
  const element = h("div", { class: "work" }, side, editor.element);
  return { element, actions: [...editor.panel.actions, skip], undone, close: () => editor.stop() };
}
