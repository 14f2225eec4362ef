// The static site. It is built from the server's own pages, with the two files that reach outside them replaced.

/** @import { Plugin } from "esbuild" */
/** @import { Output } from "./output.js" */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { bundled, madeUpModule } from "./bundle.js";
import { sha256 } from "./output.js";
import { JS, PAGES } from "./paths.js";

const SITE = join(JS, "site");
const HTML_FILES = ["index.html", "referee.html"];
const MANIFEST = "manifest.webmanifest";
const FELT = "#12483f";

/** @type {Plugin} Where a page imports link.js or talk.js, it gets the site's. */
const otherTransport = {
  name: "other transport",
  setup(builder) {
    builder.onResolve({ filter: /^\.\/(link|talk)\.js$/ }, ({ path }) => ({ path: join(SITE, path) }));
  },
};

/**
 * @param {Output} output
 * @param {Plugin} filesModule
 * @param {string} notices The text of LICENSES.txt.
 */
export async function addSite(output, filesModule, notices) {
  const icons = await addIcons(output);
  const licences = output.addAsset("LICENSES-*.txt", notices);
  for (const name of HTML_FILES) output.add(name, await page(output, name, { filesModule, icons, licences }));
  output.add(MANIFEST, JSON.stringify(manifest(icons), null, 2));
  output.add("service-worker.js", await serviceWorker(output));
}

/**
 * A page's HTML, with one script and one style sheet in place of its own.
 * @param {Output} output
 * @param {string} name
 * @param {{filesModule: Plugin, icons: Icons, licences: string}} shared
 */
async function page(output, name, { filesModule, icons, licences }) {
  const html = readFileSync(join(PAGES, name), "utf8");
  const ownFile = /^ *<(?:link|script)\b[^>]*"page\/([^"]+)".*\n/gm;
  const files = Array.from(html.matchAll(ownFile), ([, file]) => join(PAGES, String(file)));
  const ending = (/** @type {string} */ suffix) => files.filter((file) => file.endsWith(suffix));

  const stem = basename(name, ".html");
  const code = await bundled({ entryPoints: ending(".js"), plugins: [otherTransport, filesModule] });
  const script = output.addAsset(`${stem}-*.js`, code);
  const sheets = [...ending(".css"), join(SITE, "site.css")].map((file) => readFileSync(file, "utf8"));
  const style = output.addAsset(`${stem}-*.css`, sheets.join("\n"));

  const head = `  <link rel="icon" href="${icons.svg}">
  <link rel="apple-touch-icon" href="${icons.small}">
  <link rel="manifest" href="${MANIFEST}">
  <link rel="stylesheet" href="${style}" onerror="addEventListener('load', () => showBrokenPage())">
`;
  const additions = readFileSync(join(SITE, "additions.html"), "utf8");
  const foot = additions.replace("{licences}", licences).replace("{script}", script);
  const built = html.replace(ownFile, "").replace("</head>", `${head}</head>`).replace("</body>", `${foot}</body>`);
  if (built.includes('"page/'))
    throw new Error(`${name} names a file of page/ in a way that build/site.js does not know`);
  return built;
}

/** @typedef {{svg: string, small: string, large: string}} Icons */

/**
 * A home screen wants PNG, and may cut it to a circle, so the picture gets a wide margin.
 * @param {Output} output
 * @returns {Promise<Icons>}
 */
async function addIcons(output) {
  await initWasm(readFileSync(join(JS, "node_modules", "@resvg", "resvg-wasm", "index_bg.wasm")));
  const svg = readFileSync(join(PAGES, "icon.svg"), "utf8");
  const inner = svg.replace("<svg ", '<svg x="22" y="22" width="56" height="56" ');
  const framed = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${inner}</svg>`;
  const png = (/** @type {number} */ size) => {
    const picture = new Resvg(framed, { background: FELT, fitTo: { mode: "width", value: size } });
    return output.addAsset(`icon-${size}-*.png`, picture.render().asPng());
  };
  return { svg: output.addAsset("icon-*.svg", svg), small: png(192), large: png(512) };
}

/** @param {Icons} icons */
function manifest({ small, large }) {
  return {
    name: "ITZI",
    description: "L'arbitro per le carte di ITZI, e una partita contro i bot",
    lang: "it",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: FELT,
    theme_color: FELT,
    icons: [
      { src: small, sizes: "192x192", type: "image/png" },
      { src: large, sizes: "512x512", type: "image/png" },
      { src: large, sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    shortcuts: [{ name: "L'arbitro", url: "referee.html" }],
  };
}

/** @param {Output} output It must already have every other file of the site. */
function serviceWorker({ files }) {
  const hashes = [...files]
    .filter(([path]) => path.startsWith("assets/"))
    .map(([path, content]) => [path, `sha256-${sha256(content).toString("base64")}`]);
  const pages = [...HTML_FILES, MANIFEST].map((name) => {
    const type = name === MANIFEST ? "application/manifest+json" : "text/html; charset=utf-8";
    return [name, { text: String(files.get(name)), type }];
  });
  const source = `export const ASSETS = ${JSON.stringify(Object.fromEntries(hashes))};
    export const PAGES = ${JSON.stringify(Object.fromEntries(pages))};`;
  const plugins = [madeUpModule("itzi:site", source)];
  return bundled({ entryPoints: [join(SITE, "service-worker.js")], format: "iife", plugins });
}
