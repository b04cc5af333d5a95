import { App } from "./app";

const NEEDED = ["WebAssembly", "Worker", "OffscreenCanvas", "createImageBitmap", "HTMLDialogElement", "ResizeObserver"];

// Until it is started, the page says that the browser is too old.
if (NEEDED.every((name) => name in globalThis)) {
  new App().start();
  // Without it the page only needs the network again next time.
  if (!IS_ONE_FILE && "serviceWorker" in navigator) navigator.serviceWorker.register("service-worker.js").catch(console.warn);
}
