import * as ferz from "ferz";
import exercise from "../exercise.cjs";

const [{ state }] = ferz.fromPgn("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
exercise(ferz, state).then((outcome) => document.querySelector("output").append(outcome));
