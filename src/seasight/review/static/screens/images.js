/** Any still image, by its name; or the one frame that a link names. */

import { get } from "../api.js";
import { fill, h, plural, state, whole, words } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { button } from "../keys.js";

/** @import {Place, Screen} from "../types.js" */
/** @typedef {Place & {sample: string, flagged: boolean, checked_frames: number}} Image */

/** @param {URLSearchParams} query @returns {Promise<Screen>} */
export async function images(query) {
  /** @type {Image[]} */
  let rows = [];
  let position = -1;
  const list = h("div", { class: "list" });
  const count = h("p", { class: "soft" });
  const search = h("input", {
    type: "search",
    placeholder: "Find by name (F)",
    "aria-label": "Find by name",
    onchange: find,
  });
  const editor = new Editor({
    accepted(frame) {
      const row = rows.find((each) => each.id === frame.id && each.frame === frame.frame);
      if (row) row.checked_frames = 1;
      if (row) go(rows.indexOf(row) + 1);
    },
    changed: (isSaved) => isSaved || load(),
    ahead: () => rows.slice(position + 1, position + 4),
  });

  /** @param {number} to */
  function go(to) {
    position = Math.min(Math.max(to, 0), rows.length);
    if (rows[position]) editor.show(rows[position]);
    else if (rows.length) editor.rest(state("That was the last image in the list"));
    else editor.rest(state(search.value ? "No image has such a name" : "This survey has no still images"));
    draw();
  }

  function draw() {
    const items = rows.map((row, i) => {
      const mark = row.checked_frames
        ? h("span", { class: "good" }, "✓")
        : row.flagged && h("span", { class: "warn" }, "flagged");
      const attributes = {
        type: "button",
        title: row.sample,
        "aria-current": i === position && "true",
        onclick: () => go(i),
      };
      return h("button", attributes, h("span", { class: "file" }, row.sample), mark);
    });
    fill(list, ...items);
    items[position]?.scrollIntoView({ block: "nearest" });
  }

  async function load() {
    const found = await get("images", { containing: search.value });
    rows = found.rows;
    fill(
      count,
      found.total > rows.length
        ? `The first ${whole(rows.length)} of ${whole(found.total)}.`
        : found.total > 0 && plural(found.total, "image"),
    );
    draw();
  }

  async function find() {
    search.blur();
    await load().then(
      () => go(0),
      (error) => fill(count, words(error)),
    );
  }

  /** @param {Place | null} place */
  async function undone(place) {
    await load();
    const shown = place ?? editor.frame;
    if (shown) editor.show(shown);
  }

  await load();
  if (query.has("id"))
    editor.show({ id: Number(query.get("id")), frame: Number(query.get("frame")) }, { animal: query.get("animal") });
  else
    go(
      Math.max(
        rows.findIndex((row) => !row.checked_frames),
        0,
      ),
    );
  const steps = [
    { keys: ["p"], label: "Previous", run: () => go(position - 1) },
    { keys: ["n"], label: "Skip", run: () => go(position + 1) },
  ];
  const side = h("aside", {}, search, count, list, h("div", { class: "bar buttons" }, ...steps.map(button)));
  const actions = [...editor.panel.actions, ...steps, { keys: ["f"], label: "Find", run: () => search.focus() }];
  return { element: h("div", { class: "work" }, side, editor.element), actions, undone, close: () => editor.stop() };
}
