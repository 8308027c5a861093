/** The random frames in turn, beside the intervals that they narrow. */

import { get } from "../api.js";
import { fill, h, plural, state, words } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { button } from "../keys.js";
import { save, toast } from "../saves.js";
import { estimateBar } from "./estimates.js";

/** @import {Estimate, Place, Screen} from "../types.js" */

const [FIRST_DRAW, NEXT_DRAW] = [40, 20];

/** @returns {Promise<Screen>} */
export async function sample() {
  /** @type {Place[] | null} Null until frames have been drawn. */
  let waiting = null;
  let isEstimating = false;
  let isOutdated = false;
  const progress = h("div");
  const bars = h("div", { class: "list" });
  const editor = new Editor({
    accepted(frame) {
      waiting = waiting?.filter((place) => place.id !== frame.id || place.frame !== frame.frame) ?? null;
      next();
    },
    changed: (isSaved) => (isSaved ? estimate() : load()),
    ahead: () => waiting?.slice(1, 4) ?? [],
  });
  const draw = { keys: ["n"], label: "", look: "main", run: drawMore, when: () => !waiting?.length };
  const back = { keys: ["p"], label: "Return to the picked frame", run: next, when: () => waiting?.length };

  async function drawMore() {
    const frames = waiting ? NEXT_DRAW : FIRST_DRAW;
    editor.rest(state("Picking frames…"));
    waiting = [{ id: 0, frame: 0 }]; // so that a second press draws no more
    const answer = await save("draw", { frames });
    if (answer?.drawn === 0) toast("Every frame has been picked or checked.");
    await load();
  }

  function next() {
    fill(
      progress,
      h("h3", {}, waiting?.length ? `${plural(waiting.length, "frame")} to go` : "Random sample"),
      Boolean(waiting?.length) && button(back),
    );
    if (waiting?.length) return editor.show(waiting[0]);
    const offer = button({ ...draw, label: waiting ? `Pick ${NEXT_DRAW} more` : `Pick ${FIRST_DRAW} frames` });
    const why = waiting
      ? "Pick more to narrow the intervals, or open the report from the overview."
      : "Check a few random frames, and the totals become unbiased, with honest intervals. You can stop at any point.";
    editor.rest(state(waiting ? "All the picked frames are checked" : "Numbers for a paper", h("p", {}, why), offer));
  }

  async function estimate() {
    isOutdated = true;
    if (isEstimating || !waiting) return;
    [isEstimating, isOutdated] = [true, false];
    try {
      /** @type {Estimate[]} */
      const rows = await get("estimates");
      const note = rows.find((row) => row.high == null)?.note;
      const key = note
        ? `No interval yet: ${note}.`
        : "Totals in all the frames, with 95% intervals. × is the model alone.";
      const done =
        rows.length > 0 &&
        h("p", {}, `${plural(rows[0].random, "random frame")} checked, of ${rows[0].frames.toLocaleString("en")}.`);
      fill(bars, done, ...rows.map(estimateBar), h("p", { class: "soft" }, key));
    } catch (error) {
      fill(bars, h("p", { class: "warn" }, words(error)));
    }
    isEstimating = false;
    if (isOutdated) estimate();
  }

  async function load() {
    waiting = await get("sample").catch(() => waiting);
    next();
    estimate();
  }

  /** @param {Place | null} place */
  async function undone(place) {
    await load();
    if (place) editor.show(place);
  }

  waiting = await get("sample");
  next();
  estimate();
  const advice = h(
    "p",
    { class: "soft" },
    "Give every animal one box, then accept the frame. Take the frames in turn, so that they stay random.",
  );
  const element = h("div", { class: "work" }, h("aside", {}, progress, advice, bars), editor.element);
  return { element, actions: [...editor.panel.actions, draw, back], undone, close: () => editor.stop() };
}
