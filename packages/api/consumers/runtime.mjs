// For Bun and Deno. The second thread gets its memory from the first.
import * as ferz from "ferz";
import exercise from "./exercise.cjs";

const engine = ferz.createEngine({ threads: 2, onWarning: console.log });
const [{ state }] = ferz.fromPgn("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1");
await engine.chooseMove(state, "max", { depth: 6 });
await engine.dispose();
console.log(await exercise(ferz, state));
