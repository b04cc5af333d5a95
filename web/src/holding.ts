// The timer's space bar and its clock, whose going down and coming up both count.

import { isIn } from "./inputs";
import type { Input } from "./protocol";

/** `isTiming` is whether the timer is on the screen, with nothing over it. */
export function listenForHolds(send: (input: Input) => void, isTiming: () => boolean): void {
  let isDown = false;
  /** A tap that stops the clock must not also press the button that then appears under it. */
  let isSpent = false;
  const hold = (): void => {
    if (!isDown) send({ do: "key", key: "Hold" });
    isDown = true;
  };
  const release = (): void => {
    if (isDown) send({ do: "key", key: "Release" });
    isDown = false;
  };

  const onSpace = (act: (event: KeyboardEvent) => void) => (event: KeyboardEvent): void => {
    isSpent = false;
    if (event.key !== " " || !isTiming() || isIn(event, "input")) return;
    event.preventDefault();
    event.stopPropagation();
    act(event);
  };
  addEventListener("keydown", onSpace(({ repeat }) => repeat || hold()), { capture: true });
  addEventListener("keyup", onSpace(release), { capture: true });

  addEventListener("pointerdown", (event) => {
    const stops = document.body.dataset.dial === "running" && !isIn(event, "button:not(#main-action)");
    isSpent = isTiming() && event.button === 0 && (stops || isIn(event, "#dial"));
    if (isSpent) hold();
  });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, release);
  // Its release will go to another window.
  addEventListener("blur", () => (isDown = false));
  addEventListener("contextmenu", (event) => isDown && event.preventDefault());
  addEventListener("click", (event) => isSpent && event.detail > 0 && event.stopPropagation(), { capture: true });
}
