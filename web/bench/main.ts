// The page beside the native program, on the same frames in one run. Needs `examples/page_aids.rs` in release.
// Arguments name the parts to run: search, optimal, coach, scan, slowed, photos.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { type Browser, chromium, type Page } from "@playwright/test";
import { ffmpeg, launchOptions, OUTSIDE_DATA, PROJECT, render, TARGET } from "../tools/chromium";
import { serve } from "../tools/server";
import { instrument, type Log } from "./instrument";
import { renderers, throttle, watchMemory } from "./processes";

const FOLDER = `${TARGET}/web-bench`;
const SEARCHES = 20;
const TURNS = "R U' B L2 U R' B2 L'";
const SLOWDOWN = 4;

/** Those of `benches/vision.rs`. */
const REAL = [
  ...["jlama-02", "tracker-04", "tracker-05", "tracker-15", "pancake-01"].map((cube) => `cubes/${cube}/1.jpg`),
  ...["faces/pancake-07", "faces/pancake-17", "none/tracker-16", "none/tracker-18", "none/cubotino-03"].map((name) => `${name}.jpg`),
];
const FILL = "scale=1280:720:force_original_aspect_ratio=increase,crop=1280:720";

mkdirSync(FOLDER, { recursive: true });
const [server, site] = await serve(`${TARGET}/web`, 0);

async function visit(film: string | undefined, work: (page: Page, browser: Browser) => Promise<void>): Promise<void> {
  const browser = await chromium.launch(launchOptions(film));
  const page = await browser.newPage({ viewport: { width: 390, height: 700 } });
  // The benchmark's own compiler names functions with this.
  await page.addInitScript("globalThis.__name = (it) => it");
  await page.addInitScript(instrument);
  await work(page, browser);
  await browser.close();
}

async function search(): Promise<void> {
  const photos = existsSync(`${OUTSIDE_DATA}/photos`)
    ? REAL.map((name) => `${OUTSIDE_DATA}/photos/${name}`)
    : ["1", "2"].map((number) => `${PROJECT}/samples/corners/${number}.jpg`);
  const [generated, address] = await serve("generated", 0);
  const ratios: number[] = [];
  let [ours, native] = [0, 0];
  await visit(undefined, async (page) => {
    await page.goto(`${address}core.js`);
    for (const photo of photos) {
      const frame = ffmpeg("-i", photo, "-vf", FILL, "-f", "rawvideo", "-pix_fmt", "rgba", "-");
      const peer = Number(execFileSync(`${TARGET}/release/examples/page_aids`, ["search", String(SEARCHES)], { input: frame }));
      const time = await page.evaluate(async ([bytes, times]) => {
        const core = (await import(location.href)) as typeof import("../generated/core.js");
        await core.default({ module_or_path: "core_bg.wasm" });
        const pixels = Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0));
        core.search(1280, 720, pixels, times);
        const start = performance.now();
        core.search(1280, 720, pixels, times);
        return (performance.now() - start) / times;
      }, [frame.toString("base64"), SEARCHES] as const);
      ratios.push(time / peer);
      [ours, native] = [ours + time / photos.length, native + peer / photos.length];
    }
  });
  generated.close();
  const [all, worst] = [(ours / native).toFixed(2), Math.max(...ratios).toFixed(2)];
  console.log(`Searching a frame: ${ours.toFixed(1)} ms, ${all} times the program's ${native.toFixed(1)} ms, and ${worst} at worst`);
}

async function report(name: string, page: Page, memory: () => string): Promise<void> {
  const { frames, longestTask } = await page.evaluate(() => (globalThis as unknown as { log: Log }).log);
  const seconds = ((frames.at(-1)?.sent ?? 0) - (frames[0]?.sent ?? 0)) / 1000;
  const costs = frames.map(({ cost }) => cost).sort((a, b) => a - b);
  
  console.log(
    `${name}: ${(frames.length / seconds).toFixed(1)} frames a second over ${seconds.toFixed(1)} s, ` +
      `${(costs[costs.length >> 1] ?? NaN).toFixed(1)} ms each; the page's longest pause ${longestTask.toFixed(0)} ms; ` +
      memory(),
  );
}

const heard = (page: Page, key: string, value: unknown): Promise<unknown> =>
  page.waitForFunction(
    ([name, wanted]) => (globalThis as unknown as { log: Log }).log.events.some((event) => event[name] === wanted),
    [key, value] as const,
    { polling: 250, timeout: 120_000 },
  );

async function emptyTab(page: Page, browser: Browser): Promise<() => string> {
  await page.goto(`${site}manifest.json`);
  return watchMemory(await renderers(browser));
}

async function coach(): Promise<void> {
  const film = `${FOLDER}/turns.y4m`;
  if (!existsSync(film)) await render("release", ["turns", TURNS], "1280x720", 30, film);
  const scramble = TURNS.split(" ").reverse().map((turn) => (turn.endsWith("2") ? turn : `${turn}'`.replace("''", "")));
  await visit(film, async (page, browser) => {
    const memory = await emptyTab(page, browser);
    await page.goto(`${site}#cube=${scramble.join(" ")}&moves=${TURNS}`);
    await page.getByRole("button", { name: "Ready" }).click();
    await page.getByRole("button", { name: "More" }).click();
    await page.getByRole("button", { name: "Watch my turns" }).click();
    await heard(page, "move", TURNS.split(" ").at(-1));
    await report("Coaching", page, memory);
  });
}

async function scan(slowdown: number): Promise<void> {
  const film = `${FOLDER}/faces.y4m`;
  const slides = ["-framerate", "1/1.5", "-i", `${PROJECT}/samples/scrambled/%d.jpg`];
  if (!existsSync(film)) ffmpeg(...slides, "-vf", "fps=30,scale=960:720,pad=1280:720:160,noise=alls=4:allf=t", "-pix_fmt", "yuv420p", film);
  await visit(film, async (page, browser) => {
    const memory = await emptyTab(page, browser);
    const stop = throttle(await renderers(browser), slowdown);
    await page.goto(`${site}#scan`);
    await heard(page, "status", "ok").finally(stop);
    await report(`A scan of six faces in 9 s, slowed ${String(slowdown)} times`, page, memory);
  });
}

async function largePhotos(): Promise<void> {
  const photos = [1, 2, 3, 4, 5, 6].map((number) => `${FOLDER}/${String(number)}.jpg`);
  ffmpeg("-i", `${PROJECT}/samples/scrambled/%d.jpg`, "-vf", "scale=4032:3024", `${FOLDER}/%d.jpg`);
  await visit(undefined, async (page, browser) => {
    const memory = await emptyTab(page, browser);
    await page.goto(site);
    await page.locator("input[type=file]").first().setInputFiles(photos);
    await heard(page, "status", "ok");
    console.log(`Six photos of 12 megapixels: ${memory()}`);
  });
}

async function fewestMoves(): Promise<void> {
  await visit(undefined, async (page, browser) => {
    const memory = await emptyTab(page, browser);
    await page.goto(`${site}#${readFileSync(`${PROJECT}/samples/scrambled/answer.txt`, "utf8").trim()}`);
    await page.getByLabel("How to solve it").selectOption("optimal");
    await page.getByRole("button", { name: "Go on" }).click();
    await heard(page, "event", "plan");
    console.log(`The search for the fewest moves: ${memory()}`);
  });
}

const parts: Record<string, () => Promise<void>> = { search, optimal: fewestMoves, coach, scan: () => scan(1), slowed: () => scan(SLOWDOWN), photos: largePhotos };
for (const [name, run] of Object.entries(parts)) {
  if (process.argv.length === 2 || process.argv.includes(name)) await run();
}
server.close();
