// Checks on a caller's arguments. JavaScript lets a misspelt option pass in silence, and `{ letter: "A" }` would then
// accept a word on any letter.

import { badRequest } from "./errors.js";

const KINDS = {
  "a text": (/** @type {unknown} */ value) => typeof value === "string",
  "true or false": (/** @type {unknown} */ value) => typeof value === "boolean",
  "a whole number, 0 or more": (/** @type {unknown} */ value) => Number.isSafeInteger(value) && Number(value) >= 0,
  "a whole number or a text": (/** @type {unknown} */ value) =>
    Number.isSafeInteger(value) || typeof value === "string",
  "a text or an array": (/** @type {unknown} */ value) => typeof value === "string" || Array.isArray(value),
  "an array": Array.isArray,
  "an object": (/** @type {unknown} */ value) => typeof value === "object" && value !== null && !Array.isArray(value),
  "a function": (/** @type {unknown} */ value) => typeof value === "function",
};

/** @typedef {keyof typeof KINDS} Kind */

/**
 * Gives the value back if it is of this kind, and otherwise throws.
 * @template Value
 * @param {string} name
 * @param {Value} value
 * @param {Kind} kind
 */
export function checked(name, value, kind) {
  if (!KINDS[kind](value)) throw badRequest(`${name} must be ${kind}`);
  return value;
}

/**
 * The options under their Python names, without those that are null: `{ anyClue: true }` gives `{ any_clue: true }`.
 * @param {object} options
 * @param {Record<string, Kind>} kinds The options that there are.
 * @returns {Record<string, any>}
 */
export function checkedOptions(options, kinds) {
  /** @type {Record<string, unknown>} */
  const found = {};
  for (const [name, value] of Object.entries(checked("the options", options, "an object"))) {
    const kind = Object.hasOwn(kinds, name) ? kinds[name] : undefined;
    if (!kind) throw badRequest(`there is no option "${name}"; use ${Object.keys(kinds).join(", ")}`);
    const pythonName = name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    if (value !== null && value !== undefined) found[pythonName] = checked(name, value, kind);
  }
  return found;
}
