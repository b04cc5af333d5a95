// What a part of the page may ask of the whole.

import type { Input } from "../protocol";

export type Sheet = "menu" | "paste" | "calibrate" | "learn";

export interface Controls {
  send: (input: Input) => void;
  choosePictures: () => void;
  chooseFile: () => void;
  open: (dialog: Sheet) => void;
  chooseLanguage: (code: string) => void;
}
