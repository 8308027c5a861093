/** The editor's keys and buttons, and its line about the frame. */

import { classes, nameField, swatch } from "../classes.js";
import { clock, fill, h } from "../dom.js";
import { button, keyOf } from "../keys.js";
import { between, hasArea } from "./shapes.js";

/** @import {Editor} from "./editor.js" */
/** @import {Action} from "../keys.js" */

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
/** @type {Record<string, [number, number]>} */
const PANS = { a: [-1, 0], d: [1, 0], w: [0, -1], s: [0, 1] };
const ARROWS = Object.keys(DIRECTIONS);
const NUDGE = 4; // screen pixels

export class Panel {
  top = h("div", { class: "bar" });
  thisFrameOnly = h("input", { type: "checkbox" });
  #played = h("span", { class: "soft" });
  #chips = h("span", { class: "chips" });
  #buttons = h("div", { class: "bar buttons line" });
  #editor;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.field = nameField("New name (R)", (name) => editor.choose(name));
    this.always = always(editor);
    this.ofBox = ofBox(editor);
    this.ofFrame = ofFrame(editor);
    const more = others(editor, this.field);
    this.actions = [...this.ofBox, ...this.ofFrame, ...this.always, ...more];
    const keys = more.map((action) => h("p", {}, keyOf(action), action.label));
    const hints = HINTS.map((hint) => h("p", { class: "soft" }, hint));
    const help = h("details", { class: "help" }, h("summary", {}, "More keys"), h("div", {}, ...keys, ...hints));
    this.bottom = h("div", {}, h("div", { class: "bar" }, this.#chips, this.field, help), this.#buttons);
  }

  /** @param {number} seconds */
  showPlayed(seconds) {
    fill(this.#played, `Playing ${seconds < 0 ? "−" : "+"}${Math.abs(seconds).toFixed(1)} s. Space stops it.`);
  }

  draw() {
    const { frame, selected, playing, name, isEnhanced } = this.#editor;
    fill(this.#played, playing && "Loading the video…");
    fill(
      this.top,
      frame && h("b", { class: "file", title: frame.file }, frame.file),
      frame?.time != null && h("span", {}, `${clock(frame.time)}, frame ${frame.frame}`),
      frame?.checked_by && h("span", { class: "good" }, `✓ Checked by ${frame.checked_by}`),
      frame?.flag_reason &&
        h("span", { class: "warn file", title: frame.flag_reason }, `Flagged: ${frame.flag_reason}`),
      isEnhanced && h("span", { class: "soft" }, "Colours enhanced"),
      this.#played,
    );
    const counted = frame?.boxes.filter((box) => !box.motionless) ?? [];
    const chips = classes.map((each, i) => {
      const count = counted.filter((box) => box.class === each.name).length;
      const attributes = {
        type: "button",
        "aria-pressed": String(each.name === (selected?.class ?? name)),
        onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
        onclick: () => this.#editor.choose(each.name),
      };
      const isShown = i < 9 || count > 0 || each.name === name;
      return isShown && h("button", attributes, swatch(each.name), h("b", {}, count), i < 9 && h("kbd", {}, i + 1));
    });
    fill(this.#chips, ...chips);
    const shown = (selected ? this.ofBox : this.ofFrame).filter((action) => !action.when || action.when());
    const scope = selected && selected.frames > 1 && h("label", {}, this.thisFrameOnly, "This frame only");
    const always = selected ? this.always.slice(-1) : this.always; // a box's own buttons need the room
    fill(this.#buttons, ...shown.filter((action) => action.label).map(button), scope, ...always.map(button));
  }
}

const HINTS = [
  "Click to add an animal, or drag to draw its box. Hold Shift to do that on top of another.",
  "Pinch or Ctrl+scroll to zoom. Scroll, or drag with the right button, to pan.",
  "A name with a question mark is a suggestion. Accepting the frame makes it your word.",
  "Solid boxes are a person's, dashed ones the model's. Dotted white ones are its faint guesses: click to count one.",
];

/** @param {Editor} editor @returns {Action[]} */
function always(editor) {
  const when = () => editor.frame;
  const enhance = () => {
    editor.isEnhanced = !editor.isEnhanced;
    if (editor.frame) editor.show(editor.frame, { keepsView: true });
  };
  const hide = () => {
    editor.isHidden = !editor.isHidden;
    editor.select(null);
  };
  return [
    { keys: ["e"], label: "Enhance", run: enhance, when },
    { keys: ["h"], label: "Boxes", run: hide, when },
    {
      keys: ["enter"],
      label: "Accept frame",
      look: "main",
      run: () => editor.accept(),
      when: () => editor.isReady && !editor.isHidden,
    },
  ];
}

/** @param {Editor} editor @returns {Action[]} */
function ofBox(editor) {
  const when = () => editor.isReady && editor.selected;
  /** @param {(box: import("../types.js").Box, key: string) => unknown} act */
  const on = (act) => (/** @type {string} */ key) => editor.selected && act(editor.selected, key);
  const nudge = on((box, key) => {
    const [x, y] = DIRECTIONS[key.replace("shift+", "")].map((step) => (step * NUDGE) / editor.stage.scale);
    const start = key.startsWith("shift") ? { x: box.x1, y: box.y1 } : { x: box.x1 + x, y: box.y1 + y };
    const to = between(start, { x: box.x2 + x, y: box.y2 + y }, editor.stage.size);
    if (hasArea(to)) editor.move(box, to);
  });
  return [
    {
      keys: ["y"],
      label: "It is an animal",
      run: on((box) => editor.choose(box.class)),
      when: () => when() && editor.selected?.motionless,
    },
    {
      keys: ["y"],
      label: "The name is right",
      run: on((box) => editor.choose(box.class)),
      when: () => when() && editor.selected?.source === "suggested",
    },
    { keys: ["x"], label: "Not an animal", run: on((box) => editor.remove(box, true)), when },
    {
      keys: ["shift+x"],
      label: "A rock",
      run: on((box) => editor.removePlace(box)),
      when: () => when() && editor.frame?.deployment && editor.selected?.animal,
    },
    {
      keys: ["shift+s"],
      label: "Split here",
      run: on((box) => editor.split(box)),
      when: () => when() && (editor.selected?.frames ?? 0) > 1,
    },
    { keys: ["delete", "backspace"], label: "Delete box", run: on((box) => editor.remove(box, false)), when },
    { keys: [...ARROWS, ...ARROWS.map((key) => `shift+${key}`)], label: "", run: nudge, when, repeats: true },
    { keys: ["escape"], label: "", run: () => editor.select(null), when },
  ];
}

/** @param {Editor} editor @returns {Action[]} */
function ofFrame(editor) {
  /** @param {"before" | "after"} side @param {string} key @param {string} label @returns {Action} */
  const step = (side, key, label) => {
    const run = () => editor.frame?.[side] && editor.show(editor.frame[side], { keepsView: true });
    return { keys: [key], label, run, when: () => editor.frame?.[side], repeats: true };
  };
  const when = () => editor.frame?.time != null;
  return [
    step("before", "arrowleft", "Back"),
    step("after", "arrowright", "On"),
    { keys: [" "], label: "Play", run: () => editor.play(), when },
  ];
}

/** @param {Editor} editor @param {HTMLElement} field @returns {Action[]} */
function others(editor, field) {
  const { stage } = editor;
  const single = (/** @type {string} */ key) => {
    const frame = (editor.frame?.frame ?? 0) + DIRECTIONS[key.replace("shift+", "")][0];
    if (editor.frame && frame >= 0) editor.show({ id: editor.frame.id, frame }, { keepsView: true });
  };
  const cycle = (/** @type {string} */ key) => {
    const boxes = editor.frame?.boxes.toSorted((a, b) => a.x1 - b.x1) ?? [];
    const position = editor.selected ? boxes.indexOf(editor.selected) : key === "k" ? -1 : 0;
    editor.select(boxes.at((position + (key === "k" ? 1 : -1)) % boxes.length) ?? null);
  };
  const add = () => {
    const { x, y, width, height } = stage.view;
    const before = editor.frame?.boxes.length;
    editor.addAt({ x: x + width / 2, y: y + height / 2 });
    if (editor.frame?.boxes.length !== before) editor.select(editor.frame?.boxes.at(-1) ?? null);
  };
  const choose = (/** @type {string} */ key) =>
    classes[Number(key) - 1] && editor.choose(classes[Number(key) - 1].name);
  const when = () => editor.isReady && !editor.isHidden;
  return [
    {
      keys: ["k", "j"],
      shown: "J K",
      label: "Select the box before, or the next; Esc for none",
      run: cycle,
      when,
      repeats: true,
    },
    { keys: ["b"], label: "Add a box in the middle. Arrows move a selected box, and with ⇧ resize it", run: add, when },
    {
      keys: [..."123456789"],
      shown: "1–9",
      label: "Name the selected animal, or choose what a click adds",
      run: choose,
    },
    { keys: ["enter", "escape"], label: "Stop the video", run: () => editor.stop(), when: () => editor.playing },
    { keys: ["r"], label: "Type a name", run: () => field.focus() },
    {
      keys: ["shift+arrowleft", "shift+arrowright"],
      shown: "⇧← ⇧→",
      label: "Step by a single frame",
      run: single,
      when: () => editor.frame?.time != null,
    },
    {
      keys: ["+", "=", "-"],
      shown: "+ −",
      label: "Zoom",
      run: (key) => stage.zoom(key === "-" ? 1 / 1.5 : 1.5),
      repeats: true,
    },
    { keys: ["0"], label: "Show the whole frame", run: () => stage.fit() },
    {
      keys: Object.keys(PANS),
      shown: "W A S D",
      label: "Pan",
      run: (key) => stage.pan(80 * PANS[key][0], 80 * PANS[key][1]),
      repeats: true,
    },
  ];
}
