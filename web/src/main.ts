import { App } from "./app";
import { fetchCode, fetched } from "./core";
import { language } from "./language";
import { byId } from "./view/dom";
import { learnWords, words } from "./words";

const NEEDED = ["WebAssembly", "Worker", "OffscreenCanvas", "createImageBitmap", "HTMLDialogElement", "ResizeObserver"];

async function start(): Promise<void> {
  const [headline, detail] = [byId("headline", HTMLElement), byId("detail", HTMLElement)];
  document.documentElement.lang = language.code;
  headline.textContent = language.headline;
  detail.textContent = "";
  // The two come side by side. The app asks for the code again, and tells of a failure.
  fetchCode().catch(console.warn);
  const catalogue = await fetched(language.url).then((bytes) => new TextDecoder().decode(bytes), console.warn);
  if (typeof catalogue !== "string") {
    detail.textContent = language.unloaded;
    return;
  }
  learnWords(catalogue);
  document.title = words("web-title");
  byId("read-so-far", HTMLElement).ariaLabel = words("web-reading");
  new App(catalogue).start();
  // Without it the page only needs the network again next time.
  if (!IS_ONE_FILE && "serviceWorker" in navigator) {
    await navigator.serviceWorker.register(`service-worker.js?lang=${language.code}`).catch(console.warn);
  }
}

// Until it is started, the page says that the browser is too old.
if (NEEDED.every((name) => name in globalThis)) void start();
