// A static host on this computer alone, as plain as any other.

import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { extname, join } from "node:path";

const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** The site has no folders. With port 0, any free one is taken. */
export function serve(folder: string, port: number): Promise<[Server, string]> {
  const server = createServer(({ url }, response) => {
    const name = /^\/(\w[\w.-]*)/.exec(url ?? "")?.[1] ?? "index.html";
    readFile(join(folder, name)).then(
      (content) => response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(content),
      () => response.writeHead(404).end(),
    );
  });
  return new Promise((done, fail) => {
    server.on("error", fail).listen(port, "127.0.0.1", () => {
      done([server, `http://localhost:${String((server.address() as { port: number }).port)}/`]);
    });
  });
}
