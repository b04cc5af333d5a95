// The page's own sentences. Those about cubes come from the core.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import english from "../../locales/en/web.ftl";

const bundle = new FluentBundle("en", { useIsolating: false });
bundle.addResource(new FluentResource(english));

export function words(id: string, variables?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`the catalogue lacks ${id}`);
  return bundle.formatPattern(pattern, variables);
}
