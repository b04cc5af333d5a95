// Runs the core, so that nothing it does can hold up the page.

import { initSync, loadFinder, Page } from "../generated/core.js";
import { pixelsOf } from "./pixels";
import type { Output, Reply, Request } from "./protocol";

/** Larger frames are scaled down to this. */
const LONGEST_FRAME_SIDE = 1920;

let page: Page;


async function serve(request: Request): Promise<string | undefined> {
  switch (request.kind) {
    case "start":
      initSync({ module: request.code });
      page = new Page(request.language, request.catalogue);
      return;
    case "input":
      return page.take(request.now, JSON.stringify(request.input).normalize());
    case "finder":
      loadFinder(new Uint8Array(request.weights));
      return;
    case "frame":
      return page.see(request.now, request.facesAway, ...(await pixelsOf(request.picture, LONGEST_FRAME_SIDE)));
    case "video-frame":
      page.addVideoFrame(request.at, ...(await pixelsOf(request.picture, LONGEST_FRAME_SIDE)));
      return;
    case "photo": {
      const picture = await createImageBitmap(request.file, request.options).catch(() => undefined);
      if (!picture) return page.take(0, JSON.stringify({ do: "unreadable", message: request.ifUnreadable }));
      page.addPhoto(request.file.name, ...(await pixelsOf(picture)));
      return;
    }
  }
}

async function replyTo(request: Request): Promise<Reply> {
  try {
    return { output: JSON.parse((await serve(request)) ?? "null") as Output | null };
  } catch (error) {
    console.error(error);
    return { failure: request.kind === "start" ? "unfit" : "crash" };
  }
}

let queue = Promise.resolve();

onmessage = ({ data }: MessageEvent<Request>): void => {
  queue = queue.then(async () => postMessage(await replyTo(data)));
};
