import { render } from "preact";
import { readReport } from "../../report/read";
import { LiveView } from "./live-view";
import { MatchPage } from "./match-page";

const report = readReport();
const root = document.getElementById("page") as HTMLElement;
root.replaceChildren();
render(report ? <MatchPage {...report} /> : <LiveView />, root);
