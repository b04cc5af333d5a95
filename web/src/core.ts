// The page's end of the line to the core.

import { now } from "./clock";
import { language } from "./language";
import type { Input, Output, Reply, Request } from "./protocol";

export type CoreFailure = "unfit" | "crash" | "unloaded" | "incomplete";

export async function fetched(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
}

let code: Promise<ArrayBuffer> | undefined;

export const fetchCode = (): Promise<ArrayBuffer> => (code ??= fetched(CORE_URL));

export class Core {
  private worker: Worker | undefined;
  private started: Promise<void> = Promise.resolve();
  private waiting: (() => void)[] = [];

  constructor(
    private readonly catalogue: string,
    private readonly onOutput: (output: Output) => void,
    private readonly onFailure: (failure: CoreFailure) => void,
  ) {}

  /** Also after a crash, which leaves the core's memory in no known state. */
  start(): void {
    this.started = this.load().catch(() => {
      this.onFailure("unloaded");
    });
  }

  private async load(): Promise<void> {
    const code = await fetchCode();
    // A worker made from a blob is bound by the page's own policy, and runs from a file on disk too.
    this.worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
    this.worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      this.receive(data);
    };
    this.worker.onerror = (): void => {
      this.receive({ failure: "unfit" });
    };
    void this.post({ kind: "start", code, language: language.code, catalogue: this.catalogue });
    // A scan needs none of this, and takes longer than it does to come.
    fetched(FINDER_URL).then(
      (weights) => this.post({ kind: "finder", weights }),
      () => this.onFailure("incomplete"),
    );
  }

  private receive(reply: Reply): void {
    if ("failure" in reply) {
      this.worker?.terminate();
      this.worker = undefined;
      for (const done of this.waiting.splice(0)) done();
      this.onFailure(reply.failure);
      return;
    }
    this.waiting.shift()?.();
    if (reply.output) this.onOutput(reply.output);
  }

  private post(request: Request): Promise<void> {
    return new Promise((done) => {
      if (!this.worker) {
        if ("picture" in request) request.picture.close();
        done();
        return;
      }
      this.waiting.push(done);
      this.worker.postMessage(request, "picture" in request ? [request.picture] : []);
    });
  }

  /** Resolves when the core has dealt with it. */
  async request(request: Request): Promise<void> {
    await this.started;
    await this.post(request);
  }

  send(input: Input): Promise<void> {
    return this.request({ kind: "input", now: now(), input });
  }
}
