import * as ferz from "ferz";
import exercise from "../exercise.cjs";

addEventListener("message", async ({ data }) => postMessage(await exercise(ferz, data).catch(String)));
