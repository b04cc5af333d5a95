// What a browser with no screen, loudspeaker or second camera lacks. This runs in the page, before its own script.

export interface Devices {
  voices: { listed: { name: string; lang: string; localService: boolean }[] };
  /** Replaces the camera by a canvas. */
  hasCanvasCamera: boolean;
}

export interface Probe {
  events: Record<string, never>[];
  spoken: { text: string; voice: string; rate: number }[];
  violations: string[];
  locks: number;
  /** The name of the error that opening the camera gives. */
  cameraError?: string;
  requests: MediaTrackConstraints[];
  track?: MediaStreamTrack;
  lens: HTMLCanvasElement;
  picture?: ImageBitmap;
}

declare global {
  const probe: Probe;
}

export function standIn({ voices, hasCanvasCamera }: Devices) {
  const lens = Object.assign(document.createElement("canvas"), { width: 480, height: 360 });
  const probe: Probe = { events: [], spoken: [], violations: [], locks: 0, requests: [], lens };
  const define = (owner: object, name: string, value: unknown) => Object.defineProperty(owner, name, { value, configurable: true });
  define(window, "probe", probe);
  addEventListener("cubesight", (event) => probe.events.push((event as CustomEvent).detail));
  addEventListener("securitypolicyviolation", (event) => probe.violations.push(event.blockedURI));

  define(window, "SpeechSynthesisUtterance", class {
    constructor(public text: string) {}
  });
  define(window, "speechSynthesis", {
    getVoices: () => voices.listed.map((voice) => ({ ...voice, default: !voice.localService })),
    cancel: () => undefined,
    speak(utterance: SpeechSynthesisUtterance) {
      if (utterance.text) probe.spoken.push({ text: utterance.text, voice: utterance.voice!.name, rate: utterance.rate });
      setTimeout(() => utterance.onend?.(new Event("end") as SpeechSynthesisEvent), 20);
    },
  });
  define(navigator, "wakeLock", { request: async () => (probe.locks++, { release: async () => probe.locks-- }) });

  if (!hasCanvasCamera || !navigator.mediaDevices) return;
  const cameras = ["user", "environment"].map((side) => ({
    kind: "videoinput",
    deviceId: `id-${side}`,
    label: `The ${side} camera`,
    getCapabilities: () => ({ facingMode: [side] }),
  }));
  define(navigator.mediaDevices, "enumerateDevices", async () => cameras);
  define(navigator.mediaDevices, "getUserMedia", async ({ video }: { video: MediaTrackConstraints }) => {
    probe.requests.push(video);
    if (probe.cameraError) throw new DOMException("", probe.cameraError);
    const stream = lens.captureStream();
    const facingMode = JSON.stringify(video).includes("environment") ? "environment" : "user";
    probe.track = define(stream.getVideoTracks()[0]!, "getSettings", () => ({ facingMode, deviceId: `id-${facingMode}` })) as MediaStreamTrack;
    return stream;
  });
  setInterval(() => {
    if (probe.track?.readyState !== "live") return;
    const context = lens.getContext("2d")!;
    context.fillStyle = "#968c82";
    context.fillRect(0, 0, lens.width, lens.height);
    if (probe.picture) context.drawImage(probe.picture, (lens.width - probe.picture.width) / 2, (lens.height - probe.picture.height) / 2);
  }, 66);
}
