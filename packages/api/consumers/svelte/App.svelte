<script>
import * as ferz from "ferz";
import exercise from "../exercise.cjs";

// Svelte holds this behind a deep Proxy.
const app = $state({ game: ferz.createInitialGameState(), outcome: "" });
for (const move of ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6"])
  app.game = ferz.applyMove(app.game, move).state;
app.game = $state.snapshot(app.game);
app.game = ferz.applyMove(app.game, "Ng1").state;
exercise(ferz, app.game).then((outcome) => {
  app.outcome = outcome;
});
</script>

<output>{app.outcome}</output>
