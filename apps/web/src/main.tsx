import { render } from "preact";
import { WORKSPACE_FORMAT } from "./analyse/workspace-format";
import { App } from "./app";
import { keepFocus } from "./controls/keep-focus";
import { downloadNetwork } from "./engine/network";
import { MATCH_FORMAT } from "./play/match-format";
import { Autosaved } from "./storage/autosaved";

// If this fails, the engine's first task tries again and reports it.
downloadNetwork().catch(() => {});

const [game, analysis] = [new Autosaved(MATCH_FORMAT), new Autosaved(WORKSPACE_FORMAT)];
const root = document.getElementById("page") as HTMLElement;
keepFocus(root);
Promise.all([game.load(), analysis.load()]).then(() => render(<App game={game} analysis={analysis} />, root));
