// The core's files, in the browser's storage.

const PREFIX = "cubesight/";

/** None where storage is blocked. That is told when something is to be kept. */
export function storedFiles(): Record<string, string> {
  try {
    const ours = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

export class Storage {
  /** Also those that could not be kept, so that they last as long as the page does. */
  readonly files = new Map(Object.entries(storedFiles()));

  /** `onChange` hears of what other tabs have stored. */
  constructor(onChange: () => void) {
    addEventListener("storage", ({ key, newValue }) => {
      if (!key?.startsWith(PREFIX)) return;
      this.note(key.slice(PREFIX.length), newValue);
      onChange();
    });
  }

  private note(name: string, text: string | null): void {
    if (text === null) this.files.delete(name);
    else this.files.set(name, text);
  }

  /** With no text it removes the file. Returns whether that will outlast the page. */
  keep(name: string, text: string | null): boolean {
    this.note(name, text);
    try {
      if (text === null) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, text);
      return true;
    } catch {
      return false;
    }
  }
}
