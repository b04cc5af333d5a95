// The buttons at the foot of a screen.

import type { Action, Input, Screen } from "../protocol";
import { words } from "../words";
import type { Controls } from "./controls";
import { button, capital, make } from "./dom";

type Rank = Action["rank"] | "quiet";

/** A button that sends this, or does it. */
export function offer(controls: Controls, rank: Rank, label: string, deed: Input | (() => void), note?: string): HTMLElement {
  const act = (): void => {
    if (typeof deed === "function") deed();
    else controls.send(deed);
  };
  // There is one main action, and the keyboard stays on it from screen to screen.
  const id = rank === "main" ? "main-action" : undefined;
  return button({ class: rank, id }, act, label, note !== undefined && make("small", {}, note));
}

export function keyButton(controls: Controls, { key, keyName, label, rank }: Action): HTMLElement {
  const element = offer(controls, rank, capital(label), { do: "key", key });
  element.id ||= `key-${rank}-${encodeURIComponent(key)}`;
  element.title = words("web-key", { key: keyName });
  // Another cube is offered where Next was, and the second tap of two was meant for that.
  if (key === "a") element.addEventListener("click", (event) => event.detail > 1 && event.stopImmediatePropagation(), { capture: true });
  return element;
}

export function actionsOf(screen: Screen, controls: Controls): HTMLElement[] {
  const near = (...buttons: HTMLElement[]): HTMLElement[] =>
    buttons.length > 0 ? [make("div", { class: "row" }, ...buttons)] : [];
  switch (screen.kind) {
    case "home": {
      const [latest] = screen.unfinished;
      const others = offer(controls, "quiet", words("web-other-ways"), () => {
        controls.open("menu");
      });
      const timer = offer(controls, "near", words("web-timer"), { do: "timer" });
      if (latest === undefined) return [offer(controls, "main", words("web-scan"), { do: "scan" }), ...near(timer), others];
      const carryOn = offer(controls, "main", words("web-carry-on"), { do: "carry-on", index: 0 }, latest);
      return [carryOn, ...near(offer(controls, "near", words("web-scan-new"), { do: "scan" }), timer), others];
    }
    case "reading":
      return near(offer(controls, "near", words("web-cancel"), { do: "home" }));
    case "question":
      return [
        ...screen.answers.map((answer, choice) => offer(controls, "answer", capital(answer), { do: "answer", choice })),
        offer(controls, "quiet", words("web-no-answer"), { do: "answer", choice: null }),
      ];
    case "unsure":
      return [
        offer(controls, "main", words("web-add-photos"), controls.choosePictures),
        ...near(
          offer(controls, "near", words("web-use-camera"), { do: "scan-on" }),
          offer(controls, "near", words("web-paint"), { do: "paint" }),
          ...(screen.canLearn ? [offer(controls, "near", words("web-learn-colours"), { do: "learn-colours" })] : []),
        ),
      ];
    case "scene": {
      const ranked = (rank: Rank): HTMLElement[] =>
        screen.actions.filter((action) => action.rank === rank).map((action) => keyButton(controls, action));
      return [...ranked("answer"), ...ranked("main"), ...near(...ranked("near")), ...near(...ranked("option"))];
    }
  }
}
