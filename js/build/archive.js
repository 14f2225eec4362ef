// Many files as one. `filesIn` in src/python.js reads it.

import { promisify } from "node:util";
import { gzip } from "node:zlib";

/**
 * One line of JSON with each file's name and size, and then the files. It is gzipped here because few hosts would
 * compress a file of a kind that they do not know.
 * @param {[string, Uint8Array][]} files
 */
export function packed(files) {
  const sizes = JSON.stringify(files.map(([name, content]) => [name, content.length]));
  const whole = Buffer.concat([Buffer.from(`${sizes}\n`), ...files.map(([, content]) => content)]);
  return promisify(gzip)(whole, { level: 9 });
}
