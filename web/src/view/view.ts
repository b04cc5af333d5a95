// A screen as a whole.

import { language } from "../language";
import type { Screen, Standing } from "../protocol";
import { words } from "../words";
import { actionsOf } from "./actions";
import { BodyView } from "./body";
import type { Controls } from "./controls";
import { button, byId, choice, make, Region, setText } from "./dom";
import { methodChoice } from "./menu";

function wordsOf(screen: Screen): [headline: string, detail: string] {
  switch (screen.kind) {
    case "home":
      return [words("web-headline"), words("web-private")];
    case "reading":
      return [words("web-reading"), ""];
    case "question":
      return [screen.text, ""];
    case "unsure":
      return [words("web-unsure"), screen.detail];
    case "scene":
      return [screen.headline, screen.detail];
  }
}

/** A longer headline is set smaller, in characters. */
const SHORT_HEADLINE = 60;

export class View {
  readonly body: BodyView;
  private readonly headline = byId("headline", HTMLElement);
  private readonly detail = byId("detail", HTMLElement);
  private readonly tools = new Region(byId("tools", HTMLElement));
  private readonly options = new Region(byId("options", HTMLElement));
  private readonly actions = new Region(byId("actions", HTMLElement));

  constructor(private readonly controls: Controls) {
    this.body = new BodyView(controls);
  }

  show(screen: Screen, standing: Standing | undefined, isCameraBroken: boolean): void {
    const { controls } = this;
    const scene = screen.kind === "scene" ? screen : undefined;
    const [headline, detail] = isCameraBroken && scene?.body.kind === "scan" ? [words("web-camera-waiting"), ""] : wordsOf(screen);
    const isChosen = scene?.body.kind === "sheet" && scene.body.net.cursor !== null;
    document.body.dataset.screen = isChosen ? "paint" : (scene?.body.kind ?? screen.kind);
    document.body.dataset.mood = scene?.mood ?? "plain";
    document.body.classList.toggle("no-letters", standing?.letters === false);
    this.headline.classList.toggle("long", headline.length > SHORT_HEADLINE);
    setText(this.headline, headline);
    setText(this.detail, detail);
    this.body.show(screen);
    this.actions.show(scene?.actions ?? screen, () => actionsOf(screen, controls));
    const offersMethod = scene?.body.kind === "sheet" && !isChosen;
    this.options.show([offersMethod, standing?.method], () => [offersMethod && standing && methodChoice("sheet-method", standing, controls)]);
    const speaks = standing?.speaks ?? false;
    this.tools.show([screen.kind === "home", speaks], () => (screen.kind === "home" ? this.languages() : this.toolbar(speaks)));
  }

  private languages(): HTMLElement[] {
    const options = LANGUAGES.map(({ code, name }): [string, string] => [code, name]);
    return [make("span", { class: "gap" }), choice("language", words("web-language"), options, language.code, this.controls.chooseLanguage)];
  }

  private toolbar(speaks: boolean): HTMLElement[] {
    const { send, open } = this.controls;
    const tool = (name: string, label: string, act: () => void, pressed?: string): HTMLElement =>
      button({ id: `tool-${name}`, class: `icon ${name}`, "aria-label": label, title: label, "aria-pressed": pressed }, act);
    return [
      tool("home", words("web-home"), () => {
        send({ do: "home" });
      }),
      make("span", { class: "gap" }),
      tool("voice", words("web-speak"), () => {
        send({ do: "set", change: { speaks: !speaks } });
      }, String(speaks)),
      tool("more", words("web-menu"), () => {
        open("menu");
      }),
    ];
  }
}
