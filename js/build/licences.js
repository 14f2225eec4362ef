// LICENSES.txt: what the bundle holds, who made it, and the text of each licence.

/** @import { Gathered } from "./gather.js" */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { version as pyodideVersion } from "pyodide";
import { CHECKOUT, JS } from "./paths.js";

const RULE = "=".repeat(100);

const INTRODUCTION = `The licences of itzi-core for JavaScript

This bundle holds the works below. If you pass it on, in a site or in an app, pass this file on with it.

Unidecode is under the GPL, version 2 or later. Its whole source is in assets/code-*.bin, unchanged. That file is
gzipped, and holds one line of JSON with each file's name and size, and then the files. The other Python code is there
and in assets/stdlib-*.zip, mostly compiled to bytecode. The source of each Python package is on PyPI, under the name
and version given here.`;

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");
/** @param {string} name */
const kept = (name) => read(JS, "licences", `${name}.txt`);

/**
 * @param {Gathered["packages"]} packages
 * @param {string} pythonVersion
 */
export function licences(packages, pythonVersion) {
  const pyodideSource = `Its source is at https://github.com/pyodide/pyodide, under the tag ${pyodideVersion}.`;
  const pythonNote = `Changes: unused modules of the standard library are left out, and others are compiled to bytecode.
Python is built with SQLite and liblzma, which are in the public domain. The text below is from the manual of Python
3.11. That of this version, with any later notices, is at https://docs.python.org/${pythonVersion.replace(/\.\d+$/, "")}/license.html.`;
  const works = [
    ["itzi-core's code and lexicons: MIT", read(CHECKOUT, "LICENSE")],
    ["itzi-core's data: CC BY-SA 4.0, CC BY 4.0 and Unicode-3.0", read(CHECKOUT, "data", "NOTICE.md")],
    ...packages.map(({ name, version, licence, texts }) => [`${name} ${version}: ${licence}`, ...texts]),
    [`Pyodide ${pyodideVersion}: MPL-2.0`, pyodideSource, kept("pyodide")],
    [`Python ${pythonVersion}, with expat, libffi, libmpdec and zlib: PSF-2.0 and others`, pythonNote, kept("python")],
    ["Emscripten, in Pyodide: MIT", kept("emscripten")],
    ["musl, in Pyodide: MIT", kept("musl")],
    ["error-stack-parser and stackframe, in Pyodide: MIT", kept("error-stack-parser")],
    ["bzip2, in Pyodide: bzip2-1.0.6", kept("bzip2")],
    ["Zstandard, in Pyodide: BSD-3-Clause", kept("zstd")],
  ];
  const contents = works.map(([title]) => `- ${title}`).join("\n");
  const sections = works.map(([title, ...texts]) => [`${RULE}\n${title}\n${RULE}`, ...texts].join("\n\n"));
  // The byte-order mark tells a browser that this is UTF-8, which a plain file host does not.
  return `\ufeff${[INTRODUCTION, contents, ...sections].join("\n\n")}`;
}
