// Makes the films, and serves the site for as long as the tests run.

import { mkdirSync } from "node:fs";
import { ffmpeg, PROJECT, render, TARGET } from "../tools/chromium";
import { serve } from "../tools/server";
import { made } from "./visitor";

export default async function prepare() {
  mkdirSync(made(""), { recursive: true });
  const slides = ["-framerate", "1", "-i", `${PROJECT}/samples/scrambled/%d.jpg`, "-r", "15", "-pix_fmt", "yuv420p"];
  ffmpeg(...slides, made("faces.webm"));
  await render("debug", ["journey"], "320x240", 15, made("journey.y4m"));
  const [server, address] = await serve(`${TARGET}/web`, 0);
  process.env.SITE = address;
  return () => void server.close();
}
