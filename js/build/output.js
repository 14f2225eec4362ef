// The files of dist/. They are gathered in memory and written at the end, so a build that fails leaves the last one.

import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {string | Uint8Array} Content */

/** @param {Content} content */
export function sha256(content) {
  return createHash("sha256").update(content).digest();
}

export class Output {
  /** @type {Map<string, Buffer>} */
  files = new Map();

  /**
   * @param {string} path
   * @param {Content} content
   */
  add(path, content) {
    this.files.set(path, Buffer.from(content));
    return path;
  }

  /**
   * Adds a file whose name changes whenever its content does, so that no cache can mistake one version for another.
   * @param {string} pattern Its name, with a * for the hash: "data-*.bin" gives "assets/data-3fa09c1e77.bin".
   * @param {Content} content
   */
  addAsset(pattern, content) {
    return this.add(`assets/${pattern.replace("*", sha256(content).toString("hex").slice(0, 10))}`, content);
  }

  /** @param {string} folder */
  writeTo(folder) {
    rmSync(folder, { recursive: true, force: true });
    for (const [path, content] of this.files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
  }
}
