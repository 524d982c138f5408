// Puts the page, its style, its script and the machine into one file. `build` runs it.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const MOST_BYTES = 3_000_000;
const PAGE = "dist/framestep.html";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** The npm packages that have gone into the page. */
const packages = new Set();

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
async function bundled(entry, define) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    tsconfig: "tsconfig.json",
    minify: true,
    charset: "utf8",
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".ftl": "text" },
    define: { "import.meta.url": '""', ...define },
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = input.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder) packages.add(folder);
  }
  return outputFiles[0].text;
}

/** Each different licence once, after the packages that have it. */
function licences() {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const folder of [...packages].sort()) {
    const { name, license } = JSON.parse(read(`${folder}/package.json`));
    const file = readdirSync(folder).find((it) => it.startsWith("LICENSE"));
    const text = file ? read(`${folder}/${file}`) : license;
    users.set(text, [...(users.get(text) ?? []), name]);
  }
  const others = [...users].map(([text, names]) => `${names.join(", ")}\n\n${text}`);
  return [`framestep\n\n${read("../LICENSE")}`, ...others].join("\n\n");
}

const worker = await bundled("src/worker.ts");
const script = await bundled("src/main.ts", { WORKER_SCRIPT: JSON.stringify(worker) });
/** @type {Record<string, string>} */
const parts = {
  script,
  "script-hash": createHash("sha256").update(script).digest("base64"),
  style: await bundled("style/main.css"),
  viewer: read("../src/export/player/viewer.html"),
  machine: gzipSync(readFileSync("dist/machine/framestep_bg.wasm"), { level: 9 }).toString(
    "base64",
  ),
  licences: licences(),
};
const page = read("page.html").replace(/\{\{ (\S+) \}\}/g, (_, name) => parts[name]);
const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, over ${MOST_BYTES}`);
writeFileSync(PAGE, page);
console.log(`web/${PAGE}: ${bytes} bytes`);
