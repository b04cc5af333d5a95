// The camera, which is on only while frames are wanted.

import { pump } from "./frames";
import type { Picture } from "./protocol";

export type CameraTrouble = "refused" | "missing" | "busy" | "unplugged" | "insecure" | "silent";
export type CameraState = "off" | "starting" | "on" | CameraTrouble;

const SIDES = ["user", "environment"];
const SIZE = { width: { ideal: 1280 }, height: { ideal: 720 }, frameRate: { ideal: 30 } };

/** A camera that has given no picture after so many milliseconds won't. */
const TIME_TO_START = 8000;

const TROUBLES: Partial<Record<string, CameraTrouble>> = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
  OverconstrainedError: "missing",
};

const devices = (navigator as { mediaDevices?: MediaDevices }).mediaDevices;

export function isTrouble(state: CameraState): state is CameraTrouble {
  return state !== "off" && state !== "starting" && state !== "on";
}

export class Camera {
  state: CameraState = "off";
  /** Known once the person has allowed any. */
  listed: MediaDeviceInfo[] = [];
  private choice = "";
  private track: MediaStreamTrack | undefined;
  /** Counts starts and stops, so that an answer that comes too late is known. */
  private attempt = 0;

  constructor(
    private readonly video: HTMLVideoElement,
    private readonly onFrame: (picture: Picture) => Promise<void>,
    private readonly onChange: () => void,
  ) {
    devices?.addEventListener("devicechange", () => {
      if (isTrouble(this.state) && this.state !== "refused") this.restart();
      else void this.list();
    });
  }

  get facesAway(): boolean {
    return this.track?.getSettings().facingMode === "environment";
  }

  want(isWanted: boolean): void {
    if (isWanted && this.state === "off") this.restart();
    else if (!isWanted && this.state !== "off") this.stop("off");
  }

  /** A side of the device, or a camera's id. */
  choose(choice: string): void {
    const isNew = choice !== this.choice;
    this.choice = choice;
    if (isNew && this.state !== "off") this.restart();
  }

  /** A phone's other side, or else the next in the list. */
  another(): string {
    const { facingMode, deviceId = this.choice } = this.track?.getSettings() ?? {};
    const sideOf = (camera: MediaDeviceInfo): string[] =>
      (camera as Partial<InputDeviceInfo>).getCapabilities?.().facingMode ?? [];
    const other = this.facesAway ? "user" : "environment";
    if (facingMode && this.listed.some((camera) => sideOf(camera).includes(other))) return other;
    // With none chosen, a browser tries its first.
    const at = Math.max(0, this.listed.findIndex((camera) => camera.deviceId === deviceId));
    return this.listed[(at + 1) % this.listed.length]?.deviceId ?? "";
  }

  restart(): void {
    this.stop("starting");
    void this.start(this.attempt);
  }

  private stop(state: CameraState): void {
    this.attempt += 1;
    this.track?.stop();
    this.track = undefined;
    this.video.srcObject = null;
    this.state = state;
    this.onChange();
  }

  private async open(from: MediaDevices): Promise<MediaStream> {
    const bySide = { ...SIZE, facingMode: SIDES.includes(this.choice) ? this.choice : "user" };
    if (this.choice === "" || SIDES.includes(this.choice)) return from.getUserMedia({ video: bySide });
    try {
      return await from.getUserMedia({ video: { ...SIZE, deviceId: { exact: this.choice } } });
    } catch (error) {
      // The one that was chosen has been unplugged.
      if (troubleOf(error) === "missing") return from.getUserMedia({ video: bySide });
      throw error;
    }
  }

  private async start(attempt: number): Promise<void> {
    const isWanted = (): boolean => attempt === this.attempt;
    const fail = (trouble: CameraTrouble): void => {
      if (!isWanted()) return;
      this.stop(trouble);
      void this.list();
    };
    if (!devices) {
      fail("insecure");
      return;
    }
    try {
      const stream = await this.open(devices);
      const [track] = stream.getVideoTracks();
      if (!isWanted()) {
        track?.stop();
        return;
      }
      this.track = track;
      track?.addEventListener("ended", () => {
        fail("unplugged");
      });
      setTimeout(() => {
        if (this.state === "starting") fail("silent");
      }, TIME_TO_START);
      this.video.srcObject = stream;
      await this.video.play();
    } catch (error) {
      fail(troubleOf(error));
    }
    if (!isWanted()) return;
    this.state = "on";
    await this.list();
    await pump(this.video, isWanted, this.onFrame);
  }

  private async list(): Promise<void> {
    const all = (await devices?.enumerateDevices().catch(() => undefined)) ?? [];
    this.listed = all.filter((device) => device.kind === "videoinput" && device.deviceId !== "");
    this.onChange();
  }
}

function troubleOf(error: unknown): CameraTrouble {
  return TROUBLES[(error as Partial<Error>).name ?? ""] ?? "busy";
}
