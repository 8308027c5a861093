/** A crop of every animal, with filters. Suggestions are accepted here, by the screenful. */

import { get } from "../api.js";
import { classes, NOT_AN_ANIMAL } from "../classes.js";
import { fill, h, plural, state } from "../dom.js";
import { toast } from "../saves.js";
import { Picker } from "./picker.js";

/** @import {Screen} from "../types.js" */

const PAGE = 200; // as the server sends them
const EVERY = { name: "", site: "", source: "", least: "0", most: "1", order: "doubtful" };

/** The filters, and the place in the grid, last from one visit to the next. */
const kept = { filters: { ...EVERY }, cursor: 0 };

/** @param {URLSearchParams} query It may set the filters. @returns {Promise<Screen>} */
export async function animals(query) {
  if (query.size) Object.assign(kept, { filters: { ...EVERY, ...Object.fromEntries(query) }, cursor: 0 });
  const screen = new Animals();
  await screen.list();
  return screen;
}

class Animals extends Picker {
  /** @type {Set<number>} The pages that have been asked for. */
  asked = new Set();
  listing = "";
  cursor = kept.cursor;
  filters = h("div", { class: "bar" });
  element = h(
    "div",
    { class: "animals" },
    this.filters,
    this.message,
    this.grid.element,
    h("div", { class: "bar" }, this.field, this.buttons),
  );

  constructor() {
    super();
    const when = () => kept.filters.source === "suggested";
    this.shown.push({
      keys: ["shift+y"],
      label: "Accept the rest in view",
      look: "main",
      run: () => this.accept(),
      when,
    });
  }

  async list() {
    const listing = `${Date.now()}-${Math.random()}`;
    this.listing = listing;
    const page = await get(`animals/${listing}`, kept.filters);
    if (listing !== this.listing) return;
    [this.rows, this.asked] = [page.rows, new Set([0])];
    this.selected.clear();
    this.cursor = Math.min(this.cursor, Math.max(page.total - 1, 0));
    fill(this.message, !page.total && state("No animals here", h("p", {}, "None fits these filters.")));
    this.drawFilters(page.sites, page.total);
    this.grid.reset(page.total);
    requestAnimationFrame(() => this.grid.reveal(this.cursor));
    this.mark();
  }

  /** @param {string[]} sites @param {number} total */
  drawFilters(sites, total) {
    /** @param {keyof typeof EVERY} key @param {HTMLInputElement | HTMLSelectElement} control @param {string} label */
    const filter = (key, control, label) => {
      control.value = kept.filters[key];
      control.addEventListener("change", () => {
        kept.filters[key] = control.value || EVERY[key];
        this.cursor = 0;
        this.undone();
      });
      return h("label", {}, label, control);
    };
    const menu = (/** @type {string[][]} */ options) =>
      h("select", {}, ...options.map(([value, text]) => h("option", { value }, text)));
    const score = () => h("input", { type: "number", min: 0, max: 1, step: 0.05 });
    const names = [["", "all"], ...classes.map((each) => [each.name, each.label]), [NOT_AN_ANIMAL, "not an animal?"]];
    const sources = [
      ["", "anyone"],
      ["model", "the model"],
      ["suggested", "a suggestion"],
      ["person", "a person"],
    ];
    const orders = [
      ["doubtful", "least sure"],
      ["sure", "surest"],
      ["long", "longest in view"],
    ];
    fill(
      this.filters,
      filter("name", menu(names), "Class"),
      sites.length > 0 && filter("site", menu([["", "all"], ...sites.map((site) => [site, site])]), "Site"),
      filter("source", menu(sources), "Named by"),
      filter("least", score(), kept.filters.source === "suggested" ? "Confidence from" : "Score from"),
      filter("most", score(), "to"),
      filter("order", menu(orders), "First"),
      h("b", {}, plural(total, "animal")),
    );
  }

  /** @param {number} position */
  lacks(position) {
    const { listing } = this;
    const page = Math.floor(position / PAGE);
    if (this.asked.has(page)) return;
    this.asked.add(page);
    get(`animals/${listing}`, { ...kept.filters, start: page * PAGE }).then(
      ({ rows }) => {
        if (listing !== this.listing) return;
        for (const [i, row] of rows.entries()) this.rows[page * PAGE + i] = row;
        this.grid.draw();
      },
      (error) => this.warn(error),
    );
  }

  /** Accept the suggestions whose crops the person can see, and go on to the next screenful. */
  accept() {
    const [first, end] = this.grid.range(true);
    const open = [...this.rows.slice(first, end).entries()].filter(([, row]) => !row || row.suggestion);
    if (!open.every(([i]) => this.grid.shows(first + i))) return toast("Some crops are not shown yet.");
    this.confirm(open.map(([, row]) => row));
    this.cursor = Math.min(end, this.grid.total - 1);
    this.grid.scrollTo(this.cursor);
  }

  close() {
    kept.cursor = this.cursor;
  }
}
