/** Estimates as bars, which a person can watch narrowing. */

import { swatch } from "../classes.js";
import { h, percent, whole } from "../dom.js";

/** @import {Estimate} from "../types.js" */

/** A total with its interval, in words. @param {Estimate} row */
export function figure({ total, low, high, seen }) {
  if (total == null || low == null || high == null) return h("span", { class: "soft" }, `at least ${whole(seen)}`);
  const range = high > low ? `${whole(low)} to ${whole(high)}` : "exact";
  return h("span", {}, h("b", {}, whole(total)), " ", h("span", { class: "soft" }, `(${range})`));
}

/** Each bar spans from nothing to twice the total, so that its length is the interval's share. @param {Estimate} row */
export function estimateBar(row) {
  const { total, low, high, model_total: model, more_frames: more } = row;
  const head = h("div", { class: "split" }, swatch(row.class), figure(row));
  if (!total || low == null || high == null) return h("div", { class: "estimate" }, head);
  const place = (/** @type {number} */ value) => `${Math.min((50 * value) / total, 100)}%`;
  const bar = h(
    "div",
    { class: "interval", "--low": place(low), "--high": place(high), "--model": place(model ?? 0) },
    h("i"),
    model != null && h("span", { title: `The model alone: ${whole(model)}` }, "×"),
  );
  const margin = `−${percent(1 - low / total)} to +${percent(high / total - 1)}`;
  return h(
    "div",
    { class: "estimate" },
    head,
    bar,
    h("small", { class: "soft" }, margin, Boolean(more) && `; about ${whole(more ?? 0)} more frames for ±10%`),
  );
}
