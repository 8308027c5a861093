/** The animal that it is most useful to name, beside its look-alikes. Each answer improves the suggestions. */

import { address, get } from "../api.js";
import { classes, labelOf, loadSurvey, NOT_AN_ANIMAL, nameField, swatch } from "../classes.js";
import { fill, h, percent, plural, state, whole } from "../dom.js";
import { save, toast } from "../saves.js";
import { paint } from "./grid.js";
import { Picker } from "./picker.js";

/** @import {Naming, Screen} from "../types.js" */

/** The animals that the person has passed over. They stay so until the page is opened again. @type {string[]} */
const skipped = [];

/** @returns {Promise<Screen>} */
export async function names() {
  const screen = new Names();
  await screen.list();
  return screen;
}

class Names extends Picker {
  loads = 0;
  question = h("div", { class: "question" });
  known = h("div", { class: "list" });
  progress = h("p", { class: "soft" });
  advice = h("p", { class: "soft" });
  element = h(
    "div",
    { class: "work" },
    h("aside", {}, this.question, this.field, this.known, this.progress),
    h("div", { class: "animals" }, this.advice, this.message, this.grid.element, this.buttons),
  );

  constructor() {
    super();
    const when = () => this.rows.length;
    this.shown.splice(
      2,
      0,
      { keys: ["u"], label: "Can’t tell", run: () => this.leave(), when: () => this.any },
      { keys: ["n"], label: "Skip", run: () => this.skip(), when },
    );
    const choose = (/** @type {string} */ key) => classes[Number(key) - 1] && this.apply(classes[Number(key) - 1].name);
    this.hidden.push({ keys: [..."123456789"], label: "", run: choose });
  }

  async list() {
    const turn = ++this.loads;
    /** @type {Naming} */
    const data = await get("names", { skipped: skipped.slice(-50).join() });
    if (turn !== this.loads) return;
    this.rows = data.rows;
    this.selected = new Set(this.rows.length ? [0] : []);
    this.cursor = 0;
    this.grid.reset(this.rows.length);
    this.grid.scrollTo(0);
    this.drawQuestion(data);
    this.drawKnown(data);
    this.mark();
  }

  answered() {
    return this.list();
  }

  skip() {
    skipped.push(this.rows[0].animal);
    this.undone();
  }

  /** They are animals, and keep the model's class. */
  leave() {
    for (const [name, rows] of Map.groupBy(this.chosen, (row) => row.model_class ?? row.class)) this.apply(name, rows);
  }

  /** @param {Naming} data */
  drawQuestion({ progress }) {
    const [first] = this.rows;
    const { answered, suggested, unnamed, without_crop } = progress;
    const tally = `${whole(answered)} answered, ${whole(suggested)} suggested, ${whole(unnamed)} with no name yet.`;
    const cure = `${plural(without_crop, "animal")} lack a crop, and get no suggestion. Run seasight survey --crops.`;
    fill(this.progress, tally, without_crop > 0 && h("span", { class: "warn" }, ` ${cure}`));
    fill(
      this.advice,
      first && "The first is selected. Select the look-alikes that are the same too, and name them all.",
    );
    const why = answered ? "Every animal has an answer, or was skipped." : "No model has found any animal here.";
    fill(this.message, !first && state("Nothing is left to name", h("p", {}, why)));
    if (!first) return fill(this.question);
    const canvas = h("canvas", { width: 264, height: 264 });
    paint(canvas, first).catch((error) => this.warn(error));
    const sureness = first.suggestion === NOT_AN_ANIMAL ? "" : ` ${percent(first.confidence ?? 0)} sure`;
    const guess = first.suggestion && `${labelOf(first.suggestion)}?${sureness}`;
    const place = [first.deployment ?? first.file, first.frames > 1 && plural(first.frames, "frame")];
    fill(
      this.question,
      canvas,
      h("b", {}, guess || "What is this?"),
      h("small", { class: "soft file" }, place.filter(Boolean).join(", ")),
    );
  }

  /** @param {Naming} data */
  drawKnown({ suggested }) {
    const link = (/** @type {string} */ name) =>
      name in suggested &&
      h(
        "a",
        { href: address("#animals", { source: "suggested", name }), title: "Go through these suggestions" },
        `${whole(suggested[name])}?`,
      );
    const rows = classes.map(({ name, isOfModel }, i) => {
      const choose = { type: "button", title: labelOf(name), onclick: () => this.apply(name) };
      const rename = { type: "button", "aria-label": `Rename or merge ${name}`, title: "Rename or merge" };
      /** @type {HTMLElement} */
      const row = h(
        "div",
        { class: "known" },
        h("button", choose, h("span", { class: "file" }, swatch(name)), i < 9 && h("kbd", {}, i + 1)),
        link(name),
        !isOfModel && h("button", { ...rename, onclick: () => this.rename(name, row) }, "✎"),
      );
      return row;
    });
    const rocks = link(NOT_AN_ANIMAL);
    fill(
      this.known,
      ...rows,
      rocks && h("div", { class: "known" }, h("span", { class: "soft" }, NOT_AN_ANIMAL), rocks),
    );
  }

  /** @param {string} old @param {HTMLElement} row */
  rename(old, row) {
    const field = nameField(`${old} becomes…`, async (name) => {
      if (await save("merge", { old, new: name })) toast(`${old} is now called ${name}, everywhere.`);
      await loadSurvey().catch(() => {});
      this.undone();
    });
    const before = [...row.children];
    field.addEventListener("blur", () => setTimeout(() => fill(row, ...before)));
    fill(row, field);
    field.focus();
  }

  async undone() {
    await loadSurvey().catch(() => {});
    return super.undone();
  }
}
