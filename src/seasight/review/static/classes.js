/** The survey's classes, with the colours that the report gives them; and the user's species list. */

import { get } from "./api.js";
import { fill, h, part } from "./dom.js";
import { toast } from "./saves.js";

/** @import {Class, Species} from "./types.js" */

export const NOT_AN_ANIMAL = "not an animal";

/** @type {Class[]} */
export let classes = [];
/** @type {Species[] | null} */
let species = null;
/** @type {Map<string, number>} Classes keep their order, and so their keys, as more are added. */
const since = new Map();

/** Read the classes again. Resolves to all that is known of the survey. */
export async function loadSurvey() {
  const survey = await get("survey");
  species ??= await get("species");
  for (const { name } of survey.classes) if (!since.has(name)) since.set(name, since.size);
  const isStored = (/** @type {Class} */ each) =>
    survey.classes.some((/** @type {Class} */ own) => own.name === each.name);
  classes = [...survey.classes, ...classes.filter((each) => each.isOnlyTyped && !isStored(each))];
  classes.sort((a, b) => (since.get(a.name) ?? since.size) - (since.get(b.name) ?? since.size));
  const listed = (species ?? []).map((each) => h("option", { value: each.name, label: described(each) }));
  const others = classes.filter((each) => !species?.some(({ name }) => name === each.name));
  fill(part("#classes"), ...others.map((each) => h("option", { value: each.label })), ...listed);
  return survey;
}

/** @param {Species} each */
const described = (each) =>
  [each.name, each.common_name, each.family, each.worms_id && `WoRMS ${each.worms_id}`].filter(Boolean).join(" · ");

/** @param {string} name */
export const colourOf = (name) => classes.find((each) => each.name === name)?.colour ?? "#c4c4c4";

/** @param {string} name */
export const labelOf = (name) => classes.find((each) => each.name === name)?.label ?? name;

/** A class's name beside its colour. @param {string} name */
export const swatch = (name) => h("span", { class: "swatch", "--colour": colourOf(name) }, labelOf(name));

/** Every name, each with what it may be typed as, in lower case. @returns {[string, string][]} */
function spellings() {
  const pairs = [
    ...classes.flatMap(({ name, label }) => [name, label].map((text) => [name, text])),
    ...(species ?? []).flatMap(({ name, common_name }) => [name, common_name ?? name].map((text) => [name, text])),
  ];
  return pairs.map(([name, text]) => [name, text.toLowerCase()]);
}

/** The names that some text could be short for, as `das ret` is. Whole words, such as a genus, are short for none. @param {string} typed */
function completions(typed) {
  const starts = typed.toLowerCase().split(" ");
  const fitting = spellings().filter(([, text]) => {
    const words = text.split(" ");
    return starts.every((start, i) => words[i]?.startsWith(start));
  });
  const exact = fitting.filter(([, text]) => text === starts.join(" "));
  const isWhole = fitting.some(([, text]) => text.startsWith(`${starts.join(" ")} `));
  return {
    isExact: exact.length > 0,
    names: [...new Set((exact.length || isWhole ? exact : fitting).map(([n]) => n))],
  };
}

/**
 * A field that completes names, and takes new ones. A completion is shown before it is taken.
 *
 * @param {string} hint @param {(name: string) => void} take
 */
export function nameField(hint, take) {
  const field = h("input", { list: "classes", placeholder: hint, "aria-label": hint, maxlength: 200, size: 20 });
  let queried = "";
  field.addEventListener("keydown", (event) => {
    const typed = field.value.trim().replace(/\s+/g, " ");
    if (event.key !== "Enter" || !typed) return;
    event.stopPropagation();
    const { isExact, names } = completions(typed);
    const isKnown = isExact && names.length === 1;
    if (!isKnown && names.length && typed !== queried) {
      queried = typed;
      if (names.length === 1) {
        field.value = names[0];
        toast(`Press Enter again to use ${names[0]}.`);
      } else {
        toast(`That could be ${names.slice(0, 3).join(" or ")}. Type more, or press Enter again to use it as it is.`);
      }
      return;
    }
    const name = isKnown ? names[0] : typed;
    if (name.toLowerCase() !== NOT_AN_ANIMAL && !classes.some((each) => each.name === name))
      classes.push({ name, label: name, colour: colourOf(name), isOfModel: false, isOnlyTyped: true });
    [field.value, queried] = ["", ""];
    field.blur();
    take(name);
  });
  return field;
}
