// The unfolded cube, one face of it enlarged, and the colours to give a sticker.

import type { Colour, Face, Input, Net, Sticker } from "../protocol";
import { words } from "../words";
import { inkOn, shadeOf } from "./canvas";
import { button, capital, make } from "./dom";

/** Its letter is the style sheet's, since a screen reader has its name. */
export function chip(colour: Colour | undefined, kind = ""): HTMLElement {
  const element = make("span", { class: `chip ${kind}`, "data-letter": colour?.letter, "aria-hidden": "true" });
  if (colour) Object.assign(element.style, { backgroundColor: shadeOf(colour), color: inkOn(colour) });
  return element;
}

function stickerChip(sticker: Sticker, net: Net, colours: Colour[]): HTMLElement {
  const kind = sticker.index === net.cursor ? "chosen" : sticker.isMarked ? "marked" : "";
  return chip(colours[sticker.colour ?? -1], kind);
}

/** With `send`, a face is a button. A finger chooses the sticker under it, and a key the one in doubt. */
export function unfolded(net: Net, colours: Colour[], send?: (input: Input) => void): HTMLElement {
  const face = ({ stickers, place: [column, row], label, isWanted }: Face, at: number): HTMLElement => {
    const chips = stickers.map((sticker) => stickerChip(sticker, net, colours));
    const attributes = { class: isWanted ? "face wanted" : "face", id: `face-${String(at)}`, "aria-label": label };
    const choose = ({ target }: MouseEvent): void => {
      const sticker = stickers[chips.indexOf(target as HTMLElement)] ?? stickers.find((it) => it.isMarked) ?? stickers[0];
      if (sticker) send?.({ do: "sticker", sticker: sticker.index });
    };
    const element = send ? button(attributes, choose, ...chips) : make("div", { ...attributes, role: "img" }, ...chips);
    element.style.gridArea = `${String(row + 1)} / ${String(column + 1)}`;
    return element;
  };
  const all = make("div", { class: "net", role: "group", "aria-label": words("web-net") }, ...net.faces.map(face));
  return make("div", { class: "fitting" }, all);
}

/** The face with the chosen sticker. */
export function enlarged(net: Net, colours: Colour[], send: (input: Input) => void): HTMLElement {
  const stickers = net.faces.find((face) => face.stickers.some(({ index }) => index === net.cursor))?.stickers ?? [];
  const one = (sticker: Sticker, cell: number): HTMLElement => {
    const isChosen = String(sticker.index === net.cursor);
    const attributes = { id: `sticker-${String(cell)}`, "aria-label": sticker.label, "aria-pressed": isChosen };
    const choose = (): void => {
      send({ do: "sticker", sticker: sticker.index });
    };
    return button(attributes, choose, stickerChip(sticker, net, colours));
  };
  return make("div", { class: "fitting enlarged" }, make("div", { class: "face" }, ...stickers.map(one)));
}

export function palette(colours: Colour[], send: (input: Input) => void): HTMLElement {
  const one = (colour: Colour): HTMLElement => {
    const give = (): void => {
      send({ do: "key", key: colour.key });
    };
    const attributes = { id: `colour-${colour.key}`, "aria-keyshortcuts": colour.letter };
    return button(attributes, give, chip(colour), make("span", {}, capital(colour.name)));
  };
  return make("div", { class: "palette", role: "group", "aria-label": words("web-palette") }, ...colours.map(one));
}
