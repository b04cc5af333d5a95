// Someone at the page. With CUBESIGHT_SCREENS naming a folder, each screen that they look at is saved there.

import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { PROJECT, TARGET } from "../tools/chromium";
import { type Devices, standIn } from "./stand-ins";

export { expect };

// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Answer = Record<string, any>;

export const made = (name: string) => `${TARGET}/web-tests/${name}`;
export const lettersOf = (sample: string) => readFileSync(`${PROJECT}/samples/${sample}/answer.txt`, "utf8").trim();

export function photos(sample: string) {
  const folder = `${PROJECT}/samples/${sample}`;
  return readdirSync(folder).filter((name) => name.endsWith(".jpg")).sort().map((name) => `${folder}/${name}`);
}

/** The program's last line of JSON. It has no files but those in `made("home")`. */
export function program(...words: string[]): Answer {
  const env = { ...process.env, XDG_CONFIG_HOME: made("home"), XDG_DATA_HOME: made("home"), XDG_CACHE_HOME: made("home") };
  const { stdout } = spawnSync(`${TARGET}/debug/cubesight`, [...words, "--json"], { env, encoding: "utf8" });
  return JSON.parse(stdout.trim().split("\n").at(-1)!);
}

/** By the tests' own model of a cube, which shares nothing with ours. */
export function solves(facelets: string, moves: string) {
  const script = "import sys, cube; print(cube.is_solved(cube.apply(*sys.argv[1:])))";
  return execFileSync("python3", ["-Bc", script, facelets, moves], { cwd: `${PROJECT}/tests/oracle`, encoding: "utf8" }).trim() === "True";
}

export class Visitor {
  constructor(readonly page: Page) {}

  get headline() {
    return this.page.getByRole("heading", { level: 1 });
  }

  async arrive(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(process.env.SITE + fragment);
    // The page has only a headline until its catalogue has come, or has failed to.
    await this.page.locator("#tools > *, #detail:not(:empty)").first().waitFor({ state: "attached" });
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async tap(name: string | RegExp) {
    await this.button(name).click();
  }

  async openMenu(section?: string) {
    await this.tap(/^(More|No camera\? .*)$/);
    if (section) await this.page.getByText(section, { exact: true }).click();
  }

  async choose(name: string | RegExp, section?: string) {
    await this.openMenu(section);
    await this.page.getByRole("dialog").getByRole("button", { name }).click();
  }

  async give(files: Parameters<Page["setInputFiles"]>[1]) {
    await this.page.locator("input[type=file]").first().setInputFiles(files);
  }

  async giveText(name: string, text: string | Buffer) {
    await this.give({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });
  }

  async sees(text: string | RegExp) {
    await expect(this.page.locator("#words, #stage, #controls, dialog").getByText(text).first()).toBeVisible();
  }

  events(): Promise<Answer[]> {
    return this.page.evaluate(() => probe.events);
  }

  /** The next verdict that has not been asked for yet. */
  async verdict(): Promise<Answer> {
    await this.page.waitForFunction(() => probe.events.some((event) => event.status), null, { timeout: 60_000 });
    return this.page.evaluate(() => probe.events.splice(probe.events.findIndex((event) => event.status), 1)[0]!);
  }

  /** To the camera that is a canvas. */
  async holdUp(photo: string) {
    const show = async (bytes: string) => {
      probe.picture = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
    };
    await this.page.evaluate(show, readFileSync(photo, "base64"));
  }

  /** Shows the scrambled sample's faces from this one up to that one, each until it is taken. */
  async showFaces(from: number, to: number) {
    for (let face = from; face < to; face++) {
      await this.holdUp(photos("scrambled")[face]!);
      await this.sees(face < 5 ? `${face + 1} of 6 faces` : "Got the whole cube");
    }
  }

  /** Goes on by the main button to the end, and checks that the moves that were given solve the cube. */
  async solve() {
    await expect(this.page.locator("body")).toHaveAttribute("data-screen", "turn");
    const goOn = async () => {
      while (!probe.events.some((event) => event.event === "solved")) {
        const count = probe.events.length;
        document.getElementById("main-action")!.click();
        while (probe.events.length === count) await new Promise((done) => setTimeout(done, 2));
      }
    };
    await this.page.evaluate(goOn);
    const events = await this.events();
    const from = events.findLastIndex(({ event }) => event === "plan");
    const moves: string[] = [];
    for (const { event, move } of events.slice(from)) {
      if (event === "done") moves.push(move);
      if (event === "back") moves.pop();
    }
    expect(solves(events[from]!.facelets, moves.join(" ")), moves.join(" ")).toBe(true);
    await this.sees("should now be solved");
    return moves;
  }

  /** Has axe examine the screen, which must not scroll sideways. A phone's is light, and a laptop's dark. */
  async lookAt(screen: string, isExamined = true) {
    const { name } = base.info().project;
    const folder = process.env.CUBESIGHT_SCREENS;
    if (folder) await this.page.screenshot({ path: `${folder}/${name}-${screen}.png` });
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth), screen).toBeLessThanOrEqual(0);
    if (!isExamined) return;
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${screen}: ${id} in ${nodes[0]?.html}`)).toEqual([]);
  }
}

export const test = base.extend<Devices & { visitor: Visitor }>({
  voices: [{ listed: [{ name: "Cloud", lang: "en-US", localService: false }, { name: "Local", lang: "en-GB", localService: true }] }, { option: true }],
  hasCanvasCamera: [true, { option: true }],
  async visitor({ page, voices, hasCanvasCamera }, use, { project }) {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (/^(https?|wss?):/.test(request.url()) && !request.url().startsWith(process.env.SITE!)) faults.push(request.url());
    });
    await page.emulateMedia({ colorScheme: project.name === "phone" ? "light" : "dark" });
    await page.addInitScript(standIn, { voices, hasCanvasCamera });
    await use(new Visitor(page));
    expect([...faults, ...(await page.evaluate(() => probe.violations))]).toEqual([]);
  },
});
