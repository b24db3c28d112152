// Findings: in full in the side panel and the large view, and the errors over everything.

import { byId, counted, make, setText } from "./dom.js";

const SEVERITIES = ["error", "warning", "note"];
const MOST_LISTED = 300;
const MOST_OVER_CARDS = 20;

export const worstFirst = (findings) => SEVERITIES.flatMap((each) => findings.filter((one) => one.severity === each));

export const hasErrors = (state) => Boolean(state.failure) || state.findings.some((one) => one.severity === "error");

export function findingView(finding, isLinked = false) {
  const link = isLinked && finding.cardKey && make("a", "", "Show the card");
  if (link) link.href = `#card/${finding.cardKey}`;
  const label = make("b", "", [finding.severity, finding.code].join(" ").trim());
  return make("article", `finding ${finding.severity}`,
    make("header", "", label, make("span", "place", finding.place), link),
    make("p", "message", finding.message),
    finding.excerpt && make("pre", "", finding.excerpt),
    finding.hint && make("p", "hint", finding.hint));
}

function listOf(findings, most) {
  const rest = findings.length - most;
  const more = rest > 0 ? [make("p", "notice", `And ${rest} more, which cardforge lint lists.`)] : [];
  return [...findings.slice(0, most).map((finding) => findingView(finding, true)), ...more];
}

let listed = "";

export function showFindings(state) {
  const failure = state.failure ? [{ severity: "error", message: state.failure }] : [];
  const findings = [...failure, ...worstFirst(state.findings)];
  const content = JSON.stringify([state.stale, findings]);
  if (content === listed) return;
  listed = content;

  const groups = SEVERITIES.map((severity) => findings.filter((finding) => finding.severity === severity));
  const tally = groups.filter((group) => group.length).map((group) => counted(group.length, group[0].severity));
  setText(byId("show-findings"), tally.join(", ") || "No findings");
  byId("show-findings").className = findings[0]?.severity ?? "";
  const all = findings.length ? listOf(findings, MOST_LISTED) : [make("p", "notice", "Lint has nothing to say.")];
  byId("findings").replaceChildren(...all);

  const [errors] = groups;
  const outcome = state.stale ? "Showing the last good cards." : "Downloads wait until the game has none.";
  byId("errors").hidden = !errors.length;
  if (state.stale) byId("errors").open = true;
  setText(byId("errors-title"), errors.length ? `${counted(errors.length, "error")}. ${outcome}` : "");
  byId("errors-list").replaceChildren(...listOf(errors, MOST_OVER_CARDS));
}
