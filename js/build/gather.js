// The steps that need the computer's own Python. They run in a virtual environment that the build makes for itself.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, JS, WORK } from "./paths.js";

const VENV = join(WORK, "venv");
const VENV_PYTHON = join(VENV, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
const REQUIREMENTS = [join(JS, "requirements.txt"), join(JS, "build", "requirements.txt")];

/**
 * What gather.py says. Each file is given as its path in the bundle, and its path on this computer.
 * @typedef {object} Gathered
 * @property {Record<string, string>} code
 * @property {Record<string, string>} data
 * @property {{name: string, version: string, licence: string, texts: string[]}[]} packages
 * @property {object} schema
 */

/** @returns {Gathered} */
export function gather() {
  prepareVenv();
  const report = join(WORK, "gathered.json");
  run(VENV_PYTHON, [join(JS, "build", "gather.py"), report]);
  return JSON.parse(readFileSync(report, "utf8"));
}

function prepareVenv() {
  const stamp = join(VENV, "installed.txt");
  const wanted = REQUIREMENTS.map((file) => readFileSync(file, "utf8")).join("");
  if (existsSync(VENV_PYTHON) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  rmSync(VENV, { recursive: true, force: true });
  run(findPython(), ["-m", "venv", VENV]);
  const files = REQUIREMENTS.flatMap((file) => ["-r", file]);
  run(VENV_PYTHON, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...files]);
  writeFileSync(stamp, wanted);
}

function findPython() {
  const names = process.env.PYTHON ? [process.env.PYTHON] : ["python3", "python", "py"];
  const isNewEnough = "import sys; sys.exit(sys.version_info < (3, 11))";
  const found = names.find((name) => spawnSync(name, ["-c", isNewEnough]).status === 0);
  if (!found) throw new Error(`it needs Python 3.11 or later, and tried ${names.join(", ")}; $PYTHON can name another`);
  return found;
}

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args) {
  const env = { ...process.env, PYTHONPATH: join(CHECKOUT, "src") };
  const { status } = spawnSync(program, args, { stdio: "inherit", env });
  if (status !== 0) throw new Error(`this command has failed: ${program} ${args.join(" ")}`);
}
