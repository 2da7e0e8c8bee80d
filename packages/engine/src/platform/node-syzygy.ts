// Loaded only when an engine is given tablebases.
export { findTables } from "@ferz/syzygy";
export { SYZYGY_WORKER as workerCode } from "#built-syzygy";
