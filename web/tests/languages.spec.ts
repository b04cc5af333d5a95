import { expect, lettersOf, photos, test } from "./visitor";

const VOICES = { listed: [{ name: "Local", lang: "en-GB", localService: true }, { name: "Anna", lang: "de-DE", localService: true }] };

test.describe(() => {
  test.use({ locale: "de-AT", voices: VOICES });

  test("the browser's language is the only one loaded, and has its own voice", async ({ visitor, page }) => {
    const catalogues: string[] = [];
    page.on("request", (request) => catalogues.push(...(/\.(\w+)\.txt$/.exec(request.url())?.slice(1) ?? [])));
    await visitor.arrive(`#${lettersOf("corners")}`);
    await expect(visitor.headline).toContainText("Würfel");
    await expect.poll(() => page.evaluate(() => probe.spoken.map(({ voice }) => voice))).toContain("Anna");
    expect(catalogues).toEqual(["de"]);
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });

  test("a language that is chosen is kept, and is never read in another's voice", async ({ visitor, page }) => {
    await visitor.arrive("?lang=fr");
    await page.locator("#language").selectOption("ru");
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    await visitor.arrive(`#${lettersOf("corners")}`);
    await expect(visitor.headline).toContainText(/кубик/);
    await expect(page.locator("#notices")).toContainText(/голос/);
    expect(await page.evaluate(() => probe.spoken)).toEqual([]);

    await visitor.giveText("settings.toml", 'version = 3\nlanguage = "ja"');
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  });
});

test.describe(() => {
  test.use({ locale: "nl-NL" });

  test("an unknown locale gives English", async ({ visitor }) => {
    await visitor.arrive();
    await expect(visitor.button("Scan my cube")).toBeVisible();
  });
});

for (const code of ["de", "ru", "ja"]) {
  test(`nothing is cut off in ${code} @sizes`, async ({ visitor, page }) => {
    const lookAt = async (screen: string, kind: string) => {
      await expect(page.locator("body")).toHaveAttribute("data-screen", kind);
      await visitor.lookAt(`${code}-${screen}`, screen === "home");
      const isCut = (all: Element[]) => all.filter((it) => it.scrollWidth > it.clientWidth + 1 && it.clientWidth > 1).map((it) => it.textContent);
      expect(await page.locator("button, h1, #detail, .caption, summary").evaluateAll(isCut), screen).toEqual([]);
    };
    await visitor.arrive(`?lang=${code}`);
    await lookAt("home", "home");
    await page.locator("#main-action").click();
    await visitor.holdUp(photos("scrambled")[0]!);
    await expect(page.locator("#picture .caption")).toContainText("1");
    await lookAt("scan", "scan");
    await visitor.give(photos("scrambled").slice(1));
    await lookAt("check", "sheet");
    await page.locator("#main-action").click();
    await expect(page.locator("body")).toHaveAttribute("data-screen", "turn");
    await page.locator("#main-action").click();
    await lookAt("turn", "turn");
    await page.locator("#tool-more").click();
    await page.locator("summary").first().click();
    await lookAt("menu", "turn");
    await visitor.arrive(`?lang=${code}#UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB`);
    await expect(page.locator("body")).toHaveAttribute("data-screen", "sheet");
    await page.locator("#main-action").click();
    await lookAt("cure", "cure");
    await visitor.arrive(`?lang=${code}#timer`);
    await lookAt("timer", "stopwatch");
  });
}
