/** A verdict, line for line as the core words it. */

import { type Content, element, scrollable } from "./dom";
import type { Verdict } from "./protocol";
import type { Summary } from "./summary";
import { typeset } from "./typeset";

const SMALL_PRINT = /^ *(Holds over|Assumes|Proved in Lean)/;
/** A row of a classification, or its head. A line that is indented further remarks on the row above. */
const ROW = /^ *(\d+|rank) +(\([\d,]+\)|Hilbert function) +(.*)$/;

function table(lines: string[]): HTMLElement {
  const rows = lines.map((line, at) => {
    const cells = ROW.exec(line)?.slice(1);
    const cell = (text: string): Content => element(at ? "td" : "th", {}, typeset(text));
    return element("tr", cells ? {} : { class: "remark" }, ...(cells ?? ["", "", line.trim()]).map(cell));
  });
  const [head = "", ...body] = rows;
  const whole = element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
  return scrollable(element("div", { class: "wide" }, whole));
}

const paragraph = (line: string): HTMLElement => element("p", {}, typeset(line.trim()));

/** The details of a board draw it in text, which the picture replaces. After an empty line come the Grundy values. */
function detailsOf({ kind }: Summary, lines: string[]): HTMLElement[] {
  if (kind === "classification") return [table(lines)];
  if (kind !== "board") return lines.map(paragraph);
  const gap = lines.findIndex((line) => !line.trim());
  const [heading = "", ...values] = lines.slice(gap + 1);
  return gap < 0 ? [] : [paragraph(heading), scrollable(element("pre", {}, values.join("\n")))];
}

export function verdictBox({ text, summary }: Verdict): HTMLElement {
  const [claim = "", ...lines] = text.split("\n");
  const seal = (lines.pop() ?? "").trim().replace(summary.sha256, "");
  const details = lines.filter((line) => !SMALL_PRINT.test(line));
  const stressed = claim.split(/\b([AB] wins)/).map((it, at) => (at % 2 ? element("strong", {}, it) : typeset(it)));
  return element(
    "div",
    { class: `verdict ${summary.status}` },
    element("p", { class: "claim" }, ...stressed),
    ...detailsOf(summary, details),
    element("div", { class: "note" }, ...lines.filter((line) => SMALL_PRINT.test(line)).map(paragraph)),
    element("p", { class: "seal" }, seal, element("code", {}, summary.sha256)),
  );
}

/** The winning first moves on a board, by the names of its squares. */
export function winningSquares(summary: Summary): string[] {
  if (summary.kind !== "board") return [];
  return (summary.monomials ?? summary.divisors ?? summary.moves?.map((move) => `(${move})`) ?? []).map(String);
}
