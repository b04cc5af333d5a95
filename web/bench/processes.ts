// The processes in which our own browser runs its pages, on Linux.

import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";

/** A process is let run for this many milliseconds at a time. */
const SLICE = 2;

export async function renderers(browser: Browser): Promise<number[]> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
}

/** Of the largest, in megabytes: its own and what it shares with the browser, but not the browser's code. */
function memoryOf(processes: number[]): number {
  const kilobytes = (id: number): number => {
    const fields = readFileSync(`/proc/${String(id)}/status`, "utf8").matchAll(/Rss(?:Anon|Shmem):\s*(\d+)/g);
    return [...fields].reduce((sum, [, size]) => sum + Number(size), 0);
  };
  return Math.max(...processes.map(kilobytes)) * 1.024e-3;
}

/** Returns what ends the watch, and tells the peak beside what it was at first. */
export function watchMemory(processes: number[]): () => string {
  const first = memoryOf(processes);
  let peak = first;
  const timer = setInterval(() => (peak = Math.max(peak, memoryOf(processes))), 10);
  return () => {
    clearInterval(timer);
    return `at most ${peak.toFixed(0)} MB, of which an empty tab takes ${first.toFixed(0)}`;
  };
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
