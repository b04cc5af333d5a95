// What the core takes and gives. `src/page` has the other side.

export type Vector = [number, number, number];
export type Point = [number, number];

export type Change =
  | { language: string }
  | { speaks: boolean }
  | { rate: number }
  | { method: string }
  | { camera: string }
  | { voice: string }
  | { letters: boolean }
  | { lesson: string }
  | { pupil: string };

export type Savable = "cube" | "place" | "profile" | "settings" | "lessons" | "times";

export type Input =
  | { do: "restore"; files: Record<string, string>; epoch: number }
  | { do: "date"; epoch: number }
  | { do: "tick"; speaking: boolean }
  | { do: "key"; key: string }
  | { do: "sticker"; sticker: number }
  | { do: "work" | "home" | "scan" | "scan-on" | "paint" | "end-pictures" | "learn-colours" }
  | { do: "share" | "forget-colours" | "forget-all" }
  | { do: "learn"; onThisCube: boolean }
  | { do: "drill" }
  | { do: "timer" }
  | { do: "carry-on"; index: number }
  | { do: "watch"; on: boolean }
  | { do: "calibrate"; names: string[] | null }
  | { do: "text"; name: string | null; text: string }
  | { do: "link"; cube: string | null; moves: string | null }
  | { do: "begin-pictures"; count: number }
  | { do: "unreadable"; message: string }
  | { do: "begin-video"; name: string }
  | { do: "answer"; choice: number | null }
  | { do: "set"; change: Change }
  | { do: "save"; file: Savable };

export interface Output {
  /** Only when it has changed. */
  screen: Screen | null;
  marks: Mark[];
  deeds: Deed[];
  wantsFrames: boolean;
  hasWork: boolean;
  isSolving: boolean;
}

export type Deed =
  | { do: "hush" }
  | { do: "say" | "tell" | "warn"; with: string }
  | { do: "chime"; with: [hertz: number, seconds: number][] }
  | { do: "report"; with: object }
  | { do: "store"; with: { name: string; text: string | null } }
  | { do: "download"; with: { name: string; text: string } }
  | { do: "share"; with: Record<string, string> }
  | { do: "standing"; with: Standing };

export interface Standing {
  /** Its code, if the settings name one. */
  language: string | null;
  speaks: boolean;
  /** In words a minute. */
  rate: number | null;
  method: string;
  methods: { name: string; title: string }[];
  camera: string;
  voice: string;
  letters: boolean;
  /** The methods that can be learnt, the one that is being, and by whom. */
  lessons: { name: string; title: string }[];
  lesson: string;
  pupil: string;
  hasDrill: boolean;
  hasLessons: boolean;
  hasTimes: boolean;
  hasProfile: boolean;
  hasPlace: boolean;
  hasCube: boolean;
}

export type Screen =
  | { kind: "home"; unfinished: string[] }
  | { kind: "reading" }
  | { kind: "question"; text: string; answers: string[] }
  | { kind: "unsure"; detail: string; net: Net | null; colours: Colour[]; canLearn: boolean }
  | Scene;

export interface Scene {
  kind: "scene";
  headline: string;
  detail: string;
  mood: "plain" | "good" | "warning";
  body: Body;
  actions: Action[];
  colours: Colour[];
}

export type Body =
  | { kind: "scan"; net: Net; caption: string; way: { solid: Act[]; facesAway: boolean } | null }
  | { kind: "sheet"; net: Net }
  | { kind: "cure"; before: Act[]; after: Act[]; isClockwise: boolean | null }
  | Turn
  | Stopwatch;

export type Figure = [name: string, value: string];

export interface Stopwatch {
  kind: "stopwatch";
  reading: string;
  dial: "stopped" | "held" | "armed" | "inspecting" | "running";
  /** The scrambled cube, between attempts. */
  net: Net | null;
  figures: Figure[];
  latest: string;
  /** What the camera saw of the last solve. */
  splits: Figure[];
  moves: string;
}

export interface Turn {
  kind: "turn";
  solid: Act[];
  top: number;
  front: number;
  isSlow: boolean;
  caption: string;
  stage: string;
  share: number;
  moves: { name: string; isDone: boolean; isNow: boolean }[];
}

export interface Action {
  key: string;
  keyName: string;
  label: string;
  rank: "main" | "answer" | "near" | "option" | "menu";
}

/** A sticker gives its colour as an index into a screen's `colours`. */
export interface Colour {
  name: string;
  letter: string;
  key: string;
  shade: Vector;
  isLight: boolean;
}

export interface Net {
  faces: Face[];
  cursor: number | null;
}

export interface Face {
  place: Point;
  label: string;
  isWanted: boolean;
  stickers: Sticker[];
}

export interface Sticker {
  index: number;
  colour: number | null;
  label: string;
  isMarked: boolean;
}

/** A cube in space before a move, and that move. */
export interface Act {
  tiles: Tile[];
  turn: Motion | null;
}

export interface Tile {
  middle: Vector;
  normal: Vector;
  right: Vector;
  down: Vector;
  colour: number | null;
  isMarked: boolean;
  turns: boolean;
}

export interface Motion {
  /** The axis, and two directions across it. */
  axes: [Vector, Vector, Vector];
  /** Of the first and the last layer that turn, from -1 to 1 along the axis. */
  heights: Point;
  angle: number;
  quarters: number;
  arrow: Vector[];
  label: string;
}

/** A face in the camera's picture. Points are shares of its width and height. */
export interface Mark {
  corners: Point[];
  dots: { at: Point; colour: number }[];
  steadiness: number;
  arrow: Point[];
}

/** It is to be closed after use. */
export type Picture = VideoFrame | ImageBitmap;

/** From the page to its worker. */
export type Request =
  | { kind: "start"; code: ArrayBuffer; language: string; catalogue: string }
  | { kind: "finder"; weights: ArrayBuffer }
  | { kind: "input"; now: number; input: Input }
  | { kind: "frame"; now: number; facesAway: boolean; picture: Picture }
  | { kind: "video-frame"; at: number; picture: Picture }
  | { kind: "photo"; file: File; options: ImageBitmapOptions; ifUnreadable: string };

/** There is one for each request, in order. */
export type Reply = { output: Output | null } | { failure: "unfit" | "crash" };
