// The signals that need no words.

const LOUDNESS = 0.2;

let context: AudioContext | undefined;

/** To be called from a tap, before which a browser plays nothing. */
export function unlockChimes(): void {
  context ??= "AudioContext" in globalThis ? new AudioContext() : undefined;
  void context?.resume();
}

export function chime(notes: [hertz: number, seconds: number][]): void {
  if (context?.state !== "running") return;
  let start = context.currentTime;
  for (const [frequency, seconds] of notes) {
    const [wave, loudness] = [new OscillatorNode(context, { frequency, type: "triangle" }), new GainNode(context)];
    // It starts and ends at nothing, or it would click.
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(LOUDNESS, start + 0.005);
    loudness.gain.linearRampToValueAtTime(0, start + seconds);
    wave.connect(loudness).connect(context.destination);
    wave.start(start);
    wave.stop((start += seconds));
  }
}
