import { readFileSync } from "node:fs";
import { PROJECT } from "../tools/chromium";
import { expect, program, test, type Visitor } from "./visitor";

const SCRAMBLE = /^([URFDLB]['2]? ){14,20}[URFDLB]['2]?$/;

const dial = (visitor: Visitor) => visitor.page.getByRole("timer");
const hasDial = (visitor: Visitor, state: string) => expect(visitor.page.locator("body")).toHaveAttribute("data-dial", state);
const attempts = async (visitor: Visitor) => (await visitor.events()).flatMap(({ attempt }) => attempt ?? []);

test("a solve is timed from letting go, takes a penalty, and outlasts a reload @sizes", async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.tap("Time my solves");
  await expect(visitor.headline).toHaveText(SCRAMBLE);
  const scramble = await visitor.headline.textContent();
  await visitor.lookAt("timer");
  await page.keyboard.down(" ");
  await hasDial(visitor, "armed");
  const before = Date.now();
  await page.keyboard.up(" ");
  await expect(dial(visitor)).toHaveText(/^[1-9]\.\d$/);
  await visitor.lookAt("timer-running", false);
  await visitor.tap("Stop");
  await visitor.sees("Your time is");
  const [kept] = await attempts(visitor);
  expect(kept.scramble).toBe(scramble);
  expect(kept.seconds).toBeGreaterThan(1);
  expect(kept.seconds).toBeLessThan((Date.now() - before) / 1000);
  expect(Math.abs(Date.parse(kept.at) - Date.now())).toBeLessThan(60_000);

  // A tap that comes with the one that stopped the clock is a slip.
  await page.waitForTimeout(500);
  await hasDial(visitor, "stopped");
  await visitor.tap("+2");
  await expect(dial(visitor)).toHaveText(/\+$/);
  await visitor.lookAt("timer-result");
  const result = await dial(visitor).textContent();
  await visitor.arrive("#timer");
  await visitor.sees(`Latest: ${result}`);
  await expect(visitor.headline).toHaveText(SCRAMBLE);
  await expect(visitor.headline).not.toHaveText(scramble!);
});

test("a finger on the clock inspects and starts, and the clock runs on while the page is hidden", async ({ visitor, page }) => {
  const hide = (hidden: boolean) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await visitor.arrive("#timer");
  await expect(visitor.headline).toHaveText(SCRAMBLE);
  await visitor.tap("Use inspection");
  await visitor.sees("15 seconds to inspect");
  await dial(visitor).click();
  await hasDial(visitor, "inspecting");
  await page.mouse.down();
  await hasDial(visitor, "armed");
  await page.mouse.up();
  await hasDial(visitor, "running");
  await page.evaluate(hide, true);
  await page.waitForTimeout(1500);
  await page.evaluate(hide, false);
  await visitor.headline.click();
  await visitor.sees("Your time is");
  const [kept] = await attempts(visitor);
  expect(Math.min(kept.seconds - 1.5, kept.inspection)).toBeGreaterThan(0);
});

test("another timer's file is taken once, and what is saved opens in the program", async ({ visitor, page }) => {
  await visitor.arrive("#timer");
  await expect(visitor.headline).toHaveText(SCRAMBLE);
  const sample = `${PROJECT}/tests/data/timers/cstimer.txt`;
  await visitor.give(sample);
  await visitor.sees("4 results were added. 2 solves of other puzzles were skipped.");
  await visitor.sees("Latest: DNF, 14.34+, 12.34");
  await visitor.give(sample);
  await visitor.sees("No result was added.");
  await visitor.giveText("times.txt", readFileSync(sample, "utf8").slice(0, 90));
  await visitor.sees("can't be read at line 1");
  const [download] = await Promise.all([page.waitForEvent("download"), visitor.choose("Save my times", "Save and open")]);
  const { added, known } = program("practice", "import", await download.path());
  expect(added + known).toBe(4);
  expect(program("practice", "import", sample)).toMatchObject({ added: 0, known: 4 });
});
