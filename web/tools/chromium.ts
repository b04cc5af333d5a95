// The system's Chromium, with a film as its camera, for the tests and the benchmark.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import type { LaunchOptions } from "@playwright/test";

export const PROJECT = resolve(import.meta.dirname, "../..");
export const TARGET = resolve(PROJECT, process.env.CARGO_TARGET_DIR ?? "target");
export const OUTSIDE_DATA = resolve(PROJECT, process.env.CUBESIGHT_TEST_DATA ?? "../shared");

/** `film` is a Y4M file, which is played over and over. */
export function launchOptions(film?: string): LaunchOptions {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const camera = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream", `--use-file-for-fake-video-capture=${film ?? ""}`];
  return { executablePath, args: ["--disable-gpu", "--disable-quic", ...(film ? camera : [])] };
}

export function ffmpeg(...words: string[]): Buffer {
  return execFileSync("ffmpeg", ["-nostdin", "-v", "error", "-y", ...words], { maxBuffer: 1 << 26 });
}

/** Has `examples/page_aids.rs`, built with this profile, render a film. */
export async function render(profile: string, words: string[], size: string, rate: number, film: string): Promise<void> {
  const aid = spawn(resolve(TARGET, profile, "examples/page_aids"), words, { stdio: ["ignore", "pipe", "inherit"] });
  const raw = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-video_size", size, "-framerate", String(rate), "-i", "-"];
  const encoder = spawn("ffmpeg", ["-v", "error", "-y", ...raw, "-pix_fmt", "yuv420p", film], { stdio: [aid.stdout, "ignore", "inherit"] });
  const endings = await Promise.all([once(aid, "exit"), once(encoder, "exit")]);
  if (endings.some(([code]) => code !== 0)) throw new Error(`${film} could not be rendered`);
}
