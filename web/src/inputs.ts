// Keys, and files and text that are chosen, dropped or pasted.

import { inputOfText } from "./link";
import type { Input } from "./protocol";

export interface Receiver {
  send: (input: Input) => void;
  read: (files: File[]) => void;
  /** Whether the session has any use for keys now. */
  takesKeys: () => boolean;
}

export const isIn = (event: Event, selector: string): boolean => event.target instanceof Element && event.target.closest(selector) !== null;

export function listen(pickers: HTMLInputElement[], { send, read, takesKeys }: Receiver): void {
  for (const picker of pickers) {
    picker.addEventListener("change", () => {
      read([...(picker.files ?? [])]);
      // Or choosing the same files again would be no change.
      picker.value = "";
    });
  }

  const receive = (event: Event, data: DataTransfer | null): void => {
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
    if (files.length === 0 && isIn(event, "input, textarea")) return;
    event.preventDefault();
    if (files.length > 0) read(files);
    else if (text.trim() !== "") send(inputOfText(text));
  };
  addEventListener("paste", (event) => {
    receive(event, event.clipboardData);
  });
  addEventListener("drop", (event) => {
    receive(event, event.dataTransfer);
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });

  addEventListener("keydown", (event) => {
    const { key } = event;
    const isOurs = /^(.|Arrow.+|Enter|Backspace)$/.test(key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    const pressesButton = (key === " " || key === "Enter") && isIn(event, "button");
    // A key that is held down would run through the whole solution.
    if (event.repeat && pressesButton) event.preventDefault();
    if (!isOurs || pressesButton || isIn(event, "dialog, select, input") || !takesKeys()) return;
    // Up and down must still scroll a page that has been zoomed.
    if (/^Arrow(Up|Down)$/.test(key) && document.body.dataset.screen !== "paint") return;
    event.preventDefault();
    if (!event.repeat || document.body.dataset.screen === "paint") send({ do: "key", key });
  });
}
