// Real photos, from the outside test data: every fourth cube, or with CUBESIGHT_ALL set, all of them.

import { existsSync, readFileSync } from "node:fs";
import { OUTSIDE_DATA } from "../tools/chromium";
import { type Answer, expect, program, test } from "./visitor";

const PHOTOS = `${OUTSIDE_DATA}/photos`;

test.skip(!existsSync(PHOTOS) && !process.env.CUBESIGHT_NO_SKIPS, "the outside test data is absent");

const verdictOf = ({ status, facelets, centres, mirrored, solution, faults, candidates }: Answer) =>
  ({ status, facelets, centres, mirrored, solution, faults: faults.map(({ kind }: Answer) => kind), candidates: candidates?.map(JSON.stringify).sort() });

test("the real cubes get the program's verdicts", async ({ visitor }) => {
  test.setTimeout(400_000);
  const cases = readFileSync(`${PHOTOS}/manifest.jsonl`, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  const cubes = cases.filter(({ kind }) => kind === "cube").filter((_, at) => process.env.CUBESIGHT_ALL || at % 4 === 0);
  expect(cubes.length).toBeGreaterThan(0);
  await visitor.arrive();
  for (const { id, files } of cubes) {
    const paths = files.map((file: string) => `${PHOTOS}/${file}`);
    await visitor.give(paths);
    const programs = verdictOf(program("scan", ...paths));
    expect.soft(verdictOf(await visitor.verdict()), id).toEqual(programs);
  }
});
