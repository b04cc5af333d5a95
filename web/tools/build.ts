// Writes the site, and the whole app as one file. Usage: build.ts FOLDER

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { buildSync } from "esbuild";

const folder = process.argv[2] ?? "../target/web";

const hash = (content: string | Buffer, as: "base64" | "hex"): string => createHash("sha256").update(content).digest(as);

const [core, finder] = [readFileSync("generated/core_bg.wasm"), readFileSync("../models/tracking/finder.net")];

/** Comments, and the remedies that only the program gives. */
const NOT_FOR_THE_PAGE = /^#.*\n|^ {4}\.command-line = (?!.*->$).*\n(?! {5})/gm;

/** The page's own entries, those that the core names, and those that these name in turn. */
function neededOf(source: string): string {
  const entries = source.replace(NOT_FOR_THE_PAGE, "").split(/^(?=[\w-]+ =)/m);
  const byId = new Map(entries.map((entry) => [entry.slice(0, entry.indexOf(" ")), entry]));
  const needed = new Set([...byId.keys()].filter((id) => /^(web|language)-/.test(id) || core.includes(id)));
  // A set also visits what is added meanwhile.
  for (const id of needed) byId.get(id)?.match(/[\w-]+/g)?.forEach((word) => needed.add(word));
  return [...byId].flatMap(([id, entry]) => (needed.has(id) ? [entry] : [])).join("");
}

interface Catalogue {
  code: string;
  content: Buffer;
  words: (id: string) => string;
}

function catalogue(code: string, paths: string[]): Catalogue {
  const source = neededOf(paths.map((path) => readFileSync(path, "utf8")).join("\n"));
  const entries = new FluentBundle(code);
  entries.addResource(new FluentResource(source));
  const words = (id: string): string => {
    const pattern = entries.getMessage(id)?.value;
    if (!pattern) throw new Error(`the catalogue of ${code} lacks ${id}`);
    return entries.formatPattern(pattern);
  };
  return { code, content: Buffer.from(source), words };
}

const filesIn = (path: string): string[] => readdirSync(path).filter((name) => name.endsWith(".ftl")).sort();
const english = catalogue("en", filesIn("../locales/en").map((name) => `../locales/en/${name}`));
const catalogues = [english, ...filesIn("../locales").map((name) => catalogue(name.replace(".ftl", ""), [`../locales/${name}`]))];
const { words } = english;

function bundle(entry: string, constants: Record<string, unknown> = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    // The first with all that the page needs, such as WebAssembly's vectors and `:has()`.
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".svg": "dataurl" },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return outputFiles.map(({ text }) => text).join("");
}

function nameOf(content: Buffer): string {
  const code = catalogues.find((it) => it.content === content)?.code;
  return hash(content, "hex").slice(0, 12) + (code ? `.${code}.txt` : content === core ? ".wasm" : ".bin");
}
const [style, worker] = [bundle("style/page.css"), bundle("src/worker.ts")];

function page(isOneFile: boolean): string {
  const urlOf = (content: Buffer): string => (isOneFile ? `data:;base64,${content.toString("base64")}` : nameOf(content));
  const LANGUAGES = catalogues.map(({ code, content, words }) => ({
    code,
    name: words("language-name"),
    url: urlOf(content),
    headline: words("web-headline"),
    unloaded: words("web-unloaded"),
  }));
  const constants = { LANGUAGES, CORE_URL: urlOf(core), FINDER_URL: urlOf(finder), WORKER_SOURCE: worker, IS_ONE_FILE: isOneFile };
  const script = bundle("src/main.ts", constants);
  const own = isOneFile ? "" : " 'self'";
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${hash(script, "base64")}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${hash(style, "base64")}'`,
    `img-src data: blob:${own}`,
    "media-src blob: mediastream:",
    `worker-src blob:${own}`,
    `connect-src${own || " data:"}`,
    `manifest-src${own || " 'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const parts: Partial<Record<string, string>> = {
    policy: policy.join("; "),
    icon: `data:image/svg+xml;base64,${readFileSync("../packaging/cubesight.svg", "base64")}`,
    links: isOneFile ? "" : '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon-192.png">',
    style,
    script,
    crates: readFileSync("generated/crates.txt", "utf8"),
  };
  const escaped = (text: string): string => text.replace(/[&<"]/g, (sign) => `&#${String(sign.charCodeAt(0))};`);
  return readFileSync("index.html", "utf8").replace(/{{([a-z-]+)}}/g, (_, name: string) => parts[name] ?? escaped(words(name)));
}

const icons = [192, 512].map((side) => ({ src: `icon-${String(side)}.png`, sizes: `${String(side)}x${String(side)}`, type: "image/png" }));
const manifest = {
  name: "cubesight",
  description: words("web-description"),
  start_url: ".",
  display: "standalone",
  background_color: "#12151c",
  icons,
};
const site = new Map<string, string | Buffer>([
  ["index.html", page(false)],
  [nameOf(core), core],
  [nameOf(finder), finder],
  ["manifest.json", JSON.stringify(manifest)],
  ...icons.map(({ src }): [string, Buffer] => [src, readFileSync(join("icons", src))]),
]);
const kept = {
  SITE_FILES: [...site.keys()].map((name) => (name === "index.html" ? "./" : name)),
  CATALOGUE_FILES: Object.fromEntries(catalogues.map(({ code, content }) => [code, nameOf(content)])),
  SITE_VERSION: hash([...site.values()].map((content) => hash(content, "hex")).join(), "hex").slice(0, 12),
};
for (const { content } of catalogues) site.set(nameOf(content), content);
site.set("service-worker.js", bundle("src/service-worker.ts", kept)).set("cubesight.html", page(true));

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [name, content] of site) writeFileSync(join(folder, name), content);
console.log(`Wrote the site to ${folder}, with the whole app as cubesight.html.`);
