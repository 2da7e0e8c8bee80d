export type * from "./events";
