// What is told beside a screen, until the person goes on.

import { words } from "../words";
import { button, byId, make } from "./dom";

const MOST = 3;

export class Notices {
  private readonly list = byId("notices", HTMLElement);

  add(kind: "tell" | "warn", text: string, ...extras: HTMLElement[]): void {
    if ([...this.list.querySelectorAll("p")].some((shown) => shown.textContent === text)) return;
    const close = (): void => {
      notice.remove();
      document.querySelector("h1")?.focus();
    };
    const cross = button({ class: "icon close", "aria-label": words("web-dismiss") }, close);
    const notice = make("div", { class: `notice ${kind}` }, make("div", {}, make("p", {}, text), ...extras), cross);
    this.list.append(notice);
    if (this.list.children.length > MOST) this.list.firstChild?.remove();
  }

  clear(): void {
    this.list.replaceChildren();
  }
}
