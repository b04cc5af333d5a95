// The one dialog, and its two forms. What was typed into them stays, so that a mistake can be mended.

import { inputOfText } from "../link";
import { words } from "../words";
import type { Controls } from "./controls";
import { button, byId, make } from "./dom";

export class Dialog {
  private readonly element = byId("dialog", HTMLDialogElement);
  private readonly problem = make("p", { class: "problem", role: "alert" });
  private readonly text = make("textarea", { id: "cube-text", rows: "7", spellcheck: "false", autocapitalize: "off", autofocus: true });
  private readonly names = Array.from({ length: 6 }, (_, at) =>
    make("input", { type: "text", autocapitalize: "off", "aria-label": words("web-colour-number", { number: at + 1 }) }),
  );

  constructor(private readonly controls: Controls) {
    this.element.addEventListener("click", ({ target }) => {
      if (target === this.element) this.close();
    });
    this.element.addEventListener("click", ({ target }) => {
      // Before the button acts, which may open another.
      if (target instanceof Element && target.closest("button.menu")) this.close();
    }, { capture: true });
  }

  get isOpen(): boolean {
    return this.element.open;
  }

  get hasForm(): boolean {
    return this.isOpen && this.problem.isConnected;
  }

  show(title: string, content: (HTMLElement | false)[]): void {
    const cross = button({ class: "icon close", "aria-label": words("web-close") }, () => {
      this.close();
    });
    const heading = make("div", { class: "heading" }, make("h2", { id: "dialog-title" }, title), cross);
    this.element.replaceChildren(make("div", {}, heading, ...content));
    this.element.showModal();
  }

  close(): void {
    this.element.close();
  }

  refuse(message: string): void {
    this.problem.textContent = message;
    this.problem.scrollIntoView({ block: "nearest" });
  }

  private showForm(title: string, fields: HTMLElement[], submit: string, onSubmit: () => void): void {
    const form = make("form", { class: "list" }, ...fields, this.problem, make("button", { class: "main" }, submit));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.problem.textContent = "";
      onSubmit();
    });
    this.problem.textContent = "";
    this.show(title, [form]);
  }

  showPaste(): void {
    const fields = [make("label", { for: this.text.id }, words("web-paste-how")), this.text];
    this.showForm(words("web-paste"), fields, words("web-paste-read"), () => {
      this.controls.send(inputOfText(this.text.value));
    });
  }

  showCalibrate(): void {
    const names = make("fieldset", {}, make("legend", {}, words("web-calibrate-names")), ...this.names);
    this.showForm(words("web-calibrate"), [make("p", {}, words("web-calibrate-how")), names], words("web-calibrate-start"), () => {
      const given = this.names.map(({ value }) => value.trim());
      if (given.includes("") && given.join("") !== "") this.refuse(words("web-calibrate-all-or-none"));
      else this.controls.send({ do: "calibrate", names: given.includes("") ? null : given });
    });
  }
}
