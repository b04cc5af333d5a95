import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { TARGET } from "../tools/chromium";
import { serve } from "../tools/server";
import { expect, lettersOf, photos, test } from "./visitor";

const SITE = `${TARGET}/web`;

test("it is small", () => {
  const beforeTheCamera = readdirSync(SITE).filter((name) => name === "index.html" || name.endsWith(".wasm"));
  const sizes = beforeTheCamera.map((name) => gzipSync(readFileSync(`${SITE}/${name}`)).length);
  const catalogues = readdirSync(SITE).filter((name) => name.endsWith(".txt"));
  const largest = Math.max(...catalogues.map((name) => gzipSync(readFileSync(`${SITE}/${name}`)).length));
  expect(sizes[0]! + sizes[1]! + largest).toBeLessThanOrEqual(1.5e6);
  expect(readFileSync(`${SITE}/cubesight.html`).length).toBeLessThanOrEqual(8e6);
});

test("the one file works from disk, with no network", async ({ visitor, page, context }) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(`${SITE}/cubesight.html`)}#scan`);
  await visitor.showFaces(0, 2);
  await page.reload();
  await visitor.sees("2 of 6 faces are known");
  await visitor.give(photos("corners"));
  await visitor.tap("Go on");
  await visitor.solve();
});

test("neither the page nor its worker can reach another host", async ({ visitor, page }) => {
  const [other, address] = await serve(SITE, 0);
  let visits = 0;
  other.on("request", () => visits++);
  const reach = (address: string) => fetch(address, { mode: "no-cors" }).then(() => "reached", () => "refused");
  for (const ours of [process.env.SITE!, pathToFileURL(`${SITE}/cubesight.html`).href]) {
    const [worker] = await Promise.all([page.waitForEvent("worker"), page.goto(ours)]);
    await visitor.openMenu();
    await visitor.sees("Give me a cube");
    expect([await page.evaluate(reach, address), await worker.evaluate(reach, address)]).toEqual(["refused", "refused"]);
    await expect.poll(() => page.evaluate(() => probe.violations.splice(0))).toEqual([address]);
  }
  other.close();
  expect(visits).toBe(0);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("it can be installed, and then opens with its host gone", async ({ page, playwright, launchOptions }) => {
    const [server, address] = await serve(SITE, 0);
    // A private window installs nothing.
    const context = await playwright.chromium.launchPersistentContext("", { ...launchOptions, serviceWorkers: "allow" });
    page = await context.newPage();
    await page.goto(address);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    expect(await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    server.close().closeAllConnections();
    await page.goto("about:blank");
    await page.goto(`${address}index.html?from=home#${lettersOf("corners")}`);
    await expect(page.getByRole("heading")).toHaveText("Is this your cube?");
    await expect(page.locator(".warn")).toHaveCount(0);
    await context.close();
  });
});

test("the keyboard alone goes from the first screen to a solved cube", async ({ visitor, page }) => {
  const tabTo = async (name: RegExp) => {
    await expect(visitor.button(name)).toBeVisible();
    for (let presses = 0; !(await visitor.button(name).evaluate((it) => it === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(25);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await visitor.arrive();
  await tabTo(/^No camera/);
  await tabTo(/^Type or paste/);
  await page.keyboard.type("R2 U' F2");
  await tabTo(/^Read it/);
  await tabTo(/^Speak aloud/);
  await tabTo(/^Go on/);
  await visitor.sees("Tap Ready");
  await expect(visitor.button("Ready")).toBeFocused();
  for (const key of [" ", "ArrowRight", "ArrowLeft", "Enter", "n", "w"]) await page.keyboard.press(key);
  await expect(page.locator("[aria-live]")).toContainText("Move 3 of 3");
  await page.keyboard.press(" ");
  await visitor.sees("should now be solved");
});

test("at 200% zoom everything can be reached, and with reduced motion the cube stands still", async ({ visitor, page }) => {
  const picturesInASecond = () =>
    page.locator(".solid canvas").evaluate(async (canvas: HTMLCanvasElement) => {
      const seen = new Set();
      for (let look = 0; look < 12; look++) {
        await new Promise((done) => setTimeout(() => requestAnimationFrame(done), 120));
        seen.add(canvas.toDataURL());
      }
      return seen.size;
    });
  for (const [width, height] of [[195, 350], [640, 360]] as const) {
    await page.setViewportSize({ width, height });
    await visitor.arrive(`#${lettersOf("corners")}`);
    await visitor.tap(/^The red face/);
    await visitor.lookAt(`zoomed-paint-${width}`, false);
    for (const name of ["Go on", "Ready", "Where are we?"]) await visitor.tap(name);
    await visitor.lookAt(`zoomed-move-${width}`, false);
  }
  expect(await picturesInASecond()).toBeGreaterThan(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await picturesInASecond()).toBe(1);
});
