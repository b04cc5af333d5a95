import { readFileSync } from "node:fs";
import { expect, lettersOf, made, photos, program, solves, test } from "./visitor";

test("photos are read, corrected and solved, with a reload on the way @sizes", async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.lookAt("home");
  await visitor.give(photos("scrambled"));
  expect(await visitor.verdict()).toEqual(program("scan", ...photos("scrambled")));
  await visitor.lookAt("check");

  await visitor.tap(/^The green face/);
  const label = (await visitor.button(/^The top left sticker/).getAttribute("aria-label"))!;
  await visitor.tap(label);
  await visitor.tap(label.endsWith("blue.") ? "Red" : "Blue");
  await visitor.sees("No real cube has these colours");
  await visitor.lookAt("unreal");
  await visitor.tap(new RegExp(`^${/(\w+)\.$/.exec(label)![1]}$`, "i"));
  await visitor.tap("Go on");
  await visitor.sees("Tap Ready");
  await visitor.lookAt("ready");
  for (const name of ["Ready", "Next", "Next", "Back", "Slower", "Repeat"]) await visitor.tap(name);
  await visitor.sees("Move 2 of");
  await visitor.lookAt("move");
  await visitor.openMenu("Settings");
  await visitor.lookAt("menu");

  await page.reload();
  await visitor.sees(/^1 of \d+ moves are done/);
  await visitor.lookAt("carry-on");
  await visitor.tap(/^Carry on/);
  await visitor.sees("Does your cube match?");
  await visitor.solve();
  expect(await page.evaluate(() => [probe.requests, Object.keys(localStorage)])).toEqual([[], []]);
});

test("a twisted corner is cured @sizes", async ({ visitor }) => {
  await visitor.arrive();
  await visitor.give(photos("twisted"));
  expect(await visitor.verdict()).toEqual(program("scan", ...photos("twisted")));
  await visitor.tap("Go on");
  await visitor.sees("Make it so");
  await visitor.lookAt("cure");
  await visitor.tap("Done");
  expect((await visitor.verdict()).status).toBe("ok");
  await visitor.solve();
});

test("too few photos are added to, by more and by the camera @sizes", async ({ visitor }) => {
  await visitor.arrive();
  await visitor.give(photos("scrambled").slice(0, 2));
  expect(await visitor.verdict()).toMatchObject({ status: "unsure", faults: [{ kind: "missing-face" }] });
  await visitor.lookAt("unsure");
  await visitor.give(photos("scrambled").slice(2, 3));
  await visitor.sees("Only 3 of the six faces");
  await visitor.verdict();
  await visitor.tap("Use the camera");
  await visitor.showFaces(3, 4);
  await visitor.lookAt("scan");
  await visitor.showFaces(4, 6);
  await visitor.lookAt("review", false);
  const { facelets, solution } = await visitor.verdict();
  expect(solves(facelets, solution)).toBe(true);
});

test("a cube is painted @sizes", async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.choose("Paint its colours");
  const letters = lettersOf("scrambled");
  const inOrder = [2, 1, 5, 4, 0, 3].map((face) => letters.slice(9 * face, 9 * face + 4) + letters.slice(9 * face + 5, 9 * face + 9));
  const colours = inOrder.join("").toLowerCase();
  for (const letter of colours.slice(0, 12)) await page.locator(`#colour-${letter}`).click();
  await visitor.lookAt("paint");
  await page.keyboard.type(colours.slice(12));
  await visitor.tap("Go on");
  expect((await visitor.verdict()).facelets).toBe(program("check", letters).facelets);
  await visitor.solve();
});

test("a cube is typed, after a mistake, and calibration takes the owner's names @sizes", async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.choose("Teach me unusual colours");
  const names = ["green", "snow", "red", "yellow", "sky", "orange"];
  await page.getByLabel("Colour 1").fill("green");
  await visitor.tap("Start the camera");
  await visitor.sees("Name all six colours");
  await visitor.lookAt("calibrate");
  const centres = photos("scrambled").map((photo) => program("look", photo).faces[0].colours[4]);
  const given = centres.map((letter) => names["GWRYBO".indexOf(letter)]!);
  for (const [at, name] of given.entries()) await page.getByLabel(`Colour ${at + 1}`).fill(name);
  await visitor.tap("Start the camera");
  for (const [at, name] of given.entries()) {
    await visitor.sees(`Show me the ${name} face`);
    await visitor.holdUp(photos("scrambled")[at]!);
  }
  await visitor.sees("The cube can now be read");

  await page.reload();
  await visitor.choose("Type or paste");
  await page.getByRole("textbox").fill(lettersOf("corners").slice(1));
  await visitor.tap("Read it");
  await expect(page.getByRole("alert")).toContainText("53");
  await visitor.lookAt("paste");
  await page.getByRole("textbox").fill(lettersOf("corners"));
  await visitor.tap("Read it");
  await expect(visitor.button(/^The snow face/)).toBeVisible();
  await visitor.tap("Go on");
  await visitor.solve();
});

test("photos that fit several cubes lead to a question @sizes", async ({ visitor, page }) => {
  await visitor.arrive();
  const faces = "WWWWWWWWW RRRGGGGGG BBBRRRRRR OOOBBBBBB GGGOOOOOO YYYYYYYYY".split(" ");
  const saved = JSON.parse(readFileSync("../tests/formats/scan-v1.json", "utf8"));
  const samples = (face: string) =>
    [...face].map((letter) => ({ rgb: saved.paint.shades["WRGYOB".indexOf(letter)], spread: 3, glare: 0, hidden: 0 }));
  const look = (face: string) => ({ ...saved.pictures[0].look, joints: [], faces: [{ ...saved.pictures[0].look.faces[0], samples: samples(face) }] });
  await visitor.giveText("open.json", JSON.stringify({ ...saved, colours: null, pictures: faces.map((face) => ({ name: face, jpeg: "", look: look(face) })) }));
  expect(await visitor.verdict()).toMatchObject({ status: "unsure", faults: [{ kind: "ambiguous" }] });
  await visitor.lookAt("question");
  await page.locator(".answer").first().click();
  expect((await visitor.verdict()).length).toBe(1);
  await visitor.sees("Is this your cube?");
});

test("a video is read @sizes", async ({ visitor }) => {
  await visitor.arrive();
  await visitor.give(made("faces.webm"));
  await visitor.sees("Reading your pictures");
  await visitor.lookAt("reading", false);
  expect((await visitor.verdict()).facelets).toBe(program("scan", ...photos("scrambled")).facelets);
});

test("photos are dropped and pasted, and so is text", async ({ visitor, page }) => {
  const corners = photos("corners").map((photo) => readFileSync(photo, "base64"));
  const hand = ([way, pictures, text]: readonly [string, string[], string]) => {
    const data = new DataTransfer();
    // With no name or type to go by.
    for (const bytes of pictures) data.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], "image"));
    data.setData("text/plain", text);
    dispatchEvent(way === "drop" ? new DragEvent(way, { dataTransfer: data }) : new ClipboardEvent(way, { clipboardData: data }));
  };
  await visitor.arrive();
  for (const way of ["drop", "paste"]) {
    await page.evaluate(hand, [way, corners, ""] as const);
    expect((await visitor.verdict()).facelets).toBe(program("scan", ...photos("corners")).facelets);
    await page.evaluate(hand, [way, [], "R U’ F2"] as const);
    expect((await visitor.verdict()).solution).toBe("F2 U R'");
  }
});

test("a link carries a cube, and the rest of a solution", async ({ visitor, page }) => {
  await visitor.arrive(`#${lettersOf("corners")}`);
  await visitor.tap("Go on");
  for (const name of ["Ready", "Next", "Next"]) await visitor.tap(name);
  await visitor.sees("Move 3 of");
  const all = Number(/\d+$/.exec((await page.getByText("Move 3 of").first().textContent())!)![0]);
  await visitor.choose("Copy a link");
  const link = await page.getByLabel("Link").inputValue();
  expect(link).toMatch(/#cube=[WYROGB]{54}&moves=[\w%]+$/);
  await visitor.arrive(new URL(link).hash);
  expect(await visitor.solve()).toHaveLength(all - 2);
});

test("every method leads to a solved cube, and can be changed in mid-solve", async ({ visitor, page }) => {
  await visitor.arrive("#cube=R U' F2 L D B' R2 U F' L2 D'");
  await visitor.sees("Is this your cube?");
  const methods = await page.locator("option").evaluateAll((all) => all.map((it) => it.getAttribute("value")!));
  expect(methods).toHaveLength(8);
  for (const method of methods) {
    await visitor.arrive("#cube=R U' F2 L D B' R2 U F' L2 D'");
    await page.getByLabel("How to solve it").selectOption(method);
    await visitor.tap("Go on");
    if (method === "eight-step") {
      await visitor.tap("Ready");
      await visitor.sees("Stage 1 of 8");
      await visitor.lookAt("lesson");
      await visitor.openMenu("Settings");
      await page.getByLabel("How to solve it").selectOption("kertesz");
      await visitor.tap("Close");
      await visitor.sees("Stage 1 of 7");
    }
    const moves = await visitor.solve();
    if (method === "optimal") expect(moves).toHaveLength(11);
  }
});

test("the rear camera is chosen, remembered and not mirrored, and doesn't watch the turns", async ({ visitor, page }) => {
  await visitor.arrive("#scan");
  await visitor.showFaces(0, 1);
  await expect(page.locator("#camera")).toHaveClass("mirrored");
  await visitor.tap("Switch camera");
  await expect(page.locator("#camera")).not.toHaveClass("mirrored");
  await visitor.showFaces(1, 2);
  await visitor.sees("The camera is on your side");
  await page.reload();
  await visitor.tap(/^Carry on/);
  await visitor.showFaces(2, 6);
  expect(await page.evaluate(() => probe.requests.map(({ facingMode }) => facingMode))).toEqual(["environment"]);
  await visitor.tap("Go on");
  await visitor.sees("Hold the cube with");
  expect(await page.evaluate(() => probe.track!.readyState)).toBe("ended");
  await visitor.solve();
});
