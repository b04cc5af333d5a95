// What tools/build.ts fills in.

/** Where the core's WebAssembly is: beside the page, or inside it. */
declare const CORE_URL: string;
/** Likewise the weights with which the coach finds a cube. */
declare const FINDER_URL: string;
declare const WORKER_SOURCE: string;
declare const IS_ONE_FILE: boolean;
/** For the service worker: the site's files, and a name that changes with any of them. */
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;
declare const CATALOGUE_FILES: Partial<Record<string, string>>;

interface BuiltLanguage {
  code: string;
  name: string;
  /** Its catalogue's. */
  url: string;
  /** What is shown until that has come, and if it doesn't. */
  headline: string;
  unloaded: string;
}
declare const LANGUAGES: [BuiltLanguage, ...BuiltLanguage[]];
