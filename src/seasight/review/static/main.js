/** The page: its screens, and undoing. */

import { loadSurvey } from "./classes.js";
import { fill, h, part, state, words } from "./dom.js";
import { forgetFrames } from "./editor/frames.js";
import { button, press } from "./keys.js";
import { reviewer, save, settled, toast } from "./saves.js";
import { animals } from "./screens/animals.js";
import { draw } from "./screens/draw.js";
import { images } from "./screens/images.js";
import { names } from "./screens/names.js";
import { overview } from "./screens/overview.js";
import { peaks } from "./screens/peaks.js";
import { sample } from "./screens/sample.js";

/** @import {Screen} from "./types.js" */

/** @type {Record<string, (query: URLSearchParams) => Promise<Screen>>} */
const SCREENS = { overview, draw, names, peaks, sample, animals, images };
/** Those that this survey has a use for. */
let listed = Object.keys(SCREENS).filter((name) => name !== "draw");

/** @type {Record<string, string>} */
const EDITS = {
  check: "accepting a frame",
  add: "adding a box",
  move: "moving a box",
  delete: "deleting a box",
  rename: "renaming a box",
  name: "naming animals",
  reject: "rejecting animals",
  count: "a count",
  split: "splitting a track",
  merge: "changing a name",
};

/** @type {Screen | null} */
let screen = null;
/** @type {number[]} */
const undos = [];
let opened = 0;

function current() {
  const [name, query] = location.hash.slice(1).split("?");
  return { name: Object.hasOwn(SCREENS, name) ? name : listed[0], query: new URLSearchParams(query) };
}

/** @param {string} name */
function drawLinks(name) {
  const links = listed.map((each) => h("a", { href: `#${each}`, "aria-current": each === name && "page" }, each));
  fill(part("nav"), ...links, h("kbd", { title: "The screen before, and the next" }, ", ."));
}

async function open() {
  const { name, query } = current();
  const turn = ++opened;
  screen?.close?.();
  screen = null;
  drawLinks(name);
  fill(part("main"), state("Loading…"));
  try {
    await settled();
    forgetFrames();
    const survey = await loadSurvey();
    fill(part("#survey"), survey.name);
    reviewer.defaultValue = survey.reviewer;
    listed = Object.keys(SCREENS).filter((each) => each !== (survey.hasModel ? "draw" : "names"));
    if (turn === opened) drawLinks(name);
    const made = await SCREENS[name](query);
    if (turn !== opened) return made.close?.();
    screen = made;
    fill(part("main"), made.element);
  } catch (error) {
    const again = h("button", { type: "button", onclick: open }, "Try again");
    if (turn === opened) fill(part("main"), state("This could not be loaded", h("p", {}, words(error)), again));
  }
}

/** @param {boolean} isRedo */
async function undo(isRedo) {
  await settled();
  if (isRedo && !undos.length) return toast("There is nothing to redo.");
  const answer = await save("undo", { edit: isRedo ? undos.pop() : null });
  if (!answer) return;
  if (!isRedo) undos.push(answer.edit);
  toast(`${isRedo ? "Redone" : "Undone"}: ${EDITS[answer.action]}${answer.file ? ` in ${answer.file}` : ""}.`);
  forgetFrames();
  screen?.undone(answer.place);
}

/** @param {string} key */
function turn(key) {
  location.hash = listed[(listed.indexOf(current().name) + (key === "." ? 1 : listed.length - 1)) % listed.length];
}

const HISTORY = [
  { keys: ["z"], label: "Undo", run: () => undo(false) },
  { keys: ["shift+z"], label: "Redo", run: () => undo(true) },
];

fill(part("#history"), ...HISTORY.map(button));
reviewer.value = sessionStorage.getItem("reviewer") ?? "";
reviewer.addEventListener("change", () => sessionStorage.setItem("reviewer", reviewer.value));
addEventListener("keydown", (event) => {
  press(event, [...(screen?.actions ?? []), ...HISTORY, { keys: [",", "."], label: "Screens", run: turn }]);
});
addEventListener("hashchange", open);
await open();
reviewer.value ||= reviewer.defaultValue;
