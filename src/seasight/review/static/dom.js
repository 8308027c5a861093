/** Making elements. Text is always set as text, so a name from a file or a sheet cannot become markup. */

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes Those that start with `on` are listeners, and `--name` sets a CSS variable.
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === false || value == null) continue;
    else if (name.startsWith("--") && "style" in element) {
      /** @type {CSSStyleDeclaration} */ (element.style).setProperty(name, String(value));
    } else element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children Empty ones are passed over. */
export function fill(element, ...children) {
  const shown = children.filter((child) => child != null && child !== false);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** An element that `index.html` has. @param {string} selector */
export function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** What a screen shows when it is empty, loading or broken. @param {string} title @param {Child[]} more */
export function state(title, ...more) {
  return h("div", { class: "state" }, h("h2", {}, title), ...more);
}

/** @param {number} number */
export const whole = (number) => Math.round(number).toLocaleString("en");

/** @param {number} number @param {string} noun */
export const plural = (number, noun) => `${whole(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** `m:ss.s`. @param {number} seconds */
export function clock(seconds) {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** @param {unknown} error */
export const words = (error) => (error instanceof Error ? error.message : String(error));
