// `npm run build`: writes dist/, which is both the npm package and the static site.

import { mkdirSync } from "node:fs";
import { gather } from "./gather.js";
import { addLibrary } from "./library.js";
import { licences } from "./licences.js";
import { Output } from "./output.js";
import { DIST, WORK } from "./paths.js";
import { addSite } from "./site.js";
import { addTypes } from "./types.js";

async function build() {
  mkdirSync(WORK, { recursive: true });
  const output = new Output();
  console.log("Compiling the lexicons, which takes a minute or two after they have changed.");
  const gathered = gather();
  console.log("Compiling the Python code, and packing it.");
  const { filesModule, pythonVersion } = await addLibrary(output, gathered);
  await addTypes(output, gathered.schema);
  const notices = licences(gathered.packages, pythonVersion);
  output.add("LICENSES.txt", notices);
  await addSite(output, filesModule("assets"), notices);
  output.writeTo(DIST);
  console.log(`Wrote ${output.files.size} files to ${DIST}.`);
}

try {
  await build();
} catch (error) {
  console.error(`The build has failed: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
