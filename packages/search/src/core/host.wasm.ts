import { Move } from "@ferz/types/core";

@external("host", "grantNodes")
export declare function grantNodes(): i32;

@external("host", "announceRootMove")
export declare function announceRootMove(move: Move, number: i32): void;
