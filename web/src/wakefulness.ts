// Keeps the screen on while both hands are on the cube.

let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** A browser takes the lock back from a hidden page, so this is to be called when that changes too. */
export function stayAwake(isWanted: boolean): void {
  if (isWanted && "wakeLock" in navigator) {
    // A phone that is saving power may refuse.
    lock ??= navigator.wakeLock.request("screen").catch(() => undefined);
  } else {
    void lock?.then((held) => held?.release());
    lock = undefined;
  }
}
