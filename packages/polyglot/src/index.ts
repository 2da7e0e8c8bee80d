export { PolyglotBook } from "./book";
export { type BookMove, pickByWeight } from "./move";
