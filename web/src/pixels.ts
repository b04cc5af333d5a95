// From a picture to the bytes that the core takes.

import type { Picture } from "./protocol";

export type Pixels = [width: number, height: number, rgba: Uint8Array];

const canvas = new OffscreenCanvas(1, 1);
let bytes = new Uint8Array();

/** It closes the picture. The bytes hold until the next call. */
export async function pixelsOf(picture: Picture, longestSide = Infinity): Promise<Pixels> {
  const size: [number, number] = "displayWidth" in picture ? [picture.displayWidth, picture.displayHeight] : [picture.width, picture.height];
  const scale = Math.min(1, longestSide / Math.max(...size));
  const [width, height] = [Math.ceil(size[0] * scale), Math.ceil(size[1] * scale)];
  try {
    return [width, height, (await copied(picture, width, height)) ?? (await drawn(picture, width, height))];
  } finally {
    picture.close();
  }
}

async function drawn(picture: Picture, width: number, height: number): Promise<Uint8Array> {
  if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
  const context = canvas.getContext("2d", { willReadFrequently: true, alpha: false });
  if (!context) throw new Error("no canvas");
  context.globalCompositeOperation = "copy";
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  const frame = "VideoFrame" in globalThis ? new VideoFrame(canvas, { timestamp: 0 }) : undefined;
  const copy = frame && (await copied(frame, width, height));
  frame?.close();
  return copy ?? new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}

/**
 * A frame that is upright and of this size needs no canvas. Chromium caches each one that is drawn, and makes a new
 * buffer for each `getImageData`. Either takes hundreds of megabytes within seconds.
 */
async function copied(picture: Picture, width: number, height: number): Promise<Uint8Array | undefined> {
  if (!("format" in picture) || !picture.format) return undefined;
  const { visibleRect, rotation, flip } = picture as VideoFrame & { rotation?: number; flip?: boolean };
  if (rotation || flip || visibleRect?.width !== width || visibleRect.height !== height) return undefined;
  // A browser that can't convert passes over the format that is asked for, which shows in the size.
  const options = /^(RGB|BGR)/.test(picture.format) ? {} : ({ format: "RGBA" } as const);
  try {
    if (picture.allocationSize(options) !== 4 * width * height) return undefined;
    if (bytes.length !== 4 * width * height) bytes = new Uint8Array(4 * width * height);
    await picture.copyTo(bytes, options);
  } catch {
    return undefined;
  }
  if (picture.format.startsWith("BGR")) exchangeRedAndBlue(new Uint32Array(bytes.buffer));
  return bytes;
}

function exchangeRedAndBlue(pixels: Uint32Array): void {
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    pixels[at] = (pixel & 0xff00ff00) | ((pixel & 0xff) << 16) | ((pixel >> 16) & 0xff);
  }
}
