// What a part of the page may ask of the whole.

import type { Input } from "../protocol";

export interface Controls {
  send: (input: Input) => void;
  choosePictures: () => void;
  chooseFile: () => void;
  open: (dialog: "menu" | "paste" | "calibrate") => void;
}
