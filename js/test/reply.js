// Reads the questions of questions.py from standard input, and prints the built package's replies.

import { json } from "node:stream/consumers";

const { loadItzi } = await import(new URL("../dist/itzi.js", import.meta.url).href);
const questions = /** @type {[string, string, unknown[]][]} */ (await json(process.stdin));
const itzi = await loadItzi();
const judges = new Map();
const replies = [];

for (const [options, method, given] of questions) {
  if (!judges.has(options)) {
    const { strict_spelling: strictSpelling, unknown_clues: unknownClues, ...others } = JSON.parse(options);
    judges.set(options, await itzi.judge({ strictSpelling, unknownClues, ...others }));
  }
  const judge = judges.get(options);
  const asSent = (/** @type {any} */ { code, message, detail }) => ({ code, message, detail });
  replies.push(await judge[method](...given).catch(asSent));
}
console.log(JSON.stringify(replies));
