// What the 3D cube and the camera's marks both draw with.

import type { Colour, Point } from "../protocol";

export const PLASTIC = "#0b0c10";
/** No cube has these colours. */
export const ARROW = "#b9a8ff";
export const MARK = "#ff48dc";

export const shadeOf = (colour: Colour): string => `rgb(${colour.shade.join(" ")})`;
export const inkOn = (colour: Colour): string => (colour.isLight ? "#000" : "#fff");
export const showsLetters = (): boolean => !document.body.classList.contains("no-letters");

/** A cleared context in CSS pixels, with the canvas's size. */
export function cleared(canvas: HTMLCanvasElement): [CanvasRenderingContext2D, number, number] | undefined {
  const [width, height, scale] = [canvas.clientWidth, canvas.clientHeight, Math.min(devicePixelRatio, 2)];
  const context = canvas.getContext("2d");
  if (!context || width === 0 || height === 0) return undefined;
  const size = [Math.round(width * scale), Math.round(height * scale)] as const;
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.clearRect(0, 0, width, height);
  context.lineJoin = context.lineCap = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";
  return [context, width, height];
}

export function trace(context: CanvasRenderingContext2D, points: Point[]): void {
  context.beginPath();
  for (const point of points) context.lineTo(...point);
}

export function line(context: CanvasRenderingContext2D, points: Point[], width: number, shade: string): void {
  trace(context, points);
  [context.lineWidth, context.strokeStyle] = [width, shade];
  context.stroke();
}

/** It grows by `radius`, which rounds its corners. */
export function polygon(context: CanvasRenderingContext2D, points: Point[], radius: number, shade: string): void {
  trace(context, points);
  context.closePath();
  [context.lineWidth, context.strokeStyle, context.fillStyle] = [2 * radius, shade, shade];
  context.fill();
  context.stroke();
}

export function letter(context: CanvasRenderingContext2D, colour: Colour, at: Point, size: number): void {
  if (!showsLetters()) return;
  [context.font, context.fillStyle] = [`700 ${size.toFixed(0)}px system-ui, sans-serif`, inkOn(colour)];
  context.fillText(colour.letter, ...at);
}

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The path without its last `length`. */
export function shortened(path: Point[], length: number): Point[] {
  const [from, to] = path.slice(-2);
  if (!from || !to) return [];
  const [rest, share] = [path.slice(0, -1), length / distance(from, to)];
  if (!(share < 1)) return shortened(rest, length - distance(from, to));
  return [...rest, [to[0] + (from[0] - to[0]) * share, to[1] + (from[1] - to[1]) * share]];
}

/** With a dark edge, so that it shows on any sticker. The tip is the path's last point. */
export function arrow(context: CanvasRenderingContext2D, path: Point[], width: number, heads: number): void {
  const length = 2.1 * width;
  const head = (number: number): Point[] => {
    const [tip, base] = [0, length].map((back) => shortened(path, 0.85 * length * number + back).at(-1));
    if (!tip || !base) return [];
    const wing = (1.35 * width) / distance(base, tip);
    const [x, y] = [(base[1] - tip[1]) * wing, (tip[0] - base[0]) * wing];
    return [tip, [base[0] + x, base[1] + y], [base[0] - x, base[1] - y]];
  };
  for (const [edge, shade] of [[0.25 * width, PLASTIC], [0, ARROW]] as const) {
    line(context, shortened(path, length), width + 2 * edge, shade);
    for (let number = 0; number < heads; number++) polygon(context, head(number), 0.1 * width + edge, shade);
  }
}
