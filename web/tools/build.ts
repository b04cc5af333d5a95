// Writes the site, and the whole app as one file. Usage: build.ts FOLDER

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { buildSync } from "esbuild";

const folder = process.argv[2] ?? "../target/web";
const catalogue = new FluentBundle("en");
catalogue.addResource(new FluentResource(readFileSync("../locales/en/web.ftl", "utf8")));

const hash = (content: string | Buffer, as: "base64" | "hex"): string => createHash("sha256").update(content).digest(as);

function words(id: string): string {
  const pattern = catalogue.getMessage(id)?.value;
  if (!pattern) throw new Error(`the catalogue lacks ${id}`);
  return catalogue.formatPattern(pattern);
}

function bundle(entry: string, constants: Record<string, unknown> = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    // The first with all that the page needs, such as WebAssembly's vectors and `:has()`.
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".ftl": "text", ".svg": "dataurl" },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return outputFiles.map(({ text }) => text).join("");
}

const [core, finder] = [readFileSync("generated/core_bg.wasm"), readFileSync("../models/tracking/finder.net")];
const nameOf = (content: Buffer): string => hash(content, "hex").slice(0, 12) + (content === core ? ".wasm" : ".bin");
const [style, worker] = [bundle("style/page.css"), bundle("src/worker.ts")];

function page(isOneFile: boolean): string {
  const urlOf = (content: Buffer): string => (isOneFile ? `data:;base64,${content.toString("base64")}` : nameOf(content));
  const constants = { CORE_URL: urlOf(core), FINDER_URL: urlOf(finder), WORKER_SOURCE: worker, IS_ONE_FILE: isOneFile };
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
  SITE_VERSION: hash([...site.values()].map((content) => hash(content, "hex")).join(), "hex").slice(0, 12),
};
site.set("service-worker.js", bundle("src/service-worker.ts", kept)).set("cubesight.html", page(true));

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [name, content] of site) writeFileSync(join(folder, name), content);
console.log(`Wrote the site to ${folder}, with the whole app as cubesight.html.`);
