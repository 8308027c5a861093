/** Saving a person's edits, one after another in the order in which they were made, and saying how that goes. */

import { post, Unreachable } from "./api.js";
import { fill, h, part, words } from "./dom.js";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
let failures = 0;
let toastTimer = 0;

export const reviewer = /** @type {HTMLInputElement} */ (part("#reviewer"));

/** Resolves once every edit so far is saved, or has failed. */
export const settled = () => queue;

/**
 * Resolves to Seasight's answer, or to null if the edit was not saved. Edits that were made before the person could
 * know of a failure rest on it, and are dropped with it.
 *
 * @param {string} route @param {object} edit
 */
export function save(route, edit) {
  const content = { reviewer: reviewer.value.trim() || reviewer.defaultValue, ...edit };
  const failuresBefore = failures;
  waiting += 1;
  fill(part("#saved"), "Saving…");
  const saved = queue.then(async () => {
    const answer = failures === failuresBefore ? await send(route, content) : null;
    waiting -= 1;
    if (!waiting) fill(part("#saved"), answer ? "Saved" : "Not saved");
    return answer;
  });
  queue = saved;
  return saved;
}

/** @param {string} route @param {object} content */
async function send(route, content) {
  while (true) {
    try {
      const answer = await post(route, content);
      part("#trouble").hidden = true;
      return answer;
    } catch (error) {
      fill(part("#saved"), "Not saved");
      if (error instanceof Unreachable) {
        await trouble(`Not saved. ${error.message}`, "Try again");
        continue;
      }
      failures += 1;
      trouble(`Not saved${waiting > 1 ? ", nor what you did after it" : ""}. ${words(error)}`, "Close");
      return null;
    }
  }
}

/** Show a message until its button is pressed. @param {string} message @param {string} label */
function trouble(message, label) {
  const bar = part("#trouble");
  const { promise, resolve } = Promise.withResolvers();
  const onclick = () => {
    bar.hidden = true;
    resolve(undefined);
  };
  fill(bar, h("span", {}, message), h("button", { type: "button", onclick }, label));
  bar.hidden = false;
  return promise;
}

/** Say for a moment what was done. @param {string} message */
export function toast(message) {
  const element = part("#toast");
  fill(element, message);
  element.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.setAttribute("hidden", ""), 4000);
}

addEventListener("beforeunload", (event) => {
  if (waiting) event.preventDefault();
});
