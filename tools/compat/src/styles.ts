// Finds the features that a minified style sheet uses.
import { lookUp, type Use } from "./support";

const UNITS: readonly (readonly [RegExp, string])[] = [
  [/\d(?:dvh|dvw)\b/, "viewport_percentage_units_dynamic"],
  [/\dcq[whib]\b/, "container_query_length_units"],
  [/\dlh\b/, "lh"],
];

export function usesInStyles(css: string, where: string): Use[] {
  const found = (pattern: RegExp, paths: (name: string, value: string) => string[]): string[] =>
    [...css.matchAll(pattern)].flatMap(([, name, value]) => paths(name, value));
  const features = [
    ...found(/[{;]([a-z][a-z-]*):([^;{}]*)(?=[;}])/g, (property, value) => [
      `css.properties.${property}`,
      ...value.split(" ").map((keyword) => `css.properties.${property}.${keyword}`),
    ]),
    ...found(/([a-z][a-z-]*)\(/g, (name) =>
      ["", "color.", "gradient."].map((group) => `css.types.${group}${name}`),
    ),
    ...found(/:([a-z][a-z-]*)(?=[^;{}]*\{)/g, (name) => [`css.selectors.${name}`]),
    ...found(/@([a-z-]+)/g, (name) => [`css.at-rules.${name}`]),
    ...UNITS.flatMap(([pattern, name]) => (pattern.test(css) ? `css.types.length.${name}` : [])),
  ];
  return [...new Set(features)]
    .filter((feature) => lookUp(feature)?.__compat)
    .map((feature) => ({ feature, where }));
}
