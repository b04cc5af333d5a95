// Chromium's own camera plays a simulated person, who touches nothing.

import { launchOptions } from "../tools/chromium";
import { expect, made, solves, test } from "./visitor";

test.use({ hasCanvasCamera: false, launchOptions: launchOptions(made("journey.y4m")) });

test("a cube is scanned and coached to its end with no tap @sizes", async ({ visitor, page }) => {
  await visitor.arrive("#scan");
  const scan = await visitor.verdict();
  expect([scan.status, scan.length, solves(scan.facelets, scan.solution)]).toEqual(["ok", 8, true]);
  await visitor.sees(/Move [34] of/);
  await visitor.lookAt("coach", false);
  expect(await page.evaluate(() => probe.locks)).toBe(1);
  await visitor.sees(/Solved!/);
  await visitor.lookAt("solved");

  const events = await visitor.events();
  expect(events.filter((event) => !event.event).map(({ faces }) => faces.length)).toEqual(expect.arrayContaining([1, 2, 3, 4, 5]));
  expect(events.find(({ event }) => event === "solved")).toMatchObject({ confirmed: true, at: expect.any(Number) });
  expect(events.filter(({ event }) => event === "wrong" || event === "lost")).toEqual([]);
  const spoken = await page.evaluate(() => probe.spoken);
  expect(spoken.map(({ text }) => text).join(" ")).toMatch(/Show me any face.*Got the whole cube.*Turn the .*Solved!/);
  expect(new Set(spoken.map(({ voice }) => voice))).toEqual(new Set(["Local"]));
  await expect(page.locator("[aria-live]")).toBeEmpty();

  await visitor.tap("Back to the start");
  await expect(visitor.button("Scan my cube")).toBeVisible();
  expect(await page.evaluate(() => [probe.locks, document.querySelector("video")!.srcObject])).toEqual([0, null]);
});
