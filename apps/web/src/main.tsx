import { render } from "preact";
import { WORKSPACE_FORMAT } from "./analyse/workspace-format";
import { App } from "./app";
import { keepFocus } from "./controls/keep-focus";
import { downloadNetwork } from "./engine/network";
import { MATCH_FORMAT } from "./play/match-format";
import { ROUND_FORMAT } from "./practice/round";
import { SETUP_FORMAT } from "./setup/setup";
import { Autosaved } from "./storage/autosaved";
import { sweep } from "./storage/database";

// If this fails, the engine's first task tries again and reports it.
downloadNetwork().catch(() => {});

const work = {
  game: new Autosaved(MATCH_FORMAT),
  analysis: new Autosaved(WORKSPACE_FORMAT),
  setup: new Autosaved(SETUP_FORMAT),
  practice: new Autosaved(ROUND_FORMAT),
};
const root = document.getElementById("page") as HTMLElement;
keepFocus(root);
Promise.all(Object.values(work).map((each) => each.load())).then(() => {
  // A sweep that fails loses nothing.
  sweep().catch(() => {});
  render(<App {...work} />, root);
});
