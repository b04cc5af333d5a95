// The faces that the core has found, drawn over the camera's picture.

import type { Colour, Mark, Point } from "../protocol";
import { arrow, cleared, distance, letter, line, PLASTIC, polygon, shadeOf, shortened } from "./canvas";

const TAKEN = "#54de94";

export interface Overlay {
  marks: Mark[];
  colours: Colour[];
  isMirrored: boolean;
  /** Of the move that the arrows show. */
  quarters: number;
}

/** The video fills the canvas, and loses what sticks out. */
export function drawMarks(canvas: HTMLCanvasElement, video: HTMLVideoElement, overlay: Overlay): void {
  const sheet = cleared(canvas);
  if (!sheet || video.videoWidth === 0) return;
  const [context, width, height] = sheet;
  const scale = Math.max(width / video.videoWidth, height / video.videoHeight);
  const placed = ([x, y]: Point): Point => [
    width / 2 + (overlay.isMirrored ? 0.5 - x : x - 0.5) * video.videoWidth * scale,
    height / 2 + (y - 0.5) * video.videoHeight * scale,
  ];
  for (const mark of overlay.marks) {
    const border = [...mark.corners, ...mark.corners.slice(0, 1)].map(placed);
    const sides = border.slice(1).map((corner, at) => distance(corner, border[at] ?? corner));
    const [length, cell] = [sides.reduce((a, b) => a + b), Math.min(...sides) / 3];
    line(context, border, 2, "#fff");
    // The border turns green, all the way round by the time that the face is taken.
    line(context, shortened(border, length * Math.max(0, 1 - mark.steadiness)), 6, TAKEN);
    for (const dot of mark.dots) {
      const [colour, at, radius] = [overlay.colours[dot.colour], placed(dot.at), Math.min(15, 0.22 * cell)];
      if (!colour) continue;
      const spot: Point[] = [at, [at[0] + 0.1, at[1]]];
      polygon(context, spot, radius + 2, PLASTIC);
      polygon(context, spot, radius, shadeOf(colour));
      if (radius > 6) letter(context, colour, at, 1.3 * radius);
    }
    arrow(context, mark.arrow.map(placed), 0.24 * cell, overlay.quarters);
  }
}
