export * from "./core";
export * from "./names";
export * from "./result";
