/** Actions, each with a key and a button, so that everything works by keyboard and by trackpad. */

import { h } from "./dom.js";

/**
 * @typedef {object} Action
 * @property {string[]} keys As `KeyboardEvent.key` in lower case, perhaps after `shift+`. The first is shown.
 * @property {string} label
 * @property {(key: string) => unknown} run
 * @property {() => unknown} [when] Whether it can be done now.
 * @property {boolean} [repeats] Whether holding the key repeats it.
 * @property {string} [shown] In place of the first key.
 * @property {string} [look] A class for its button.
 */

/** @type {Record<string, string>} */
const NAMES = { arrowleft: "←", arrowright: "→", " ": "Space", delete: "Del", escape: "Esc", enter: "Enter" };

/** @param {Action} action */
export function keyOf(action) {
  const [key] = action.keys;
  const plain = key.replace("shift+", "");
  return h("kbd", {}, action.shown ?? `${plain === key ? "" : "⇧"}${NAMES[plain] ?? plain.toUpperCase()}`);
}

/** @param {Action} action */
export function button(action) {
  const attributes = {
    type: "button",
    class: action.look,
    disabled: action.when && !action.when(),
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(), // the keys stay with the screen
    onclick: () => action.run(action.keys[0]),
  };
  return h("button", attributes, action.label, keyOf(action));
}

/** @param {KeyboardEvent} event @param {Action[]} actions */
export function press(event, actions) {
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  const plain = event.key.toLowerCase();
  if (target.matches("input:not([type=checkbox]), select")) {
    if (plain === "escape") target.blur();
    return;
  }
  if (target.matches("a, button, input, summary") && [" ", "enter"].includes(plain)) return;
  if (event.altKey || ((event.ctrlKey || event.metaKey) && plain !== "z")) return;
  const key = event.shiftKey && /^([a-z]|arrow.*)$/.test(plain) ? `shift+${plain}` : plain;
  const action = actions.find((each) => each.keys.includes(key) && (!each.when || each.when()));
  if (!action) return;
  event.preventDefault();
  if (action.repeats || !event.repeat) action.run(key);
}
