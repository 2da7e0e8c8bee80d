import { render } from "preact";
import { LiveView } from "./live-view";
import { MatchPage } from "./match-page";
import { readReport } from "./read-report";

const report = readReport();
const root = document.getElementById("page") as HTMLElement;
root.replaceChildren();
render(report ? <MatchPage {...report} /> : <LiveView />, root);
