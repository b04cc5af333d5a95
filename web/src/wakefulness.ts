// Keeps the screen on while both hands are on the cube.

let lock: Promise<WakeLockSentinel | undefined> | undefined;
let isLost = false;

/** To be called from a tap, without which some browsers refuse. */
export function forgetLostLock(): void {
  if (isLost) [lock, isLost] = [undefined, false];
}

async function acquire(): Promise<WakeLockSentinel | undefined> {
  isLost = false;
  // A phone that is saving power may refuse, or take it back.
  const held = await navigator.wakeLock.request("screen").catch(() => undefined);
  if (held) held.onrelease = (): boolean => (isLost = true);
  else isLost = true;
  return held;
}

/** A browser takes the lock back from a hidden page, so this is to be called when that changes too. */
export function stayAwake(isWanted: boolean): void {
  if (isWanted && "wakeLock" in navigator) {
    lock ??= acquire();
  } else {
    void lock?.then((held) => held && Object.assign(held, { onrelease: null }).release());
    lock = undefined;
  }
}
