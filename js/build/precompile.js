// Runs precompile.py under Pyodide.

import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { loadPyodide } from "pyodide";
import { JS } from "./paths.js";

const FOLDER = "/bundle";

/**
 * @param {Record<string, string>} sources The path of each Python file on this computer, by its path in the bundle.
 * @returns {Promise<{stdlib: Uint8Array, code: [string, Uint8Array][], pythonVersion: string}>}
 */
export async function precompile(sources) {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONPATH: FOLDER } });
  const { FS } = pyodide;
  for (const [name, path] of Object.entries(sources)) {
    FS.mkdirTree(posix.dirname(`${FOLDER}/${name}`));
    FS.writeFile(`${FOLDER}/${name}`, readFileSync(path));
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  pyodide.runPython(readFileSync(join(JS, "build", "precompile.py"), "utf8"));
  const python = (/** @type {string} */ name) => pyodide.globals.get(name);
  python("import_everything")();
  python("write_stdlib")("/stdlib.zip");
  /** @type {string[]} */
  const names = python("compile_packages")(FOLDER, Object.keys(sources)).toJs();
  return {
    stdlib: FS.readFile("/stdlib.zip"),
    code: names.map((name) => [name, FS.readFile(`${FOLDER}/${name}`)]),
    pythonVersion: pyodide.runPython("sys.version.split()[0]"),
  };
}
