export * from "./core";
export * from "./names";
export * from "./reported-score";
export * from "./result";
