// Where the build finds its sources, and where it writes.

import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const JS = fileURLToPath(new URL("..", import.meta.url));
export const CHECKOUT = join(JS, "..");
export const PAGES = join(CHECKOUT, "src", "itzi_core", "server", "page");
export const PYODIDE = join(JS, "node_modules", "pyodide");
/** What is kept from one build to the next, and never shipped. */
export const WORK = join(JS, ".build");
export const DIST = join(JS, "dist");
