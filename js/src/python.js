// Starting Python, with our code and data in its file system. This is the only file that knows Pyodide.

import { loadPyodide } from "pyodide";
// @ts-expect-error Pyodide has no types for this file, which it would otherwise fetch by itself.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json" with { type: "json" };

/**
 * @typedef {object} Sources
 * @property {string} indexURL Pyodide adds "/pyodide.asm.wasm" to this, and loads that.
 * @property {string} stdLibURL
 * @property {Promise<Uint8Array>[]} archives Each as `packed` in build/archive.js made it, and already gunzipped.
 */

/**
 * @param {Sources} sources
 * @returns {Promise<(request: string) => string>} The function `answer` of the Python package `itzi_bridge`.
 */
export async function startPython({ indexURL, stdLibURL, archives }) {
  // With no packages in its lock file, Pyodide has nothing that it could fetch from its makers' host.
  const lockFileContents = /** @type {any} */ ({ info: lock.info, packages: {} });
  const [pyodide, ...unpacked] = await Promise.all([
    loadPyodide({ indexURL, stdLibURL, lockFileContents, createPyodideModule }),
    ...archives,
  ]);
  const folder = pyodide.runPython("import sys; next(path for path in sys.path if path.endswith('site-packages'))");
  for (const [name, content] of unpacked.flatMap(filesIn)) {
    const path = `${folder}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content, /** @type {any} */ ({ canOwn: true })); // which spares a copy
  }
  return pyodide.pyimport("itzi_bridge").answer;
}

/**
 * An archive is one line of JSON with each file's name and size, and then the files, one after another.
 * @param {Uint8Array} archive
 * @returns {[string, Uint8Array][]}
 */
function filesIn(archive) {
  let end = archive.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, end)));
  return sizes.map(([name, size]) => {
    end += size;
    return [name, archive.subarray(end - size, end)];
  });
}
