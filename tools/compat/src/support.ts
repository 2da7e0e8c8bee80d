// MDN's compatibility data, held against the oldest browsers that Ferz supports.
import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "@ferz/ui/browsers";
import type { BrowserName, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";

const DATA: Identifier = createRequire(import.meta.url)("@mdn/browser-compat-data");

const { chrome, firefox, safari } = OLDEST_BROWSERS;
const OLDEST = { ...OLDEST_BROWSERS, chrome_android: chrome, firefox_android: firefox, safari_ios: safari };

/** A feature that some source uses, by its path in MDN's data, such as `api.AbortSignal.any_static`. */
export interface Use {
  readonly feature: string;
  readonly where: string;
}

export const lookUp = (feature: string): Identifier | undefined =>
  feature
    .split(".")
    .reduce<Identifier | undefined>(
      (data, name) => (data && Object.hasOwn(data, name) ? data[name] : undefined),
      DATA,
    );

/** The supported browsers that lack the feature. */
export function browsersWithout(feature: string): string[] {
  const support = lookUp(feature)?.__compat?.support;
  if (!support) throw new Error(`MDN's data has no ${feature}`);
  // The bundler adds the prefixes of style sheets.
  const mayBePrefixed = feature.startsWith("css.properties.");
  return Object.entries(OLDEST)
    .filter(([browser, version]) =>
      [support[browser as BrowserName] ?? []].flat().every((each) => !covers(each, version, mayBePrefixed)),
    )
    .map(([browser, version]) => `${browser} ${version}`);
}

function covers(statement: SimpleSupportStatement, version: string, mayBePrefixed: boolean): boolean {
  const {
    version_added: added,
    version_removed: removed,
    flags,
    prefix,
    alternative_name: alias,
  } = statement;
  if (!added || added === "preview" || flags || alias || (prefix && !mayBePrefixed)) return false;
  const isReached = (other: string): boolean =>
    other.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return isReached(added) && !(removed && isReached(removed));
}
