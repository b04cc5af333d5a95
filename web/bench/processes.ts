// The processes in which our own browser runs its pages, on Linux.

import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";

/** A process is let run for this many milliseconds at a time. */
const SLICE = 2;

export async function renderers(browser: Browser): Promise<number[]> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
}

/** Of the largest, in megabytes. The peak includes the browser's own code, and `own` does not. */
export function memoryOf(processes: number[]): { peak: number; own: number } {
  const most = (field: string): number => {
    const kilobytes = (id: number): number => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${String(id)}/status`, "utf8"))?.[1]);
    return Math.max(...processes.map(kilobytes)) * 1.024e-3;
  };
  return { peak: most("VmHWM"), own: most("RssAnon") };
}

/** Chromium's own throttle leaves workers alone, so this stops and starts the whole process. Returns what ends it. */
export function throttle(processes: number[], slowdown: number): () => void {
  let timer: NodeJS.Timeout | undefined;
  const signal = (name: string): void => processes.forEach((id) => process.kill(id, name));
  const run = (): void => {
    signal("SIGCONT");
    const began = performance.now();
    timer = setTimeout(() => {
      signal("SIGSTOP");
      timer = setTimeout(run, (slowdown - 1) * (performance.now() - began));
    }, SLICE);
  };
  if (slowdown > 1) run();
  return () => {
    clearTimeout(timer);
    signal("SIGCONT");
  };
}
