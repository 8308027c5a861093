/** For each deployment, the frames that could set a MaxN, until none is left that could beat what a person has seen. */

import { address, get } from "../api.js";
import { classes, labelOf, swatch } from "../classes.js";
import { clock, fill, h, state, words } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { button } from "../keys.js";
import { toast } from "../saves.js";
import { isOpen } from "./overview.js";
import { TimelineView } from "./timeline.js";

/** @import {Frame, Overview, Peak, Place, Screen, Timeline} from "../types.js" */

/** @type {Record<string, string>} */
const QUESTIONS = {
  "never moves": "Never moves: is it an animal?",
  "species not confirmed here": "Is this species really here?",
};

/** @type {Record<string, string>} */
const INSTRUCTIONS = {
  "never moves": "Press Y if it is an animal, or X if it is not.",
  "species not confirmed here": "Press Y if the name is right, R to give another, or P to pass over it.",
};
const CHECK_THE_FRAME = "Make sure that every animal has one box, then accept the frame.";

/** @param {Place} a @param {Place | null} b */
const isAt = (a, b) => a.id === b?.id && a.frame === b?.frame;

/** @param {URLSearchParams} query @returns {Promise<Screen>} */
export async function peaks(query) {
  /** @type {Overview} */
  const data = await get("overview");
  const names = data.deployments.map((row) => row.deployment);
  if (!names.length) {
    const element = state(
      "This survey has no video",
      h("p", {}, "MaxN is for video. For stills, go to Sample or Images."),
    );
    return { element, undone() {} };
  }
  const open = new Set(data.peaks.filter(isOpen).map((row) => row.deployment));
  const deployment = query.get("deployment") ?? names.find((name) => open.has(name)) ?? names[0];
  const screen = new Peaks(deployment, names, open);
  await screen.load(true);
  return screen;
}

class Peaks {
  /** @type {Peak[]} */
  tasks = [];
  /** @type {Peak | null} The one that the person was sent to. */
  task = null;
  name = classes[0]?.name ?? "";
  list = h("div", { class: "list" });
  seen = h("div");
  isWaiting = false;
  loads = 0;

  /** @param {string} deployment @param {string[]} names @param {Set<string>} open Those with work left. */
  constructor(deployment, names, open) {
    this.deployment = deployment;
    this.timeline = new TimelineView((place) => this.editor.show(place, { keepsView: true }));
    this.editor = new Editor({
      accepted: (frame) => this.accepted(frame),
      changed: (isSaved) => this.load(isSaved && this.isWaiting).catch((error) => this.failed(error)),
      shown: (frame) => this.shown(frame),
      ahead: () => this.following().slice(0, 3),
    });
    const go = (/** @type {string} */ name) => location.assign(address("#peaks", { deployment: name }));
    const after = [...names.slice(names.indexOf(deployment) + 1), ...names.slice(0, names.indexOf(deployment))];
    this.isLast = !after.some((name) => open.has(name));
    const following = after.find((name) => open.has(name)) ?? after[0];
    this.onward = { keys: ["n"], label: "Next deployment", run: () => go(following), when: () => following };
    const skip = { keys: ["p"], label: "Next peak", run: () => this.skip() };
    const time = { keys: ["t"], label: "Timeline", run: () => this.timeline.slider.focus() };
    this.actions = [...this.editor.panel.actions, this.onward, skip, time];
    const options = names.map((name) =>
      h("option", { value: name, selected: name === deployment }, `${open.has(name) ? "" : "✓ "}${name}`),
    );
    const picker = h("select", { "aria-label": "Deployment" }, ...options);
    picker.addEventListener("change", () => go(picker.value));
    this.shownClass = h("select", { "aria-label": "Class on the timeline", onchange: () => this.choose() });
    const side = h(
      "aside",
      {},
      picker,
      this.shownClass,
      this.seen,
      this.list,
      h("div", { class: "bar buttons" }, ...[skip, time, this.onward].map(button)),
    );
    this.editor.stage.element.after(this.timeline.element);
    this.element = h("div", { class: "work" }, side, this.editor.element);
  }

  /** Read the list again. @param {boolean} movesOn */
  async load(movesOn) {
    const turn = ++this.loads;
    /** @type {Peak[]} */
    const tasks = await get("peaks", { deployment: this.deployment });
    if (turn !== this.loads) return;
    const { task } = this;
    this.tasks = tasks;
    this.task =
      tasks.find((each) => isAt(each, task) && each.animal === task?.animal && each.class === task?.class) ?? null;
    const isDecided = task?.animal && !this.task && isAt(task, this.editor.frame);
    if (movesOn || isDecided) this.go(tasks[0]);
    else this.drawTimeline();
    this.drawList();
  }

  /** @param {Peak | undefined} task */
  go(task) {
    this.isWaiting = false;
    this.task = task ?? null;
    if (task) {
      this.name = this.editor.name = task.class;
      this.editor.show(task, { animal: task.animal });
    } else {
      const text =
        "No frame is left that could beat what you have seen. You can still pick any moment on the timeline.";
      const onward = this.isLast
        ? h("p", {}, "No other deployment has a peak to check. ", h("a", { href: "#overview" }, "Go to the overview."))
        : button({ ...this.onward, look: "main" });
      this.editor.rest(state("This deployment is done", h("p", {}, text), onward));
    }
    this.drawTimeline();
    this.drawList();
  }

  /** Move on at once if the list has a frame that is sure to stay in it. @param {Frame} frame */
  accepted(frame) {
    const count = (/** @type {string} */ name) =>
      frame.boxes.filter((box) => box.class === name && !box.motionless).length;
    this.tasks = this.tasks.filter((task) => !isAt(task, frame));
    const sure = this.tasks.find((task) => (task.count ?? 0) > Math.max(count(task.class), task.seen ?? 0));
    if (sure) return this.go(sure);
    this.isWaiting = true;
    this.editor.rest(state("Finding the next frame…"));
  }

  /** @param {unknown} error */
  failed(error) {
    if (!this.isWaiting) return toast(words(error));
    const onclick = () => this.load(true).catch((again) => this.failed(again));
    this.editor.rest(
      state(
        "The next frame could not be found",
        h("p", {}, words(error)),
        h("button", { type: "button", onclick }, "Try again"),
      ),
    );
  }

  skip() {
    this.go(this.following()[0] ?? this.tasks[0]);
  }

  /** The other tasks, from the one after the present one. */
  following() {
    const position = this.task ? this.tasks.indexOf(this.task) : -1;
    return [...this.tasks.slice(position + 1), ...this.tasks.slice(0, Math.max(position, 0))];
  }

  choose() {
    this.name = this.editor.name = this.shownClass.value;
    this.shownClass.blur();
    this.editor.draw();
    this.drawTimeline();
  }

  /** @param {Frame} frame */
  shown(frame) {
    this.timeline.point(frame.time ?? 0);
    this.drawList();
  }

  async drawTimeline() {
    const { name, deployment } = this;
    fill(
      this.shownClass,
      ...classes.map((each) => h("option", { value: each.name, selected: each.name === name }, each.label)),
    );
    /** @type {Timeline | null} */
    const data = await get("timeline", { deployment, name }).catch(() => null);
    if (!data || name !== this.name) return;
    this.timeline.draw(
      data,
      name,
      this.tasks.filter((task) => task.class === name),
    );
    this.timeline.point(this.editor.frame?.time ?? 0);
    const most = (/** @type {boolean} */ checked) =>
      data.count.reduce((top, n, i) => (data.checked[i] === checked ? Math.max(top, n) : top), 0);
    const figure = (/** @type {number | string} */ n, /** @type {string} */ text) =>
      h("div", {}, h("b", {}, n), h("small", { class: "soft" }, text));
    fill(
      this.seen,
      h(
        "div",
        { class: "figures" },
        figure(data.checked.includes(true) ? most(true) : "–", "most seen by a person"),
        figure(most(false), "most in an unchecked frame"),
      ),
    );
  }

  drawList() {
    const rows = [...Map.groupBy(this.tasks, (task) => QUESTIONS[task.reason] ?? task.class)].flatMap(
      ([title, tasks]) => [
        h("h3", {}, tasks[0].animal ? title : swatch(title)),
        ...tasks.slice(0, 20).map((task) => {
          const attributes = {
            type: "button",
            "aria-current": task === this.task && isAt(task, this.editor.frame) && "true",
            onclick: () => this.go(task),
          };
          const text = task.animal
            ? `${labelOf(task.class)}?`
            : `model: ${task.count}${task.reason === "near miss" ? ", perhaps more" : ""}`;
          return h("button", attributes, h("span", {}, clock(task.time)), h("span", { class: "soft file" }, text));
        }),
      ],
    );
    fill(
      this.list,
      h(
        "p",
        { class: "soft" },
        rows.length ? (INSTRUCTIONS[this.task?.reason ?? ""] ?? CHECK_THE_FRAME) : "Nothing is left to check.",
      ),
      ...rows,
    );
  }

  /** @param {Place | null} place */
  async undone(place) {
    await this.load(!place);
    if (place) this.editor.show(place);
  }

  close() {
    this.editor.stop();
  }
}
