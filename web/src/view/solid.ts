// Draws the core's tiles as a cube in space, and plays its moves over and over.

import type { Act, Colour, Motion, Point, Tile, Vector } from "../protocol";
import { arrow, cleared, letter, MARK, PLASTIC, polygon } from "./canvas";
import { make } from "./dom";

/** Seconds for which a move is announced, then takes for each quarter, and the result stays. */
const [LEAD_IN, QUARTER, REST] = [0.7, 0.75, 0.9];

/** The eye is to the right of and above the front, by these angles. */
const [YAW, PITCH, DISTANCE] = [0.56, 0.46, 16];
const RIGHT: Vector = [Math.cos(YAW), 0, -Math.sin(YAW)];
const UP: Vector = [-Math.sin(YAW) * Math.sin(PITCH), Math.cos(PITCH), -Math.cos(YAW) * Math.sin(PITCH)];
const BACK: Vector = [Math.sin(YAW) * Math.cos(PITCH), Math.sin(PITCH), Math.cos(YAW) * Math.cos(PITCH)];

const BLANK: Vector = [150, 158, 175];
const AT_REST: Pick<Motion, "axes" | "heights"> = { axes: [[0, 1, 0], [1, 0, 0], [0, 0, 1]], heights: [-1, 1] };

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function sum(...terms: [number, Vector][]): Vector {
  const along = (k: 0 | 1 | 2): number => terms.reduce((total, [weight, vector]) => total + weight * vector[k], 0);
  return [along(0), along(1), along(2)];
}

/** Clockwise, as seen from the tip of the axis. */
function rotated(v: Vector, axis: Vector, angle: number): Vector {
  const cross: Vector = [axis[1] * v[2] - axis[2] * v[1], axis[2] * v[0] - axis[0] * v[2], axis[0] * v[1] - axis[1] * v[0]];
  return sum([Math.cos(angle), v], [-Math.sin(angle), cross], [(1 - Math.cos(angle)) * dot(axis, v), axis]);
}

/** 1 for a surface that is seen square on, and below 0 for one that faces away. */
const facing = (at: Vector, normal: Vector): number => dot(sum([1, BACK], [-1 / DISTANCE, at]), normal);

/** Which act is on, and how much of its move is made, so many seconds in. */
function momentOf(acts: Act[], seconds: number): [Act | undefined, number] {
  const lengths = acts.map((act) => LEAD_IN + QUARTER * (act.turn?.quarters ?? 0));
  let time = seconds % lengths.reduce((total, length) => total + length, REST);
  for (const [at, act] of acts.entries()) {
    const [length, quarters] = [lengths[at] ?? 0, act.turn?.quarters ?? 1];
    if (time < length || at === acts.length - 1) {
      // A half turn slows between its quarters, so that they can be counted.
      const turned = Math.min(quarters, Math.max(0, (time - LEAD_IN) / QUARTER));
      const part = turned % 1;
      return [act, (Math.floor(turned) + part * part * (3 - 2 * part)) / quarters];
    }
    time -= length;
  }
  return [undefined, 0];
}

export interface Showing {
  label: string;
  isSlow?: boolean;
  /** Draws an arc round the marked corner. */
  isClockwise?: boolean | null;
  onAct?: (act: Act) => void;
}

/** It plays for as long as it is in the page, and starts again on a `replay` event. */
export function solid(acts: Act[], colours: Colour[], showing: Showing): HTMLElement {
  const canvas = make("canvas", { role: "img", "aria-label": showing.label });
  const isStill = matchMedia("(prefers-reduced-motion: reduce)");
  let began = performance.now();
  let drawn: [Act | undefined, number] = [undefined, 0];
  const draw = (): void => {
    const [act, share] = drawn;
    const sheet = cleared(canvas);
    if (act && sheet) new Painter(...sheet, colours).draw(act, share, showing.isClockwise ?? null);
  };
  const sizes = new ResizeObserver(draw);
  const play = (): void => {
    if (!canvas.isConnected) {
      sizes.disconnect();
      return;
    }
    const seconds = (performance.now() - began) / (showing.isSlow ? 2000 : 1000);
    const [act, share] = momentOf(acts, isStill.matches ? 0 : seconds);
    if (act && act !== drawn[0]) showing.onAct?.(act);
    if (act !== drawn[0] || share !== drawn[1]) {
      drawn = [act, share];
      draw();
    }
    if (act?.turn) requestAnimationFrame(play);
  };
  sizes.observe(canvas);
  requestAnimationFrame(play);
  canvas.addEventListener("replay", () => (began = performance.now()));
  return make("div", { class: "solid" }, canvas);
}

class Painter {
  /** Pixels to a piece, at the cube's centre. */
  private readonly zoom: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly width: number,
    private readonly height: number,
    private readonly colours: Colour[],
  ) {
    this.zoom = Math.min(width, height) / 5.4;
  }

  private readonly project = (at: Vector): Point => {
    const zoom = (this.zoom * DISTANCE) / (DISTANCE - dot(at, BACK));
    return [this.width / 2 + zoom * dot(at, RIGHT), this.height / 2 - zoom * dot(at, UP)];
  };

  private rectangle(middle: Vector, across: Vector, down: Vector, half = 1): Point[] {
    const corners: Point[] = [[-half, -half], [half, -half], [half, half], [-half, half]];
    return corners.map(([u, v]) => this.project(sum([1, middle], [u, across], [v, down])));
  }

  /** Layers that move as one are convex, so it is enough to draw those slabs from far to near. */
  draw({ tiles, turn }: Act, share: number, isClockwise: boolean | null): void {
    const { axes, heights: [low, high] } = turn ?? AT_REST;
    const slabs: Point[] = [[-1, low - 1], [low, high], [high + 1, 1]];
    if (dot(axes[0], BACK) < 0) slabs.reverse();
    for (const [first, last] of slabs.filter(([from, to]) => from <= to)) {
      const moved = (vector: Vector): Vector => rotated(vector, axes[0], first === low ? share * (turn?.angle ?? 0) : 0);
      const [axis, right, down] = [axes[0], moved(axes[1]), moved(axes[2])];
      this.box(sum([(first + last) / 2, axis]), [sum([(last - first + 1) / 2, axis]), sum([1.5, right]), sum([1.5, down])]);
      for (const tile of tiles) {
        const height = dot(sum([1, tile.middle], [-0.5, tile.normal]), axis);
        if (height >= first && height <= last) this.tile(tile, moved, turn !== null && !tile.turns);
      }
    }
    if (turn) arrow(this.context, turn.arrow.map(this.project), 0.19 * this.zoom, turn.quarters);
    if (isClockwise !== null) this.twist(tiles.filter((tile) => tile.isMarked), isClockwise);
  }

  private box(middle: Vector, [a, b, c]: [Vector, Vector, Vector]): void {
    for (const [out, across, down] of [[a, b, c], [b, c, a], [c, a, b]] as const) {
      for (const side of [-1, 1]) {
        const at = sum([1, middle], [side, out]);
        if (facing(at, sum([side, out])) > 0) polygon(this.context, this.rectangle(at, across, down), 0.02 * this.zoom, PLASTIC);
      }
    }
  }

  private tile(tile: Tile, moved: (vector: Vector) => Vector, isDimmed: boolean): void {
    const [middle, right, down] = [moved(tile.middle), moved(tile.right), moved(tile.down)];
    const seen = facing(middle, moved(tile.normal));
    if (seen < 0.03) return;
    const colour = this.colours[tile.colour ?? -1];
    // Shading stays slight, or orange would pass for red.
    const light = 1 - 0.16 * Math.max(0, 1 - seen / 0.7) - (isDimmed ? 0.22 : 0);
    const fill = (half: number, shade: string): void => {
      polygon(this.context, this.rectangle(middle, right, down, half), 0.07 * this.zoom * Math.min(1, 2 * seen), shade);
    };
    if (tile.isMarked) {
      fill(0.41, MARK);
      fill(0.31, PLASTIC);
    }
    fill(tile.isMarked ? 0.27 : 0.36, `rgb(${sum([light, colour?.shade ?? BLANK]).join(" ")})`);
    // An upright letter would stick out of a sticker that is seen edge on.
    if (colour && seen > 0.25) letter(this.context, colour, this.project(middle), 0.29 * this.zoom);
  }

  private twist(corner: Tile[], isClockwise: boolean): void {
    const [x, y] = this.project(sum(...corner.map(({ middle }): [number, Vector] => [1 / corner.length, middle])));
    const point = (_: unknown, step: number): Point => {
      const angle = ((isClockwise ? 1.4 : -1.4) * Math.PI * step) / 30;
      return [x + 1.15 * this.zoom * Math.cos(angle), y + 1.15 * this.zoom * Math.sin(angle)];
    };
    arrow(this.context, Array.from({ length: 31 }, point), 0.17 * this.zoom, 1);
  }
}
