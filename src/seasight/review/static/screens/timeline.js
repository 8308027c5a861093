/** A class's count through a deployment. A click, or the slider's keys, go to any moment. */

import { colourOf } from "../classes.js";
import { clock, fill, h, svg } from "../dom.js";

/** @import {Peak, Place, Timeline} from "../types.js" */

const [WIDTH, HEIGHT] = [1000, 44];

export class TimelineView {
  #chart = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" });
  #marks = h("div", { class: "marks" });
  #top = h("small", { class: "soft" });
  #end = h("small", { class: "soft" });
  slider = h("input", { type: "range", min: 0, max: 1, step: "any", value: 0, "aria-label": "Time in the deployment" });
  element = h("div", { class: "timeline" }, this.#top, h("div", {}, this.#chart, this.#marks, this.slider), this.#end);
  /** @type {Timeline | null} */
  #data = null;

  /** @param {(place: Place) => void} go */
  constructor(go) {
    this.slider.addEventListener("pointerup", () => setTimeout(() => this.slider.blur()));
    this.slider.addEventListener("change", () => {
      const data = this.#data;
      if (!data?.time.length) return;
      const away = data.time.map((time) => Math.abs(this.#share(time) - this.slider.valueAsNumber));
      const row = away.reduce((best, distance, i) => (distance < away[best] ? i : best), 0);
      go({ id: data.id[row], frame: data.frame[row] });
    });
  }

  /** @param {Timeline} data @param {string} name @param {Peak[]} peaks */
  draw(data, name, peaks) {
    this.#data = data;
    const top = data.count.reduce((most, count) => Math.max(most, count), 1);
    const highest = new Map();
    for (const [i, time] of data.time.entries()) {
      const x = Math.round(WIDTH * this.#share(time));
      highest.set(x, Math.max(highest.get(x) ?? 0, data.count[i]));
    }
    const steps = [...highest].map(([x, count]) => `H${x}V${HEIGHT * (1 - count / top)}`).join("");
    fill(this.#chart, svg("path", { d: `M0 ${HEIGHT}${steps}V${HEIGHT}Z`, fill: colourOf(name) }));
    const mark = (/** @type {number} */ time, /** @type {string} */ sign) =>
      h("span", { "--at": `${100 * this.#share(time)}%` }, sign);
    const checked = data.time.filter((_, i) => data.checked[i]);
    fill(this.#marks, ...peaks.map((peak) => mark(peak.time, "▾")), ...checked.map((time) => mark(time, "✓")));
    fill(this.#top, `0 to ${top}`);
    fill(this.#end, clock(data.time.at(-1) ?? 0));
  }

  /** @param {number} time */
  point(time) {
    this.slider.value = String(this.#share(time));
  }

  /** @param {number} time */
  #share(time) {
    const times = this.#data?.time ?? [];
    return (time - times[0]) / (times[times.length - 1] - times[0]) || 0;
  }
}
