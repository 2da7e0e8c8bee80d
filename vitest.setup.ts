import fc from "fast-check";

// Every run tries the same cases. Set FERZ_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.FERZ_SEED ?? 960) });
