// What stands after the # of the page's address, which no server sees.

import type { Input } from "./protocol";

/** What this address asks for. `fragment` is without the #. */
export function inputOf(fragment: string): Input | undefined {
  if (fragment === "") return undefined;
  if (fragment === "scan" || fragment === "timer") return { do: fragment };
  const parameters = new URLSearchParams(/(^|&)(cube|moves)=/.test(fragment) ? fragment : `cube=${fragment}`);
  // Chats and mail programs end a link at a space, so moves are joined by underscores.
  const spaced = (name: string): string | null => parameters.get(name)?.replaceAll("_", " ") ?? null;
  return { do: "link", cube: spaced("cube"), moves: spaced("moves") };
}

/** The same for a link of ours that was pasted as text. */
export function inputOfText(text: string): Input {
  const fragment = /^\S+#((?:cube|moves)=\S*)$/.exec(text.trim())?.[1];
  return inputOf(fragment ?? "") ?? { do: "text", name: null, text: wellFormed(text) };
}

/** Half of a surrogate pair is no text that the core could take. */
function wellFormed(text: string): string {
  return new TextDecoder().decode(new TextEncoder().encode(text));
}

export function linkWith(parameters: Record<string, string>): string {
  const joined = Object.entries(parameters).map(([name, value]) => [name, value.replaceAll(" ", "_")]);
  const link = new URL(location.href);
  link.hash = new URLSearchParams(joined).toString();
  return link.href;
}

/** Follows the address now and whenever it changes. Once it has been taken it is cleared, or a reload would begin again. */
export function followLinks(follow: (input: Input) => Promise<boolean>): void {
  const look = (): void => {
    const { hash } = location;
    const input = inputOf(hash.slice(1));
    if (!input) return;
    void follow(input).then((isTaken) => {
      if (isTaken && location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
    });
  };
  addEventListener("hashchange", look);
  look();
}
