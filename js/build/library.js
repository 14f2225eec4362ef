// The npm package: itzi.js, and the five files that it loads.

/** @import { Gathered } from "./gather.js" */
/** @import { Output } from "./output.js" */
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { packed } from "./archive.js";
import { bundled, madeUpModule } from "./bundle.js";
import { sha256 } from "./output.js";
import { PYODIDE } from "./paths.js";
import { precompile } from "./precompile.js";

const BANNER = "/*! Part of itzi-core. LICENSES.txt has the licences of this file and of those that it loads. */";

/**
 * @param {Output} output
 * @param {Gathered} gathered
 */
export async function addLibrary(output, gathered) {
  const data = packed(Object.entries(gathered.data).map(([name, path]) => [name, readFileSync(path)]));
  const { stdlib, code, pythonVersion } = await precompile(gathered.code);
  const engine = await bundled({
    entryPoints: ["src/engine.js"],
    external: ["node:*", "ws"], // Pyodide imports these only under Node.js, and "ws" only for sockets
    minify: true,
    keepNames: true,
    banner: { js: BANNER },
    logLevel: "error",
  });
  // The archives do not end in .gz, or some hosts would have the browser unpack them.
  const paths = {
    engine: output.addAsset("engine-*.js", engine),
    wasm: output.addAsset("python-*/pyodide.asm.wasm", readFileSync(join(PYODIDE, "pyodide.asm.wasm"))),
    stdlib: output.addAsset("stdlib-*.zip", stdlib),
    code: output.addAsset("code-*.bin", await packed(code)),
    data: output.addAsset("data-*.bin", await data),
  };

  /**
   * The module "itzi:files", for a script in this folder of dist. Bundlers such as Vite look for exactly this form of
   * `new URL`, and copy the files that it names.
   * @param {string} folder
   */
  function filesModule(folder) {
    const lines = Object.entries(paths).map(([name, path]) => {
      const url = `new URL("./${posix.relative(folder, path)}", import.meta.url)`;
      const content = output.files.get(path) ?? Buffer.alloc(0);
      return `${name}: { url: ${url}, bytes: ${content.length}, sha256: "${sha256(content).toString("hex")}" },`;
    });
    return madeUpModule("itzi:files", `export const FILES = {\n${lines.join("\n")}\n};`);
  }

  const options = { entryPoints: ["src/itzi.js"], plugins: [filesModule(".")], banner: { js: BANNER } };
  output.add("itzi.js", await bundled(options));
  return { filesModule, pythonVersion };
}
