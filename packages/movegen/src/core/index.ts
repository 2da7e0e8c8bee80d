export * from "./checks";
export * from "./endings";
export * from "./exchange";
export * from "./generate";
export * from "./legality";
export * from "./move-sink";
export * from "./perft";
export * from "./threats";
