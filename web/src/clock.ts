// A clock that stands still while the page is hidden, so that nothing goes on by itself meanwhile.

let hiddenFor = 0;
let hiddenSince: number | undefined;
let runsOn = false;

document.addEventListener("visibilitychange", () => {
  hiddenFor = performance.now() - now();
  hiddenSince = document.hidden && !runsOn ? performance.now() : undefined;
});

/** A solve that is being timed doesn't wait for the page. */
export function keepRunning(isWanted: boolean): void {
  runsOn = isWanted;
}

/** When the clock would have begun had it never stood still, in milliseconds since 1970. */
export function epoch(): number {
  return Math.round(Date.now() - now());
}

/** In milliseconds. */
export function now(): number {
  return (hiddenSince ?? performance.now()) - hiddenFor;
}
