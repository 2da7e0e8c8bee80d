/** The oldest browsers that the pages and the library support, by the names that esbuild and MDN both use. */
export const OLDEST_BROWSERS = { chrome: "111", edge: "111", firefox: "121", safari: "16.4" };
