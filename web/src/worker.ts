// Runs the core, so that nothing it does can hold up the page.

import { initSync, loadFinder, Page } from "../generated/core.js";
import type { Output, Reply, Request } from "./protocol";

/** Larger frames are scaled down to this, as the program's videos are. */
const LONGEST_FRAME_SIDE = 1280;

let page: Page;
const canvas = new OffscreenCanvas(1, 1);

function pixelsOf(picture: ImageBitmap, longestSide = Infinity): [number, number, Uint8Array] {
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
  const context = canvas.getContext("2d", { willReadFrequently: true, alpha: false });
  if (!context) throw new Error("no canvas");
  context.globalCompositeOperation = "copy";
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  return [width, height, new Uint8Array(context.getImageData(0, 0, width, height).data.buffer)];
}

function serve(request: Request): string | undefined {
  switch (request.kind) {
    case "start":
      initSync({ module: request.code });
      page = new Page();
      return;
    case "input":
      return page.take(request.now, JSON.stringify(request.input).normalize());
    case "finder":
      loadFinder(new Uint8Array(request.weights));
      return;
    case "frame":
      return page.see(request.now, request.facesAway, ...pixelsOf(request.picture, LONGEST_FRAME_SIDE));
    case "video-frame":
      page.addVideoFrame(request.at, ...pixelsOf(request.picture, LONGEST_FRAME_SIDE));
      return;
    case "photo":
      page.addPhoto(request.name, ...pixelsOf(request.picture));
      return;
  }
}

onmessage = ({ data }: MessageEvent<Request>): void => {
  let reply: Reply;
  try {
    reply = { output: JSON.parse(serve(data) ?? "null") as Output | null };
  } catch (error) {
    console.error(error);
    reply = { failure: data.kind === "start" ? "unfit" : "crash" };
  }
  postMessage(reply);
};
