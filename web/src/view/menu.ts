// Everything that is not the one plain action: other ways in, settings and files.

import type { Change, Savable, Screen, Standing } from "../protocol";
import { USUAL_RATE, voices } from "../voice";
import { words } from "../words";
import { keyButton, offer } from "./actions";
import type { Controls, Sheet } from "./controls";
import { choice, make } from "./dom";

const RATES: [number, string][] = [[125, "web-rate-slow"], [USUAL_RATE, "web-rate-usual"], [230, "web-rate-fast"]];

export interface MenuState {
  screen: Screen;
  standing: Standing;
  cameras: MediaDeviceInfo[];
  isWatching: boolean;
}

export function methodChoice(id: string, standing: Standing, controls: Controls): HTMLElement {
  const methods = standing.methods.map(({ name, title }): [string, string] => [name, title]);
  return choice(id, words("web-method"), methods, standing.method, (method) => {
    controls.send({ do: "set", change: { method } });
  });
}

export function menu(state: MenuState, controls: Controls): (HTMLElement | false)[] {
  const list = (buttons: (HTMLElement | false)[]): HTMLElement => make("div", { class: "list" }, ...buttons);
  const section = (title: string, buttons: HTMLElement[]): HTMLElement | false =>
    buttons.length > 0 && make("section", {}, make("h3", {}, title), list(buttons));
  const folded = (title: string, content: (HTMLElement | false)[]): HTMLElement =>
    make("details", {}, make("summary", {}, title), list(content));
  return [
    section(words("web-this-cube"), thisCube(state, controls)),
    section(words("web-ways-in"), waysIn(state.screen, controls)),
    folded(words("web-settings"), settings(state, controls)),
    folded(words("web-files"), files(state.standing, controls)),
    make("p", { class: "small-print" }, words("web-private")),
  ];
}

function thisCube({ screen, standing, isWatching }: MenuState, controls: Controls): HTMLElement[] {
  if (screen.kind !== "scene") return [];
  const buttons = screen.actions.filter(({ rank }) => rank === "menu").map((action) => keyButton(controls, action));
  if (screen.body.kind === "turn" && standing.hasPlace) {
    buttons.unshift(offer(controls, "menu", words(isWatching ? "web-without-camera" : "web-watch"), { do: "watch", on: !isWatching }));
  }
  if (standing.hasCube && screen.body.kind !== "stopwatch") buttons.push(offer(controls, "menu", words("web-share"), { do: "share" }));
  return buttons;
}

function waysIn(screen: Screen, controls: Controls): HTMLElement[] {
  const opening = (dialog: Sheet) => (): void => {
    controls.open(dialog);
  };
  const earlier = (screen.kind === "home" ? screen.unfinished : []).map((progress, index) =>
    offer(controls, "menu", words("web-carry-on-earlier"), { do: "carry-on", index }, progress),
  );
  return [
    ...(screen.kind === "home" ? [] : [offer(controls, "menu", words("web-scan-new"), { do: "scan" })]),
    offer(controls, "menu", words("web-learn"), opening("learn")),
    offer(controls, "menu", words("web-photos"), controls.choosePictures, words("web-photos-note")),
    offer(controls, "menu", words("web-paint-cube"), { do: "paint" }),
    offer(controls, "menu", words("web-paste"), opening("paste")),
    offer(controls, "menu", words("web-calibrate"), opening("calibrate")),
    ...earlier.slice(1),
  ];
}

function settings({ standing, cameras }: MenuState, controls: Controls): HTMLElement[] {
  const set = (change: Change): void => {
    controls.send({ do: "set", change });
  };
  const check = (label: string, checked: boolean, change: (isOn: boolean) => Change): HTMLElement => {
    const box = make("input", { type: "checkbox", checked });
    box.addEventListener("change", () => {
      set(change(box.checked));
    });
    return make("label", { class: "check" }, box, label);
  };
  const cameraOptions: [string, string][] = [
    ["user", words("web-camera-front")],
    ["environment", words("web-camera-rear")],
    ...cameras.map(({ deviceId, label }): [string, string] => [deviceId, label]),
  ];
  const voiceOptions: [string, string][] = [
    ["", words("web-voice-any")],
    ...voices().map(({ name, localService }): [string, string] => [name, localService ? name : words("web-voice-is-online", { name })]),
  ];
  const rate = standing.rate ?? USUAL_RATE;
  const rates = RATES.map(([value, id]): [string, string] => [String(value), words(id)]);
  if (RATES.every(([value]) => value !== rate)) rates.push([String(rate), words("web-rate-own", { rate })]);
  return [
    methodChoice("method", standing, controls),
    choice("camera-choice", words("web-camera"), cameraOptions, standing.camera, (camera) => {
      set({ camera });
    }),
    check(words("web-speak"), standing.speaks, (speaks) => ({ speaks })),
    choice("voice-choice", words("web-voice"), voiceOptions, standing.voice, (voice) => {
      set({ voice });
    }),
    choice("rate", words("web-rate"), rates, String(rate), (value) => {
      set({ rate: Number(value) });
    }),
    check(words("web-letters"), standing.letters, (letters) => ({ letters })),
  ];
}

function files(standing: Standing, controls: Controls): (HTMLElement | false)[] {
  const save = (file: Savable, label: string): HTMLElement => offer(controls, "menu", label, { do: "save", file });
  const forgetAll = (): void => {
    if (confirm(words("web-forget-sure"))) controls.send({ do: "forget-all" });
  };
  return [
    offer(controls, "menu", words("web-open"), controls.chooseFile, words("web-open-note")),
    standing.hasCube && save("cube", words("web-save-cube")),
    standing.hasPlace && save("place", words("web-save-place")),
    standing.hasProfile && save("profile", words("web-save-profile")),
    standing.hasLessons && save("lessons", words("web-save-lessons")),
    standing.hasTimes && save("times", words("web-save-times")),
    save("settings", words("web-save-settings")),
    standing.hasProfile && offer(controls, "menu", words("web-forget-colours"), { do: "forget-colours" }),
    offer(controls, "menu", words("web-forget-all"), forgetAll),
  ];
}
