/** A grid of animals' crops, in which a person selects many and names or rejects them at once. */

import { address } from "../api.js";
import { colourOf, labelOf, loadSurvey, NOT_AN_ANIMAL, nameField } from "../classes.js";
import { fill, h, percent, plural, words } from "../dom.js";
import { button } from "../keys.js";
import { save, toast } from "../saves.js";
import { Grid } from "./grid.js";

/** @import {Action} from "../keys.js" */
/** @import {Animal} from "../types.js" */

const ARROWS = ["arrowleft", "arrowright", "arrowup", "arrowdown"];

export class Picker {
  /** @type {Animal[]} It may be sparse. */
  rows = [];
  /** @type {Set<number>} */
  selected = new Set();
  cursor = 0;
  buttons = h("span", { class: "bar buttons" });
  message = h("div");
  field = nameField("Name them (R)", (name) => this.apply(name));
  grid = new Grid(
    (position) => this.cell(position),
    (message) => this.warn(message),
  );

  /** @type {Action[]} Those that have a button. */
  shown = [
    { keys: ["x", "delete", "backspace"], label: "Not animals", run: () => this.apply(null), when: () => this.any },
    { keys: ["y"], label: "Names are right", run: () => this.confirm(this.chosen), when: () => this.any },
    { keys: [" "], label: "Select", run: () => this.pick(this.cursor, false) },
    { keys: ["a"], label: "All in view", run: () => this.pickInView() },
    { keys: ["escape"], label: "None", run: () => this.unpick(), when: () => this.any },
    { keys: ["enter"], label: "Open its frame", run: () => this.open(this.cursor) },
  ];
  /** @type {Action[]} */
  hidden = [
    {
      keys: [...ARROWS, ...ARROWS.map((key) => `shift+${key}`)],
      label: "",
      run: (key) => this.step(key),
      repeats: true,
    },
    { keys: ["r"], label: "", run: () => this.field.focus() },
  ];

  get actions() {
    return [...this.shown, ...this.hidden];
  }

  get any() {
    return this.selected.size > 0;
  }

  get chosen() {
    return [...this.selected].map((position) => this.rows[position]);
  }

  /** Make the list anew, as the survey now stands. */
  async list() {}

  /** A cell whose animal is not known yet has come into view. @param {number} _position */
  lacks(_position) {}

  /** An answer has been saved. */
  async answered() {
    this.mark();
  }

  /** @param {unknown} error */
  warn(error) {
    fill(this.message, h("p", { class: "warn" }, words(error)));
  }

  /** @param {number} position */
  cell(position) {
    const animal = this.rows[position];
    if (!animal) {
      this.lacks(position);
      return null;
    }
    const attributes = {
      class: "cell",
      role: "option",
      title: [animal.file, animal.site, animal.frames > 1 && plural(animal.frames, "frame")].filter(Boolean).join(", "),
      onclick: (/** @type {MouseEvent} */ event) => this.pick(position, event.shiftKey),
      ondblclick: () => this.open(position),
    };
    return this.marked(h("div", attributes, this.grid.crop(animal), h("small")), position);
  }

  /** @param {HTMLElement} cell @param {number} position */
  marked(cell, position) {
    const row = this.rows[position];
    cell.setAttribute("aria-selected", String(this.selected.has(position)));
    cell.classList.toggle("cursor", position === this.cursor);
    cell.classList.toggle("rejected", row.source === "rejected");
    cell.classList.toggle("guess", Boolean(row.suggestion));
    cell.lastElementChild?.setAttribute("title", caption(row));
    cell.style.setProperty("--colour", colourOf(row.suggestion ?? row.class));
    fill(/** @type {Element} */ (cell.lastElementChild), caption(row));
    return cell;
  }

  mark() {
    for (const [position, cell] of this.grid.cells) this.marked(cell, position);
    const hint = h("span", { class: "soft" }, `${this.selected.size} selected. Arrows move; ⇧ selects a run.`);
    fill(this.buttons, ...this.shown.map(button), hint);
  }

  /** @param {number} position @param {boolean} isRun Select all from the last one to this. */
  pick(position, isRun) {
    const other = isRun ? this.cursor : position;
    if (!isRun && this.selected.has(position)) this.selected.delete(position);
    else this.add(Math.min(position, other), Math.max(position, other) + 1);
    this.cursor = position;
    this.mark();
  }

  /** @param {number} first @param {number} end */
  add(first, end) {
    for (let position = first; position < end; position += 1) {
      if (this.rows[position] && this.rows[position].source !== "rejected") this.selected.add(position);
    }
  }

  pickInView() {
    const [first, end] = this.grid.range(true);
    this.add(first, end);
    this.mark();
  }

  unpick() {
    this.selected.clear();
    this.mark();
  }

  /** @param {string} key */
  step(key) {
    const by = key.endsWith("left") ? -1 : key.endsWith("right") ? 1 : (key.endsWith("up") ? -1 : 1) * this.grid.across;
    const position = Math.min(Math.max(this.cursor + by, 0), this.grid.total - 1);
    this.grid.reveal(position);
    if (key.startsWith("shift")) return this.pick(position, true);
    this.cursor = Math.max(position, 0);
    this.mark();
  }

  /** @param {number} position */
  open(position) {
    const row = this.rows[position];
    if (row) location.assign(address("#images", { id: row.id, frame: row.frame, animal: row.animal }));
  }

  /** Say that these animals are what their captions call them. @param {Animal[]} rows */
  confirm(rows) {
    const groups = Map.groupBy(rows, (row) => row.suggestion ?? row.class);
    return Promise.all([...groups].map(([name, own]) => this.apply(name, own)));
  }

  /** @param {string | null} name Null for no animal. @param {Animal[]} rows */
  async apply(name, rows = this.chosen) {
    if (!rows.length) return toast("First select some animals.");
    const given = name === NOT_AN_ANIMAL ? null : name;
    const answer = given ? { class: given, source: "person", motionless: false } : { source: "rejected" };
    for (const row of rows) Object.assign(row, answer, { suggestion: null });
    this.unpick();
    if (!(await save("animals", { animals: rows.map((row) => row.animal), name: given }))) return this.undone();
    toast(`${plural(rows.length, "animal")} ${given ? `named ${labelOf(given)}` : "rejected"}.`);
    await loadSurvey().catch(() => {});
    await this.answered().catch((error) => this.warn(error));
  }

  undone() {
    return this.list().catch((error) => this.warn(error));
  }
}

/** A tick is a person's word, a percentage a suggestion's confidence, and a plain number the model's score. @param {Animal} row */
function caption(row) {
  if (row.source === "rejected") return NOT_AN_ANIMAL;
  const still = row.motionless ? ", never moves" : "";
  if (row.suggestion === NOT_AN_ANIMAL) return `${NOT_AN_ANIMAL}?${still}`; // its confidence only ranks
  if (row.suggestion) return `${percent(row.confidence ?? 0)} ${labelOf(row.suggestion)}?${still}`;
  const whose = { person: "✓ ", model: `${row.score?.toFixed(2)} `, suggested: "? " }[row.source] ?? "";
  return `${whose}${labelOf(row.class)}${still}`;
}
