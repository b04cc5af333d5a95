// The camera's picture, or why there is none and how to go on.

import { type Camera, type CameraTrouble, isTrouble } from "../camera";
import type { Mark, Screen } from "../protocol";
import { words } from "../words";
import { offer } from "./actions";
import type { Controls } from "./controls";
import { byId, make, Region } from "./dom";
import { drawMarks } from "./marks";

export const TROUBLES: Record<CameraTrouble, string> = {
  refused: "web-camera-refused",
  missing: "web-camera-missing",
  busy: "web-camera-busy",
  unplugged: "web-camera-unplugged",
  insecure: "web-camera-insecure",
  silent: "web-camera-silent",
};

export class Viewfinder {
  private readonly frame = byId("viewfinder", HTMLElement);
  private readonly video = byId("camera", HTMLVideoElement);
  private readonly canvas = byId("marks", HTMLCanvasElement);
  private readonly extras = new Region(byId("camera-extras", HTMLElement));
  private readonly trouble = new Region(byId("camera-trouble", HTMLElement));
  private hasMarks = false;

  constructor(
    private readonly camera: Camera,
    private readonly controls: Controls,
  ) {}

  show(screen: Screen): void {
    const { camera, controls } = this;
    const { state } = camera;
    const body = screen.kind === "scene" ? screen.body.kind : undefined;
    const canSwitch = camera.listed.length > 1 && body === "scan";
    const another = (): HTMLElement =>
      offer(controls, "near", words("web-switch-camera"), () => {
        controls.send({ do: "set", change: { camera: camera.another() } });
      });
    this.frame.dataset.state = isTrouble(state) ? "trouble" : state;
    this.video.classList.toggle("mirrored", !camera.facesAway);
    this.extras.show([state, canSwitch], () => [
      state === "starting" && make("p", {}, words("web-camera-starting")),
      state === "on" && canSwitch && another(),
    ]);
    this.trouble.show([state, body, canSwitch], () => {
      if (!isTrouble(state) || body === "sheet") return [];
      const ways = body === "scan"
        ? [offer(controls, "near", words("web-use-photos"), controls.choosePictures), offer(controls, "near", words("web-paint"), { do: "paint" })]
        : [offer(controls, "near", words("web-without-camera"), body === "stopwatch" ? { do: "key", key: "c" } : { do: "watch", on: false })];
      const again = offer(controls, "near", words("web-try-again"), () => {
        camera.restart();
      });
      return [make("p", {}, words(TROUBLES[state])), make("div", { class: "row" }, again, canSwitch && another(), ...ways)];
    });
  }

  showMarks(screen: Screen, marks: Mark[]): void {
    if (screen.kind !== "scene" || (marks.length === 0 && !this.hasMarks)) return;
    this.hasMarks = marks.length > 0;
    this.frame.classList.toggle("has-face", this.hasMarks);
    const quarters = (screen.body.kind === "turn" ? screen.body.solid[0]?.turn?.quarters : undefined) ?? 1;
    drawMarks(this.canvas, this.video, { marks, colours: screen.colours, isMirrored: !this.camera.facesAway, quarters });
  }
}
