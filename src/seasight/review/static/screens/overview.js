/** The counts as they stand, what is left to check, and the survey's files. */

import { address, get } from "../api.js";
import { classes, swatch } from "../classes.js";
import { fill, h, plural, state, whole, words } from "../dom.js";
import { estimateBar, figure } from "./estimates.js";

/** @import {Count, Estimate, Overview, Screen} from "../types.js" */
/** @import {Child} from "../dom.js" */

const MOST_COLUMNS = 12;

/** @param {Count} row */
export const isOpen = (row) =>
  Boolean(row.motionless || row.waiting) || (Boolean(row.count) && row.review !== "at least");

/** @returns {Promise<Screen>} */
export async function overview() {
  const element = h("div", { class: "page" });
  async function draw() {
    /** @type {Overview} */
    const data = await get("overview");
    if (!data.deployments.length && !data.sites.length) {
      return fill(element, state("This survey has no frames yet", h("p", {}, "Add footage with `seasight survey`.")));
    }
    const estimates = h("section");
    const lost =
      data.unreadable > 0 &&
      h("p", { class: "warn" }, "Some footage could not be read, and is not counted. See unreadable.csv.");
    fill(element, lost, tasks(data), estimates, deployments(data), stills(data), files(data));
    if (data.isSampled) drawEstimates(estimates, data);
  }
  await draw();
  return { element, undone: draw };
}

/** @param {string} href @param {string} title @param {Child} left @param {string} gain */
const card = (href, title, left, gain) =>
  h("a", { class: "card", href }, h("h3", {}, title), h("b", {}, left), h("p", { class: "soft" }, gain));

/** @param {Overview} data */
function tasks(data) {
  const open = data.peaks.filter(isOpen);
  const still = open.reduce((sum, row) => sum + (row.motionless ?? 0), 0);
  const left = open.length
    ? `${plural(open.length, "MaxN value")} to check${still ? `, and ${plural(still, "motionless thing")}` : ""}`
    : "Every MaxN is checked";
  return h(
    "section",
    { class: "cards" },
    data.hasModel
      ? card(
          "#names",
          "Names",
          "Name a few dozen animals",
          "Seasight suggests the species of the rest, for you to confirm.",
        )
      : card("#draw", "Draw", "Box the animals in varied frames", "A model can then be trained to find the rest."),
    data.deployments.length > 0 &&
      card("#peaks", "Peaks", left, "A few frames each turn the model’s MaxN into one that a person has seen."),
    card(
      "#sample",
      "Sample",
      data.isSampled ? "Go on with the random frames" : "No frames picked yet",
      "About 40 random frames give unbiased totals, densities and MeanCount, with intervals.",
    ),
    card(
      "#animals",
      "Animals",
      "Name or reject many at once",
      "Each action covers an animal’s whole pass, and clears false peaks.",
    ),
    h(
      "a",
      { class: "card", href: "files/report.html", target: "_blank" },
      h("h3", {}, "Report ↗"),
      h("b", {}, "With all your edits"),
      h("p", { class: "soft" }, "Figures, and a paragraph for your methods section."),
    ),
  );
}

/** @param {Child[]} head @param {Child[][]} rows */
function table(head, rows) {
  const body = rows.map((row) => h("tr", {}, ...row.map((cell) => h("td", {}, cell))));
  return h(
    "div",
    { class: "scroll" },
    h("table", {}, h("thead", {}, h("tr", {}, ...head.map((cell) => h("th", {}, cell)))), h("tbody", {}, ...body)),
  );
}

/** The commonest classes in some rows, in their own order. @param {{class: string}[]} rows */
function columns(rows) {
  const groups = [...Map.groupBy(rows, (row) => row.class)].sort((a, b) => b[1].length - a[1].length);
  const common = groups.slice(0, MOST_COLUMNS).map(([name]) => name);
  return classes.map((each) => each.name).filter((name) => common.includes(name));
}

/** @param {HTMLElement} section @param {Overview} data */
async function drawEstimates(section, data) {
  const title = h("h2", {}, "Estimated totals, with 95% intervals");
  fill(section, title, h("p", { class: "soft" }, "Estimating…"));
  try {
    const sites = new Set([...data.deployments, ...data.sites].map((row) => row.site));
    /** @type {Estimate[]} */
    const overall = await get("estimates");
    const note = overall.find((row) => row.high == null)?.note;
    fill(
      section,
      title,
      h("div", { class: "cards" }, ...overall.slice(0, MOST_COLUMNS).map(estimateBar)),
      note && h("p", { class: "soft" }, `No interval yet: ${note}.`),
    );
    if (sites.size < 2) return;
    /** @type {Estimate[]} */
    const bySite = await get("estimates", { by: "site" });
    const names = columns(overall);
    const rows = [...Map.groupBy(bySite, (row) => row.site)].map(([site, own]) => [
      site ?? "no site given",
      `${whole(own[0].checked)} of ${whole(own[0].frames)}`,
      ...names.map((name) => own.filter((row) => row.class === name).map(figure)[0]),
    ]);
    section.append(table(["Site", "Frames checked", ...names.map(swatch)], rows));
  } catch (error) {
    fill(section, title, h("p", { class: "warn" }, words(error)));
  }
}

/** @param {Overview} data */
function deployments(data) {
  if (!data.deployments.length) return null;
  const names = columns(data.peaks);
  const hasSpecies = data.deployments.some((row) => row.richness != null);
  const counts = Map.groupBy(data.peaks, (row) => row.deployment);
  const rows = data.deployments.map(({ deployment, site, complete, checked_frames, richness }) => {
    const own = counts.get(deployment) ?? [];
    const link = h("a", { href: address("#peaks", { deployment }) }, deployment);
    const cells = names.map(
      (name) => own.filter((row) => row.class === name).map(maxn)[0] ?? h("span", { class: "soft" }, "–"),
    );
    return [
      h("span", {}, link, !complete && h("span", { class: "warn" }, " not complete")),
      site,
      ...(hasSpecies ? [species(richness, own)] : []),
      ...cells,
      checked_frames,
    ];
  });
  const key = h(
    "p",
    { class: "soft" },
    "✓ A person saw this many in one frame, and the model has no higher one. The others are the model’s.",
    hasSpecies && " * Some of these animals have only a suggested name.",
    hasSpecies && " A species is waiting until you confirm one in that deployment, under Peaks.",
    data.mayLag && " Your latest names may not be counted everywhere yet: opening the report does that.",
  );
  return h(
    "section",
    {},
    h("h2", {}, "MaxN by deployment"),
    key,
    table(["Deployment", "Site", ...(hasSpecies ? ["Species"] : []), ...names.map(swatch), "Frames checked"], rows),
  );
}

/** @param {number | null} richness @param {Count[]} own */
function species(richness, own) {
  const waiting = own.filter((row) => row.waiting).map((row) => row.class);
  const more =
    waiting.length > 0 && h("small", { class: "warn", title: waiting.join(", ") }, ` + ${waiting.length} waiting`);
  return h("span", { class: "file" }, richness, more);
}

/** @param {Count} row */
function maxn(row) {
  if (row.waiting) return h("small", { class: "warn" }, "waiting");
  const isSeen = row.review === "at least";
  const more = [
    !isSeen && row.maxn_seen != null && `${row.maxn_seen} seen`,
    row.motionless && `${row.motionless} motionless`,
  ].filter(Boolean);
  return h(
    "span",
    { class: isSeen && "good" },
    `${isSeen ? "✓ " : ""}${row.count}${row.named_by === "suggestions" ? "*" : ""}`,
    more.length > 0 && h("small", { class: "warn" }, ` (${more.join(", ")})`),
  );
}

/** @param {Overview} data */
function stills(data) {
  if (!data.sites.length) return null;
  const names = columns(data.totals);
  const totals = Map.groupBy(data.totals, (row) => row.site);
  const rows = data.sites.map(({ site, images, checked }) => [
    site ?? "no site given",
    `${whole(checked)} of ${whole(images)}`,
    ...names.map((name) => totals.get(site)?.find((row) => row.class === name)?.count),
  ]);
  return h(
    "section",
    {},
    h("h2", {}, "Boxes in the images, as they stand"),
    table(["Site", "Images checked", ...names.map(swatch)], rows),
  );
}

/** @param {Overview} data */
function files(data) {
  const link = (/** @type {string} */ name) =>
    h("a", { href: `files/${name.split("/").map(encodeURIComponent).join("/")}`, target: "_blank" }, name);
  return h("section", {}, h("h2", {}, "Tables and exports"), h("p", { class: "files" }, ...data.files.map(link)));
}
