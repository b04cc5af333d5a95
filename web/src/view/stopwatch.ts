// The timer's clock and figures.

import type { Figure, Stopwatch } from "../protocol";
import { words } from "../words";
import { make, setText } from "./dom";

/** It stays in the page as it runs, since a finger may be resting on it. */
export class Dial {
  readonly element = make("div", { id: "dial", role: "timer", "aria-label": words("web-clock") });

  show({ reading, dial }: Stopwatch): void {
    setText(this.element, reading);
    this.element.style.setProperty("--signs", String(reading.length));
    document.body.dataset.dial = dial;
  }
}

function figures(all: Figure[]): HTMLElement | false {
  const one = ([name, value]: Figure): HTMLElement => make("div", {}, make("dt", {}, name), make("dd", {}, value));
  return all.length > 0 && make("dl", { class: "figures" }, ...all.map(one));
}

export function record(watch: Stopwatch): (HTMLElement | false)[] {
  const note = (text: string): HTMLElement | false => text !== "" && make("p", { class: "small-print" }, text);
  return [figures(watch.figures), note(watch.latest), figures(watch.splits), note(watch.moves)];
}
