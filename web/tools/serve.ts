// Usage: serve.ts FOLDER PORT

import { serve } from "./server";

const [folder = "../target/web", port = "8000"] = process.argv.slice(2);
try {
  const [, address] = await serve(folder, Number(port));
  console.log(`The page is at ${address} until you press Ctrl-C.`);
} catch (error) {
  console.error(`Can't serve on port ${port}: ${(error as Error).message}. Choose another with \`make serve PORT=8001\`.`);
  process.exitCode = 1;
}
