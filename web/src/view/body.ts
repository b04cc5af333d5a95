// The middle of a screen: the net, the 3D cube, the cure or the timer.

import type { Act, Body, Colour, Screen, Turn } from "../protocol";
import { words } from "../words";
import type { Controls } from "./controls";
import { byId, make, Region } from "./dom";
import { chip, enlarged, palette, unfolded } from "./net";
import { solid } from "./solid";
import { Dial, record } from "./stopwatch";

/** Three places, each kept while what it shows stays the same, so that a move plays on. */
export class BodyView {
  private readonly picture = new Region(byId("picture", HTMLElement));
  private readonly aside = new Region(byId("aside", HTMLElement));
  private readonly foot = new Region(byId("foot", HTMLElement));
  private readonly dial = new Dial();

  constructor(private readonly controls: Controls) {}

  show(screen: Screen): void {
    if (screen.kind === "scene") {
      this.showScene(screen.body, screen.colours);
      return;
    }
    const net = screen.kind === "unsure" && screen.net && unfolded(screen.net, screen.colours);
    this.picture.show(screen, () => [net, screen.kind === "home" && steps()]);
    this.aside.show(null);
    this.foot.show(null);
  }

  replay(): void {
    this.picture.element.querySelector("canvas")?.dispatchEvent(new Event("replay"));
  }

  private showScene(body: Body, colours: Colour[]): void {
    const { send } = this.controls;
    switch (body.kind) {
      case "scan":
        this.picture.show([body.net, body.caption, colours], () => [
          unfolded(body.net, colours),
          make("p", { class: "caption" }, body.caption),
        ]);
        this.aside.show(body.way, () => [
          body.way && solid(body.way.solid, colours, { label: words("web-way") }),
          body.way && make("p", { class: "caption" }, words(body.way.facesAway ? "web-camera-near" : "web-camera-far")),
        ]);
        this.foot.show(null);
        return;
      case "sheet": {
        const isChosen = body.net.cursor !== null;
        this.picture.show([body, colours], () => [unfolded(body.net, colours, send)]);
        this.aside.show([body, colours], () => [isChosen && enlarged(body.net, colours, send)]);
        this.foot.show([isChosen, colours], () => [isChosen && palette(colours, send)]);
        return;
      }
      case "cure": {
        const cube = (acts: Act[], label: string, isClockwise: boolean | null): HTMLElement =>
          make("figure", {}, solid(acts, colours, { label, isClockwise }), make("figcaption", {}, label));
        this.picture.show([body, colours], () => [
          cube(body.before, words("web-cure-before"), body.isClockwise),
          cube(body.after, words("web-cure-after"), null),
        ]);
        this.aside.show(null);
        this.foot.show(null);
        return;
      }
      case "stopwatch":
        this.dial.show(body);
        this.picture.show(body.kind, () => [this.dial.element]);
        this.aside.show([body.net, colours], () => [body.net && unfolded(body.net, colours)]);
        this.foot.show([body.figures, body.latest, body.splits, body.moves], () => record(body));
        return;
      case "turn":
        this.picture.show([body.solid, body.isSlow, colours], () => move(body, colours));
        this.aside.show(null);
        this.foot.show([body.caption, body.stage, body.moves], () => progress(body));
    }
  }
}

function steps(): HTMLElement {
  const all = [words("web-step-show"), words("web-step-check"), words("web-step-turn")];
  return make("ol", { class: "steps" }, ...all.map((step) => make("li", {}, step)));
}

function move(turn: Turn, colours: Colour[]): HTMLElement[] {
  const label = make("p", { class: "move-label", "aria-hidden": "true" });
  const side = (colour: Colour | undefined, where: string): HTMLElement =>
    make("li", {}, chip(colour), make("span", { class: "unseen" }, `${colour?.name ?? ""} `), where);
  const onAct = (act: Act): void => {
    label.textContent = act.turn?.label ?? "";
  };
  return [
    solid(turn.solid, colours, { label: words("web-solid"), isSlow: turn.isSlow, onAct }),
    label,
    make("ul", { class: "grip" }, side(colours[turn.top], words("web-on-top")), side(colours[turn.front], words("web-facing-you"))),
  ];
}

function progress(turn: Turn): HTMLElement[] {
  const listed = turn.moves.map(({ name, isDone, isNow }) => make("li", { class: isNow ? "now" : isDone && "done" }, name));
  return [
    make("p", { class: "caption" }, make("strong", {}, turn.caption), make("span", {}, turn.stage)),
    make("progress", { value: String(turn.share), "aria-label": words("web-progress") }),
    make("ol", { class: "moves", "aria-hidden": "true" }, ...listed),
  ];
}
