// The person's files: the browser decodes them, and the core reads what they show or say.

import type { Core } from "./core";
import { pictureOf, pump } from "./frames";
import { words } from "./words";

const MOST_FILES = 200;
const MOST_MEGAPIXELS = 120;
/** A larger photo is shrunk to this, to spare a phone's memory. */
const PIXELS_KEPT = 2.5e6;
const MOST_MINUTES = 5;
/** In seconds: long enough for a face to be taken. */
const LAST_SLIDE = 0.5;
/** A video waits for a slow device rather than lose more than so many milliseconds between two frames. */
const LONGEST_GAP = 60;
/** That of a saved scan, the largest of the program's files. */
const MOST_TEXT_MEBIBYTES = 64;

/** Its message is for the person. */
class Refusal extends Error {}

export interface Reader {
  core: Core;
  /** Shows a video while it is read. */
  player: HTMLVideoElement;
  onProgress: (share: number) => void;
  warn: (message: string) => void;
  signal: AbortSignal;
}

const isVideo = (file: File): boolean => file.type.startsWith("video/") || /\.(mov|mkv|m4v|3gp)$/i.test(file.name);

/** Only the header is decoded. */
async function sizeOf(file: File): Promise<[number, number] | undefined> {
  const image = new Image();
  const isLoaded = await new Promise((done) => {
    image.onload = image.onerror = (): void => {
      done(image.naturalWidth > 0);
    };
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  return isLoaded ? [image.naturalWidth, image.naturalHeight] : undefined;
}

const isPhoto = async (file: File): Promise<boolean> =>
  file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name) || (await sizeOf(file)) !== undefined;

async function readPhoto(file: File, { core, signal }: Reader): Promise<void> {
  const { name } = file;
  const unreadable = new Refusal(words(/\.hei[cf]$/i.test(name) ? "web-photo-heic" : "web-photo-unreadable", { name }));
  const [width, height] = (await sizeOf(file)) ?? [];
  if (!width || !height) throw unreadable;
  if (width * height > MOST_MEGAPIXELS * 1e6) throw new Refusal(words("web-photo-huge", { name, most: MOST_MEGAPIXELS }));
  const scale = Math.sqrt(PIXELS_KEPT / (width * height));
  const size = scale < 1 ? ({ resizeWidth: Math.ceil(width * scale), resizeQuality: "medium" } as const) : {};
  if (signal.aborted) return;
  // The program takes a photo's numbers as they are, too.
  await core.request({ kind: "photo", file, options: { colorSpaceConversion: "none", ...size }, ifUnreadable: unreadable.message });
}

/** The slow way. The last picture is repeated, since it may be given no time of its own. */
async function readBySeeking(from: number, { core, player, signal, onProgress }: Reader): Promise<void> {
  for (let at = from; at < player.duration + LAST_SLIDE && !signal.aborted; at += 0.1) {
    await new Promise((done) => {
      player.onseeked = player.onerror = done;
      // Firefox shows no new picture at the very end.
      player.currentTime = Math.min(at, player.duration - 0.01);
    });
    const picture = await pictureOf(player);
    if (!picture) return;
    onProgress(at / player.duration);
    await core.request({ kind: "video-frame", at: 1000 * at, picture });
  }
}

/** The quick way. Returns how many seconds it has read. */
async function readByPlaying(goesOn: () => boolean, { core, player, onProgress }: Reader): Promise<number> {
  let reached = 0;
  // A phone that is saving power plays nothing by itself.
  if (!(await player.play().then(() => true, () => false))) return reached;
  // A hidden tab gets too few frames.
  const pauseIfHidden = (): void => (document.hidden ? player.pause() : undefined);
  document.addEventListener("visibilitychange", pauseIfHidden);
  await pump(player, () => goesOn() && !player.ended, async (picture, seconds) => {
    onProgress((reached = seconds) / player.duration);
    const wait = setTimeout(() => player.pause(), LONGEST_GAP);
    await core.request({ kind: "video-frame", at: 1000 * seconds, picture });
    clearTimeout(wait);
    // It has played before, so only another pause can refuse this.
    if (player.paused && !player.ended && !document.hidden) player.play().catch(() => undefined);
  });
  document.removeEventListener("visibilitychange", pauseIfHidden);
  return reached;
}

async function readVideo(file: File, reader: Reader): Promise<void> {
  const [{ name }, { core, player, signal }] = [file, reader];
  const unreadable = new Refusal(words("web-video-unreadable", { name }));
  // A browser's own recordings don't state their length.
  const isTooLong = (): boolean => (Number.isFinite(player.duration) ? player.duration : player.currentTime) > 60 * MOST_MINUTES;
  const goesOn = (): boolean => !player.error && !signal.aborted && !isTooLong();
  try {
    await new Promise((done) => {
      player.onloadedmetadata = player.onerror = done;
      player.src = URL.createObjectURL(file);
    });
    if (player.videoWidth === 0) throw unreadable;
    if (goesOn()) await core.send({ do: "begin-video", name });
    const reached = goesOn() ? await readByPlaying(goesOn, reader) : 0;
    // A browser also cuts the last slides of a slide show short.
    if (goesOn() && Number.isFinite(player.duration)) await readBySeeking(reached, reader);
    if (isTooLong()) throw new Refusal(words("web-video-long", { name, most: MOST_MINUTES }));
    if (player.error) throw unreadable;
  } finally {
    URL.revokeObjectURL(player.src);
    player.removeAttribute("src");
    player.load();
  }
}

async function readText(file: File, { core }: Reader): Promise<void> {
  const { name } = file;
  if (file.size > MOST_TEXT_MEBIBYTES << 20) throw new Refusal(words("web-file-huge", { name, most: MOST_TEXT_MEBIBYTES }));
  // Unlike `file.text()`, this heeds a byte order mark.
  const reader = new FileReader();
  await new Promise((done) => {
    reader.onloadend = done;
    reader.readAsText(file);
  });
  if (typeof reader.result !== "string") throw new Refusal(words("web-file-unreadable", { name }));
  await core.send({ do: "text", name, text: reader.result });
}

/** Why it was refused, if it was. */
async function refusalOf(reading: Promise<void>): Promise<string | undefined> {
  try {
    await reading;
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export async function readFiles(files: File[], reader: Reader): Promise<void> {
  const { core } = reader;
  const isDropped = (): boolean => reader.signal.aborted;
  if (files.length > MOST_FILES) {
    reader.warn(words("web-too-many-files", { most: MOST_FILES }));
    return;
  }
  const [videos, photos, others] = [files.filter(isVideo), [] as File[], [] as File[]];
  for (const file of files.filter((it) => !isVideo(it))) ((await isPhoto(file)) ? photos : others).push(file);
  // Beside pictures, only their colours are of use.
  const pictures = [...photos, ...videos];
  const texts = others.filter((file) => pictures.length === 0 || /\.toml$/i.test(file.name));
  for (const file of texts) {
    const refusal = await refusalOf(readText(file, reader));
    if (refusal) reader.warn(refusal);
  }
  if (pictures.length === 0 || isDropped()) return;

  // A video shows all six faces.
  await core.send({ do: "begin-pictures", count: photos.length + 6 * videos.length });
  const unread = [...photos, ...others.filter((file) => !texts.includes(file)), ...videos];
  for (const [done, file] of unread.entries()) {
    if (isDropped()) return;
    reader.onProgress(done / unread.length);
    const message = await refusalOf((isVideo(file) ? readVideo : readPhoto)(file, reader));
    if (message && !isDropped()) await core.send({ do: "unreadable", message });
  }
  if (!isDropped()) await core.send({ do: "end-pictures" });
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // A browser may ask where to put it first.
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 600_000);
}
