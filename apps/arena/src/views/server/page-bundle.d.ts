// The types of dist/page-bundle.js, which build.mjs makes from ../page.
export const script: string;
export const style: string;
