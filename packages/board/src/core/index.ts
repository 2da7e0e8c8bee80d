export * from "./attacks";
export * from "./board";
export * from "./position";
export * from "./sliders";
