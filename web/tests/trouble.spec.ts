// Each trouble gets a plain message and a way on, and loses nothing.

import { readFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import { ffmpeg } from "../tools/chromium";
import { expect, lettersOf, made, photos, program, test, Visitor } from "./visitor";

test("a camera that is refused, missing or busy @sizes", async ({ visitor, page }) => {
  await visitor.arrive();
  for (const [error, message] of [["NotAllowedError", "blocked"], ["NotFoundError", "No camera was found"], ["NotReadableError", "Close any other app"]] as const) {
    await page.evaluate((name) => (probe.cameraError = name), error);
    await visitor.tap(error === "NotAllowedError" ? "Scan my cube" : "Try again");
    await visitor.sees(message);
  }
  await visitor.lookAt("no-camera");
  await visitor.tap("Switch camera");
  await expect.poll(() => page.evaluate(() => probe.requests.at(-1)?.deviceId)).toEqual({ exact: "id-environment" });
  await visitor.tap("Paint it");
  await visitor.sees("What colour is");
});

test("a scan outlasts an unplugged camera, a hidden tab and a turned phone", async ({ visitor, page }) => {
  const hide = (value: boolean) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return [probe.track!.readyState, probe.locks];
  };
  await visitor.arrive("#scan");
  await visitor.showFaces(0, 2);
  await page.evaluate(() => probe.track!.dispatchEvent(new Event("ended")));
  await visitor.sees("The camera has stopped");
  await page.evaluate(() => navigator.mediaDevices.dispatchEvent(new Event("devicechange")));
  await visitor.showFaces(2, 3);
  expect((await page.evaluate(hide, true))[0]).toBe("ended");
  await expect.poll(() => page.evaluate(() => probe.locks)).toBe(0);
  await page.evaluate(hide, false);
  await visitor.showFaces(3, 4);
  await page.setViewportSize({ width: 740, height: 340 });
  await page.evaluate(() => Object.assign(probe.lens, { width: 440, height: 640 }));
  await visitor.showFaces(4, 5);
  await visitor.lookAt("sideways-scan", false);
  await visitor.showFaces(5, 6);
  expect((await visitor.verdict()).status).toBe("ok");

  await visitor.tap("Go on");
  await expect(page.locator("body")).toHaveAttribute("data-screen", "turn");
  await page.evaluate(() => Object.assign(probe.lens, { width: 480, height: 360 }));
  await page.waitForFunction(() => document.querySelector("video")!.videoWidth === 480);
  await visitor.lookAt("sideways-move", false);
  await page.evaluate(() => probe.track!.dispatchEvent(new Event("ended")));
  await visitor.tap("Go on without the camera");
  await visitor.sees("Does your cube match?");
  await visitor.solve();
});

/** It says that it is this large, and holds one pixel. */
function pngOfSide(side: number) {
  const number = (value: number) => Buffer.from(new Uint32Array([value]).buffer).reverse();
  const chunk = (kind: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(kind), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  const header = Buffer.concat([number(side), number(side), Buffer.from([8, 2, 0, 0, 0])]);
  const chunks = [chunk("IHDR", header), chunk("IDAT", deflateSync(Buffer.alloc(4))), chunk("IEND", Buffer.alloc(0))];
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...chunks]);
}

test("pictures that are huge, broken or of another kind are named, and the others are still read", async ({ visitor }) => {
  const jpeg = (name: string, buffer: Buffer) => ({ name, mimeType: "image/jpeg", buffer });
  const [first, ...rest] = photos("scrambled").map((photo, at) => jpeg(`${at}.jpg`, readFileSync(photo)));
  await visitor.arrive();
  await visitor.give([
    jpeg("cut.jpg", first!.buffer.subarray(0, 300)),
    jpeg("empty.jpg", Buffer.alloc(0)),
    { name: "huge.png", mimeType: "image/png", buffer: pngOfSide(12_000) },
    { name: "phone.heic", mimeType: "", buffer: Buffer.from("....ftypheic") },
    { name: "film.mp4", mimeType: "video/mp4", buffer: Buffer.from("no film") },
    ...rest,
  ]);
  const { faults, faces } = await visitor.verdict();
  const expected = [/cut.jpg is damaged/, /empty.jpg is damaged/, /huge.png has more than 120/, /phone.heic. Save it as a JPEG/, /film.mp4 is damaged/, /Only 5 of/];
  expect(faults.map(({ message }: { message: string }) => message)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  expect(faces).toHaveLength(5);
  ffmpeg("-i", photos("scrambled")[0]!, "-vf", "scale=8000:6000", made("large.jpg"));
  await visitor.give(made("large.jpg"));
  expect((await visitor.verdict()).facelets).toBe(program("scan", ...photos("scrambled")).facelets);
});

test("a damaged link", async ({ visitor }) => {
  for (const fragment of [`#cube=${lettersOf("corners").slice(0, 40)}`, "#moves=R_U_%E0%A4%A", "#%", "#cube="]) {
    await visitor.arrive(fragment);
    await visitor.sees("This link is damaged");
    await expect(visitor.button("Scan my cube")).toBeVisible();
  }
  await visitor.lookAt("damaged-link");
  await visitor.arrive(`#cube=${lettersOf("corners")}&moves=R_U`);
  await visitor.sees("don't solve this cube");
  await visitor.tap("Go on");
  await visitor.solve();
});

for (const state of ["full", "blocked"]) {
  test(`storage that is ${state}`, async ({ visitor, page }) => {
    await page.addInitScript((state) => {
      const refuse = () => {
        throw new DOMException("", state === "full" ? "QuotaExceededError" : "SecurityError");
      };
      if (state === "full") Storage.prototype.setItem = refuse;
      else Object.defineProperty(window, "localStorage", { get: refuse });
    }, state);
    await visitor.arrive(`#${lettersOf("corners")}`);
    await visitor.sees("storage is full or blocked");
    await visitor.tap("Back to the start");
    await visitor.tap(/^Carry on/);
    await visitor.solve();
  });
}

test("stored files that are damaged or newer are named and left as they are", async ({ visitor, page }) => {
  const files = { "cubesight/default.toml": "version = 99", "cubesight/cube-1.json": "{" };
  await visitor.arrive();
  await page.evaluate((files) => Object.assign(localStorage, files), files);
  await page.reload();
  await visitor.sees("is of version 99");
  await visitor.sees("cube-1.json is not a whole guide");
  await visitor.giveText("cube.txt", lettersOf("corners"));
  await visitor.tap("Go on");
  await visitor.solve();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(files);
});

for (const [voices, message] of [[[], "has no English voice"], [[{ name: "Cloud", lang: "en", localService: false }], "only online voices"]] as const) {
  test.describe(() => {
    test.use({ voices: { listed: [...voices] } });
    test(`a browser that ${message} tells a screen reader instead`, async ({ visitor, page }) => {
      await visitor.arrive("#moves=R_U");
      await visitor.sees(message);
      await visitor.tap("Ready");
      await expect(page.locator("[aria-live]")).toContainText("Turn the right layer upwards");
      expect(await page.evaluate(() => probe.spoken)).toEqual([]);
    });
  });
}

test("an old browser, and a core that doesn't load", async ({ visitor, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "\0asm of a later day" }), { times: 1 });
  await visitor.arrive();
  await visitor.sees("a browser from 2024 or later");
  await expect(visitor.button("Scan my cube")).toBeHidden();
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await visitor.arrive(`#${lettersOf("corners")}`);
  await visitor.tap("Try again");
  await visitor.sees("Is this your cube?");
  await page.addInitScript(() => Reflect.deleteProperty(window, "OffscreenCanvas"));
  await visitor.arrive();
  await visitor.sees("a browser from 2024 or later");
});

test("a crash of the core loses no cube", async ({ visitor, page }) => {
  await visitor.arrive("#scan");
  await visitor.showFaces(0, 2);
  await page.workers()[0]!.evaluate(() => {
    JSON.parse = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await visitor.sees("Your cube is kept");
  await visitor.tap(/^Carry on/);
  await visitor.showFaces(2, 3);
});

test("a painted cube outlasts a change of mind, and open photos a reload, and neither joins another cube", async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.choose("Paint its colours");
  await visitor.sees("What colour is");
  await page.keyboard.type("wwrr");
  await visitor.choose("Use the camera");
  await visitor.sees("Show me any face");
  await visitor.give(photos("scrambled").slice(0, 3));
  await visitor.verdict();
  await visitor.choose("Scan another cube");
  await visitor.sees("0 of 6 faces");
  await page.reload();
  await visitor.openMenu();
  await expect(visitor.button(/^Carry on with an earlier/)).toHaveCount(1);
  await visitor.tap("Close");
  await visitor.tap(/^Carry on 3 of 6/);
  await visitor.give(photos("scrambled").slice(3));
  expect((await visitor.verdict()).status).toBe("ok");
});

test("a key counts once however long it is held, and not at all during a search", async ({ visitor, page }) => {
  await visitor.arrive("#cube=R U' F2 L D B' R2 U F' L2 D' B R'");
  await page.getByLabel("How to solve it").selectOption("optimal");
  await visitor.tap("Go on");
  await visitor.sees("Looking for a short solution");
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Enter");
  await visitor.button("Ready").focus();
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("Enter");
  await visitor.tap("Slower");
  await visitor.sees("Slower, with more words");
  expect((await visitor.events()).filter(({ event }) => event === "done" ).map(({ move }) => move).join("")).toMatch(/^[xyz'2]*$/);
});

test("a second video replaces the first, and is read even if it may not play", async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.give(made("faces.webm"));
  await page.waitForFunction(() => document.querySelector<HTMLVideoElement>("#player")!.currentTime > 0.3);
  await page.evaluate(() => void (HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  await visitor.give(made("faces.webm"));
  expect(await visitor.verdict()).toMatchObject({ status: "ok", faults: [] });
});

test("a tab gives way when its cube is carried on with in another", async ({ visitor, context }) => {
  await visitor.arrive(`#${lettersOf("corners")}`);
  await visitor.tap("Go on");
  await visitor.sees("Tap Ready");
  const other = new Visitor(await context.newPage());
  await other.arrive();
  for (const name of [/^Carry on/, "It matches", "Next", "Next"]) await other.tap(name);
  await visitor.sees("in another tab");
  await visitor.sees(/^2 of \d+ moves are done/);
});
