// This runs in the page, before its own script.

export interface Log {
  /** When each went to the worker, and how many milliseconds its answer took. */
  frames: { sent: number; cost: number }[];
  /** The longest that a timer on the page's own thread was kept waiting, in milliseconds. */
  longestTask: number;
  events: Record<string, unknown>[];
}

export function instrument(): void {
  const log: Log = { frames: [], longestTask: 0, events: [] };
  const waiting: [string, number][] = [];
  let ticked: number | undefined;
  setInterval(() => {
    log.longestTask = Math.max(log.longestTask, performance.now() - (ticked ?? Infinity));
    ticked = performance.now();
  }, 10);
  addEventListener("cubesight", (event) => log.events.push((event as CustomEvent<Record<string, unknown>>).detail));

  class TimedWorker extends Worker {
    constructor(address: string) {
      super(address);
      this.addEventListener("message", () => {
        const [kind, sent = 0] = waiting.shift() ?? [];
        if (kind === "frame") log.frames.push({ sent, cost: performance.now() - sent });
      });
    }

    override postMessage(request: { kind: string }, transfer: unknown): void {
      waiting.push([request.kind, performance.now()]);
      super.postMessage(request, transfer as Transferable[]);
    }
  }
  Object.assign(globalThis, { log, Worker: TimedWorker });
}
