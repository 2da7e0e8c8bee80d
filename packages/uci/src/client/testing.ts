import { join } from "node:path";
import { commandFor } from "./locate";
import type { EngineCommand } from "./spawn";

export const SCRIPTED_ENGINE = join(import.meta.dirname, "scripted-engine.mjs");

/** See the script for its behaviours. */
export const scripted = (...args: string[]): EngineCommand => commandFor(SCRIPTED_ENGINE, args);
