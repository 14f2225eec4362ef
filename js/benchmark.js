// `npm run benchmark`: the built package's size, speed and memory. It needs a `python` that can import itzi_core.
// It takes some minutes. `npm run benchmark -- size start` runs only those parts; the others are `checks` and `memory`.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { DIST, JS } from "./build/paths.js";

const STARTS = 5;
const CHECKS = 100000;
const ITZI = pathToFileURL(join(DIST, "itzi.js")).href;

/**
 * @param {number[]} values
 * @param {number} share
 */
function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;
}

const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/**
 * @param {string} what
 * @param {number} ours In milliseconds, as is the other.
 * @param {number} theirs
 */
function compare(what, ours, theirs) {
  console.log(`${what}: ${ours.toFixed(2)} ms against ${theirs.toFixed(2)} ms, ${(ours / theirs).toFixed(2)} times`);
}

function measureSize() {
  const paths = readdirSync(DIST, { recursive: true }).map((name) => join(DIST, String(name)));
  const files = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path));
  const total = (/** @type {Buffer[]} */ contents) => megabytes(contents.reduce((sum, one) => sum + one.length, 0));
  console.log(`dist: ${total(files.map((file) => gzipSync(file)))} with each file gzipped, ${total(files)} as it is`);
}

/**
 * The milliseconds that a script takes in a new process.
 * @param {string} script
 */
function timeOf(script) {
  const timed = `const start = performance.now(); ${script}; console.log(performance.now() - start)`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", timed], { cwd: JS }));
}

/** The two take turns, so that a busy moment hits both. The answer has a typo, which needs the most imports. */
function measureStart() {
  const ours = `await (await (await import("${ITZI}")).loadItzi()).check("È un animale", "l'elefnate")`;
  const bare = `await (await import("pyodide")).loadPyodide()`;
  const runs = Array.from({ length: STARTS }, () => ({ ours: timeOf(ours), bare: timeOf(bare) }));
  const median = (/** @type {"ours" | "bare"} */ key) =>
    percentile(
      runs.map((run) => run[key]),
      0.5,
    );
  compare("first verdict, against a bare Pyodide's start", median("ours"), median("bare"));
}

/** @typedef {[string, string, object]} Check */

/**
 * The first pass meets each clue and each word for the first time, and the second finds them opened.
 * @param {import("./src/api.js").Itzi} itzi
 * @param {{checks: Check[], passes: number[][]}} cpython
 */
async function measureChecks(itzi, { checks, passes }) {
  for (const [number, seconds] of passes.entries()) {
    const times = [];
    for (const check of checks) {
      const start = performance.now();
      await itzi.check(...check).catch(() => {});
      times.push(performance.now() - start);
    }
    for (const share of [0.5, 0.99]) {
      const what = `pass ${number + 1} over ${checks.length} checks, percentile ${100 * share}, against CPython`;
      compare(what, percentile(times, share), 1000 * percentile(seconds, share));
    }
  }
}

/**
 * Every other answer gets three letters added, so that new words keep coming and no cache can hide its growth.
 * @param {import("./src/api.js").Itzi} itzi
 * @param {Check[]} checks
 */
async function measureMemory(itzi, checks) {
  for (let done = 0; done <= CHECKS; done++) {
    if (done % (CHECKS / 5) === 0) {
      globalThis.gc?.();
      const { rss, heapUsed, external } = process.memoryUsage();
      const parts = `JavaScript's heap ${megabytes(heapUsed)}, WebAssembly and buffers ${megabytes(external)}`;
      console.log(`after ${done} checks: process ${megabytes(rss)}, ${parts}`);
    }
    const [clue, answer, options] = /** @type {Check} */ (checks[done % checks.length]);
    const letters = [1, 26, 676].map((step) => String.fromCharCode(97 + (Math.floor(done / step) % 26))).join("");
    await itzi.check(clue, done % 2 ? answer + letters : answer, options).catch(() => {});
  }
}

const isWanted = (/** @type {string} */ name) => process.argv.length < 3 || process.argv.includes(name);

if (isWanted("size")) measureSize();
if (isWanted("start")) measureStart();
if (isWanted("checks") || isWanted("memory")) {
  const printed = execFileSync("python", [join(JS, "test", "questions.py")], { encoding: "utf8", maxBuffer: 1 << 28 });
  const cpython = JSON.parse(printed);
  const itzi = await (await import(ITZI)).loadItzi();
  if (isWanted("checks")) await measureChecks(itzi, cpython);
  if (isWanted("memory")) await measureMemory(itzi, cpython.checks);
}
