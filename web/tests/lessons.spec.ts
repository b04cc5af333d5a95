import { PROJECT } from "../tools/chromium";
import { expect, test } from "./visitor";

const ONE_SUNE_AWAY = "#cube=R_U2_R'_U'_R_U'_R'";

test("a lesson explains, hints in steps, and is drilled after a reload @sizes", async ({ visitor, page }) => {
  await visitor.arrive(ONE_SUNE_AWAY);
  await visitor.sees("Is this your cube?");
  await visitor.choose("Learn to solve it yourself");
  await page.getByLabel(/^Who is learning/).fill("Ann");
  await visitor.lookAt("learn");
  await visitor.tap("Learn on this cube");
  const cards = { centres: "is its centre", edges: "is an edge", corners: "is a corner", goal: "That is the goal", case: "Count the corners" };
  for (const [name, words] of Object.entries({ ...cards, sequence: "A sequence to learn: Sune" })) {
    await visitor.sees(words);
    await visitor.lookAt(`learn-${name}`, name === "goal");
    await visitor.tap("Next");
  }
  await visitor.lookAt("learn-try");
  for (const name of ["Hint", "How?", "Show the moves"]) await visitor.tap(name);
  await visitor.sees("Right up, top left, right down, top left.");
  await visitor.lookAt("learn-moves");
  await visitor.tap("I did it");
  await visitor.sees("you have solved it");

  await visitor.arrive();
  await page.reload();
  await visitor.choose("Learn to solve it yourself");
  await visitor.tap(/^Drill/);
  await visitor.sees("Scramble a solved cube");
  await visitor.lookAt("drill");
});

test("a pupil's files open, and a wrong sequence is refused", async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.give(`${PROJECT}/tests/formats/lessons-v1.json`);
  await visitor.sees("Lessons now go on from this record");
  await visitor.giveText("sequences.toml", `[beginner]\nSune = "R U2 R' U' R U' R'"\n`);
  await visitor.sees("They are for anti-Sune");
  await visitor.give(`${PROJECT}/tests/formats/sequences-v1.toml`);
  await visitor.sees("These sequences are right");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).toMatch(/sequences\.toml/);
});
