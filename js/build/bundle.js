// Joining modules into one file, with esbuild.

/** @import { BuildOptions, Plugin } from "esbuild" */
import { build } from "esbuild";
import { JS } from "./paths.js";

/**
 * @param {BuildOptions} options
 * @returns {Promise<string>}
 */
export async function bundled(options) {
  const { outputFiles } = await build({
    absWorkingDir: JS,
    bundle: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/**
 * Gives the module `name` this source, which no file has.
 * @param {string} name
 * @param {string} contents
 * @returns {Plugin}
 */
export function madeUpModule(name, contents) {
  const filter = new RegExp(`^${name}$`);
  return {
    name,
    setup(builder) {
      builder.onResolve({ filter }, ({ path }) => ({ path, namespace: "built" }));
      builder.onLoad({ filter, namespace: "built" }, () => ({ contents }));
    },
  };
}
