// A clock that stands still while the page is hidden, so that nothing goes on by itself meanwhile.

let hiddenFor = 0;
let hiddenSince: number | undefined;

document.addEventListener("visibilitychange", () => {
  hiddenFor = performance.now() - now();
  hiddenSince = document.hidden ? performance.now() : undefined;
});

/** In milliseconds. */
export function now(): number {
  return (hiddenSince ?? performance.now()) - hiddenFor;
}
