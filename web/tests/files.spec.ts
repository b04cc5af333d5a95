// The page and the program open each other's files.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { PROJECT } from "../tools/chromium";
import { expect, lettersOf, made, photos, program, test } from "./visitor";

const FORMATS = `${PROJECT}/tests/formats`;

test("a file of every version opens", async ({ visitor }) => {
  const outcomes = { draft: /faces|sticker|centre/, guide: /cube match|check the cube/, profile: "These colours are used", scan: "Is this your cube?", settings: "These settings" };
  for (const [format, outcome] of Object.entries(outcomes)) {
    const names = readdirSync(FORMATS).filter((name) => name.startsWith(format));
    expect(names).not.toEqual([]);
    for (const name of names) {
      await visitor.arrive();
      await visitor.give(`${FORMATS}/${name}`);
      // That one asks for Polish.
      await visitor.sees(name === "settings-v3.toml" ? "Ułóż kostkę" : outcome);
    }
  }
});

test("what the page saves, the program opens", async ({ visitor, page }) => {
  const save = async (label: string, path: string) => {
    const [download] = await Promise.all([page.waitForEvent("download"), visitor.choose(label, "Save and open")]);
    await download.saveAs(made(path));
    return made(path);
  };
  await visitor.arrive();
  await visitor.give([`${PROJECT}/calibration/classic.toml`, ...photos("scrambled")]);
  const { facelets } = await visitor.verdict();
  expect(program("check", await save("Save this cube", "cube.json")).facelets).toBe(facelets);
  expect(program("scan", "--profile", await save("Save my cube's colours", "mine.toml"), ...photos("scrambled")).facelets).toBe(facelets);

  await visitor.openMenu("Settings");
  await page.getByLabel("Speed of the voice").selectOption("Slow");
  await page.getByLabel("Voice", { exact: true }).selectOption("Cloud");
  await page.getByLabel("Letters on the colours").uncheck();
  await visitor.tap("Close");
  await page.reload();
  await visitor.tap(/^Carry on/);
  for (const name of ["It matches", "Next"]) await visitor.tap(name);
  await visitor.sees("Move 2 of");
  expect(await page.evaluate(() => probe.spoken.at(-1))).toMatchObject({ voice: "Cloud", rate: 125 / 175 });
  await expect(page.locator("body")).toHaveClass("no-letters");
  try {
    await save("Save my place", "home/cubesight/guide.json");
    await save("Save the settings", "home/cubesight/settings.toml");
    expect(JSON.stringify(program("doctor", "voice"))).not.toContain("has a mistake");
    expect(program("guide", "--resume", "--no-speak").event).toBe("solved");
  } finally {
    rmSync(made("home"), { recursive: true });
  }
});

test("text as people save it is read, or refused with a remedy", async ({ visitor }) => {
  const faces = lettersOf("corners").match(/.{9}/g)!.join("\r\n");
  await visitor.arrive();
  for (const encoding of ["utf8", "utf16le"] as const) {
    await visitor.giveText("cube.txt", Buffer.from(`\ufeff${faces}\r\n`, encoding));
    expect((await visitor.verdict()).facelets).toBe(program("check", lettersOf("corners")).facelets);
  }
  await visitor.giveText("scramble.txt", Buffer.from("R U\x92 F2", "latin1"));
  await visitor.sees("save the text as UTF-8");
  await visitor.giveText("long.txt", "W".repeat(3 << 20));
  await visitor.sees(/1 MiB/);
  await expect(visitor.headline).toHaveText("Is this your cube?");
});

test("markup in a file's name, a profile or a link stays text", async ({ visitor, page }) => {
  const markup = "a<img src=x id=in>{ $name }";
  await visitor.arrive();
  await visitor.giveText("x.toml", readFileSync(`${PROJECT}/calibration/classic.toml`, "utf8").replace("[white]", `[white]\nname = "${markup}"`));
  await visitor.sees("These colours are used");
  await visitor.arrive("#moves=R");
  await visitor.giveText("cube.txt", lettersOf("corners"));
  await visitor.tap(/^The a<img/);
  await visitor.sees(markup);
  await visitor.giveText(`${markup}.json`, '{"format": "cubesight-scan"');
  await visitor.sees(`${markup}.json is not`);
  await page.evaluate((markup) => (location.hash = `moves=${markup}`), markup);
  await visitor.sees("This link is damaged");
  await expect(page.locator("#in")).toHaveCount(0);
});

test("five cubes are kept, until all is forgotten", async ({ visitor, page }) => {
  await visitor.arrive();
  for (const turn of "RUFLDB") {
    await visitor.giveText("scramble.txt", `${turn}2`);
    await visitor.verdict();
  }
  await page.reload();
  await visitor.openMenu("Save and open");
  await expect(visitor.button(/^Carry on with an earlier/)).toHaveCount(4);
  page.once("dialog", (dialog) => dialog.accept());
  await visitor.tap("Forget everything");
  await expect(visitor.button("Scan my cube")).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
