export { type BookChoice, chooseOpenings } from "./choose";
export { NEEDS_CHESS960 } from "./opening";
