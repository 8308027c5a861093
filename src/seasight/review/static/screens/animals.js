/** A crop of every animal. Select many, and name or reject them at once. */

import { address, get } from "../api.js";
import { classes, colourOf, labelOf, loadSurvey, nameField } from "../classes.js";
import { fill, h, plural, state, words } from "../dom.js";
import { button } from "../keys.js";
import { save, toast } from "../saves.js";
import { Grid } from "./grid.js";

/** @import {Action} from "../keys.js" */
/** @import {Animal, Screen} from "../types.js" */

const PAGE = 200; // as the server sends them

/** The filters, and the place in the grid, last from one visit to the next. */
const kept = { filters: { name: "", site: "", source: "", least: "0", most: "1", order: "doubtful" }, position: 0 };

/** @returns {Promise<Screen>} */
export async function animals() {
  const screen = new Animals();
  await screen.list();
  return screen;
}

class Animals {
  /** @type {Animal[]} Sparse: a page is fetched when it comes into view. */
  rows = [];
  /** @type {Set<number>} */
  selected = new Set();
  /** @type {Set<number>} */
  asked = new Set();
  listing = "";
  filters = h("div", { class: "bar" });
  buttons = h("span", { class: "bar buttons" });
  message = h("div");
  field = nameField("Name them (R)", (name) => this.apply(name));
  grid = new Grid(
    (position) => this.cell(position),
    (message) => fill(this.message, h("p", { class: "warn" }, message)),
  );
  element = h(
    "div",
    { class: "animals" },
    this.filters,
    this.message,
    this.grid.element,
    h("div", { class: "bar" }, this.field, this.buttons),
  );

  constructor() {
    const when = () => this.selected.size;
    /** @type {Action[]} */
    this.shown = [
      { keys: ["x", "delete", "backspace"], label: "Not animals", run: () => this.apply(null), when },
      { keys: ["y"], label: "Names are right", run: () => this.confirm(), when },
      { keys: [" "], label: "Select", run: () => this.pick(kept.position, false) },
      { keys: ["a"], label: "All in view", run: () => this.pickInView() },
      { keys: ["escape"], label: "None", run: () => this.unpick(), when },
      { keys: ["enter"], label: "Open its frame", run: () => this.open(kept.position) },
    ];
    const arrows = ["arrowleft", "arrowright", "arrowup", "arrowdown"];
    /** @type {Action[]} */
    this.actions = [
      ...this.shown,
      {
        keys: [...arrows, ...arrows.map((key) => `shift+${key}`)],
        label: "Move",
        run: (key) => this.step(key),
        repeats: true,
      },
      { keys: ["r"], label: "Name", run: () => this.field.focus() },
    ];
  }

  /** Make the list anew, as the survey now stands. */
  async list() {
    const listing = `${Date.now()}-${Math.random()}`;
    this.listing = listing;
    const page = await get(`animals/${listing}`, kept.filters);
    if (listing !== this.listing) return;
    [this.rows, this.asked] = [page.rows, new Set([0])];
    this.selected.clear();
    kept.position = Math.min(kept.position, Math.max(page.total - 1, 0));
    fill(this.message, !page.total && state("No animals here", h("p", {}, "None fits these filters.")));
    this.drawFilters(page.sites, page.total);
    this.grid.reset(page.total);
    requestAnimationFrame(() => this.grid.reveal(kept.position));
    this.mark();
  }

  /** @param {string[]} sites @param {number} total */
  drawFilters(sites, total) {
    /** @param {keyof typeof kept.filters} key @param {HTMLInputElement | HTMLSelectElement} control @param {string} label */
    const filter = (key, control, label) => {
      control.value = kept.filters[key];
      control.addEventListener("change", () => {
        kept.filters[key] = control.value || (key === "least" ? "0" : key === "most" ? "1" : "");
        kept.position = 0;
        this.list().catch((error) => fill(this.message, h("p", { class: "warn" }, words(error))));
      });
      return h("label", {}, label, control);
    };
    const menu = (/** @type {string[][]} */ options) =>
      h("select", {}, ...options.map(([value, text]) => h("option", { value }, text)));
    const score = () => h("input", { type: "number", min: 0, max: 1, step: 0.05 });
    fill(
      this.filters,
      filter("name", menu([["", "all"], ...classes.map((each) => [each.name, each.label])]), "Class"),
      sites.length > 0 && filter("site", menu([["", "all"], ...sites.map((site) => [site, site])]), "Site"),
      filter(
        "source",
        menu([
          ["", "anyone"],
          ["model", "the model"],
          ["person", "a person"],
        ]),
        "Named by",
      ),
      filter("least", score(), "Score from"),
      filter("most", score(), "to"),
      filter(
        "order",
        menu([
          ["doubtful", "least sure"],
          ["sure", "surest"],
          ["long", "longest in view"],
        ]),
        "First",
      ),
      h("b", {}, plural(total, "animal")),
    );
  }

  /** @param {number} position */
  cell(position) {
    const animal = this.rows[position];
    if (!animal) return this.fetchPage(Math.floor(position / PAGE));
    const attributes = {
      class: "cell",
      role: "option",
      title: [animal.file, animal.site, animal.frames > 1 && plural(animal.frames, "frame")].filter(Boolean).join(", "),
      onclick: (/** @type {MouseEvent} */ event) => this.pick(position, event.shiftKey),
      ondblclick: () => this.open(position),
    };
    return this.marked(h("div", attributes, this.grid.crop(animal), h("small")), position);
  }

  /** @param {number} page */
  fetchPage(page) {
    const { listing } = this;
    if (this.asked.has(page)) return null;
    this.asked.add(page);
    get(`animals/${listing}`, { ...kept.filters, start: page * PAGE }).then(
      ({ rows }) => {
        if (listing !== this.listing) return;
        for (const [i, row] of rows.entries()) this.rows[page * PAGE + i] = row;
        this.grid.draw();
      },
      (error) => fill(this.message, h("p", { class: "warn" }, words(error))),
    );
    return null;
  }

  /** @param {HTMLElement} cell @param {number} position */
  marked(cell, position) {
    const { source, score, motionless, class: name } = this.rows[position];
    const whose = source === "person" ? "✓" : source === "model" ? score.toFixed(2) : "?";
    cell.setAttribute("aria-selected", String(this.selected.has(position)));
    cell.classList.toggle("cursor", position === kept.position);
    cell.classList.toggle("rejected", source === "rejected");
    cell.style.setProperty("--colour", colourOf(name));
    const text =
      source === "rejected" ? "not an animal" : `${whose} ${labelOf(name)}${motionless ? ", never moves" : ""}`;
    fill(/** @type {Element} */ (cell.lastElementChild), text);
    return cell;
  }

  mark() {
    for (const [position, cell] of this.grid.cells) this.marked(cell, position);
    fill(
      this.buttons,
      ...this.shown.map(button),
      h("span", { class: "soft" }, `${this.selected.size} selected. Arrows move; ⇧ selects a run.`),
    );
  }

  /** @param {number} position @param {boolean} isRun Select all from the last one to this. */
  pick(position, isRun) {
    const [first, last] = isRun
      ? [Math.min(position, kept.position), Math.max(position, kept.position)]
      : [position, position];
    if (!isRun && this.selected.has(position)) this.selected.delete(position);
    else this.add(first, last + 1);
    kept.position = position;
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
    const position = Math.min(Math.max(kept.position + by, 0), this.grid.total - 1);
    this.grid.reveal(position);
    if (key.startsWith("shift")) return this.pick(position, true);
    kept.position = Math.max(position, 0);
    this.mark();
  }

  /** @param {number} position */
  open(position) {
    const row = this.rows[position];
    if (row) location.assign(address("#images", { id: row.id, frame: row.frame, animal: row.animal }));
  }

  /** Say that the selected animals are what they are called. */
  confirm() {
    const chosen = [...this.selected].map((position) => this.rows[position]);
    for (const [name, rows] of Map.groupBy(chosen, (row) => row.class)) this.apply(name, rows);
  }

  /** @param {string | null} name Null for no animal. @param {Animal[]} rows */
  async apply(name, rows = [...this.selected].map((position) => this.rows[position])) {
    if (!rows.length) return toast("First select some animals.");
    for (const row of rows)
      Object.assign(row, name ? { class: name, source: "person", motionless: false } : { source: "rejected" });
    this.unpick();
    if (!(await save("animals", { animals: rows.map((row) => row.animal), name }))) return this.undone();
    toast(`${plural(rows.length, "animal")} ${name ? `named ${labelOf(name)}` : "rejected"}.`);
    await loadSurvey().catch(() => {});
    this.mark();
  }

  undone() {
    return this.list().catch((error) => fill(this.message, h("p", { class: "warn" }, words(error))));
  }
}
