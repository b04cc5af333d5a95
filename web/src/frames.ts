// A playing video's pictures, as fast as they are taken.

import type { Picture } from "./protocol";

/** A slide that stays, or a video out of sight, is sampled this often, in milliseconds. */
const LONGEST_WAIT = 100;

function nextFrame(video: HTMLVideoElement): Promise<void> {
  return new Promise((done) => {
    const hasCallback = typeof video.requestVideoFrameCallback === "function";
    const callback = hasCallback ? video.requestVideoFrameCallback(finish) : undefined;
    const timer = setTimeout(finish, hasCallback ? LONGEST_WAIT : 1000 / 30);
    function finish(): void {
      clearTimeout(timer);
      if (callback !== undefined) video.cancelVideoFrameCallback(callback);
      done();
    }
  });
}

/** There is none before the first frame, or while a phone's camera turns with it. */
export async function pictureOf(video: HTMLVideoElement): Promise<Picture | undefined> {
  try {
    // A frame is handed on as it is, while a bitmap is converted on this thread.
    return "VideoFrame" in globalThis ? new VideoFrame(video) : await createImageBitmap(video);
  } catch {
    return undefined;
  }
}

/** The next picture is fetched while `take` has the last, and those that come meanwhile are passed over. */
export async function pump(
  video: HTMLVideoElement,
  goesOn: () => boolean,
  take: (picture: Picture, seconds: number) => Promise<void>,
): Promise<void> {
  let [taken, next] = [Promise.resolve(), nextFrame(video)];
  while (goesOn()) {
    await next;
    next = nextFrame(video);
    const seconds = video.currentTime;
    const picture = await pictureOf(video);
    await taken;
    if (picture && goesOn()) taken = take(picture, seconds);
    else picture?.close();
  }
  await taken;
}
