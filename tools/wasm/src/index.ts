export { type CompileOptions, compile } from "./compile";
export { specialize } from "./specialize";
