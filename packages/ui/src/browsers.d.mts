export const OLDEST_BROWSERS: Record<"chrome" | "edge" | "firefox" | "safari", string>;
