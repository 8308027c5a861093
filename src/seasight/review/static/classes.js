/** The survey's classes, with the colours that the report gives them. */

import { get } from "./api.js";
import { fill, h, part } from "./dom.js";

/** @type {{name: string, label: string, colour: string}[]} */
export let classes = [];

/** Read the classes again. Resolves to all that is known of the survey. */
export async function loadSurvey() {
  const survey = await get("survey");
  classes = survey.classes;
  fill(part("#classes"), ...classes.map((each) => h("option", { value: each.label })));
  return survey;
}

/** @param {string} name */
export const colourOf = (name) => classes.find((each) => each.name === name)?.colour ?? "#c4c4c4";

/** @param {string} name */
export const labelOf = (name) => classes.find((each) => each.name === name)?.label ?? name;

/** A class's name beside its colour. @param {string} name */
export const swatch = (name) => h("span", { class: "swatch", "--colour": colourOf(name) }, labelOf(name));

/** A field that completes class names, and takes new ones. @param {string} hint @param {(name: string) => void} take */
export function nameField(hint, take) {
  const field = h("input", { list: "classes", placeholder: hint, "aria-label": hint, maxlength: 200, size: 20 });
  field.addEventListener("keydown", (event) => {
    const typed = field.value.trim().replace(/\s+/g, " ");
    if (event.key !== "Enter" || !typed) return;
    event.stopPropagation();
    const known = classes.find((each) => [each.name, each.label].some((n) => n.toLowerCase() === typed.toLowerCase()));
    if (!known) classes.push({ name: typed, label: typed, colour: colourOf(typed) });
    field.value = "";
    field.blur();
    take(known?.name ?? typed);
  });
  return field;
}
