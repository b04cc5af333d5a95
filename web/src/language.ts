// Which language the page is in, and changing it.

import { storedFiles } from "./storage";

/** A copy of the setting, since the catalogue is needed before the core that reads the settings. */
export const LANGUAGE_FILE = "language";

export type Language = (typeof LANGUAGES)[number];

const named = (locale: string | null | undefined): Language | undefined =>
  LANGUAGES.find(({ code }) => code === locale?.toLowerCase().split(/[-_]/)[0]);

/** By the address, the settings or the browser. English is the first. */
export function wantedLanguage(): Language {
  const wishes = [new URLSearchParams(location.search).get("lang"), storedFiles()[LANGUAGE_FILE], ...navigator.languages];
  return wishes.map(named).find((language) => language !== undefined) ?? LANGUAGES[0];
}

/** The one that the page was opened in. */
export const language = wantedLanguage();

export const isInOurLanguage = (locale: string): boolean => named(locale) === language;

/** Loads the page anew. `code` goes into the address, for a browser that keeps nothing. */
export function reopen(code?: string): void {
  const address = new URL(location.href);
  if (code === undefined) address.searchParams.delete("lang");
  else address.searchParams.set("lang", code);
  history.replaceState(null, "", address);
  location.reload();
}
