// The page's own sentences. Those about cubes come from the core, which gets the same catalogue.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { language } from "./language";

const bundle = new FluentBundle(language.code, { useIsolating: false });

export function learnWords(catalogue: string): void {
  bundle.addResource(new FluentResource(catalogue));
}

export function words(id: string, variables?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`the catalogue lacks ${id}`);
  return bundle.formatPattern(pattern, variables);
}
