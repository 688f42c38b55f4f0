/** A verdict, part by part as the core words it. */

import { type Content, element, scrollable } from "./dom";
import type { Verdict } from "./protocol";
import type { Figure, Summary } from "./summary";
import { typeset } from "./typeset";

function table(cells: string[][]): HTMLElement {
  const [head = "", ...body] = cells.map((row, at) => {
    const cell = (text: string): Content => element(at ? "td" : "th", {}, typeset(text));
    return element("tr", row[0] ? {} : { class: "remark" }, ...row.map(cell));
  });
  const whole = element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
  return scrollable(element("div", { class: "wide" }, whole));
}

const paragraph = (line: string): HTMLElement => element("p", {}, typeset(line.trim()));

/** The picture replaces the drawing of a board. */
function shown(figure: Figure | null): HTMLElement[] {
  if (figure?.kind === "table") return [table(figure.rows)];
  if (!figure?.values) return [];
  const [heading, values] = figure.values;
  return [paragraph(heading), scrollable(element("pre", {}, values.trimEnd()))];
}

export function verdictBox({ sheet, summary }: Verdict): HTMLElement {
  const claim = `${sheet.subject}: ${sheet.result}.`;
  const stressed = claim.split(/\b([AB] wins)/).map((it, at) => (at % 2 ? element("strong", {}, it) : typeset(it)));
  return element(
    "div",
    { class: `verdict ${summary.status}` },
    element("p", { class: "claim" }, ...stressed),
    ...sheet.details.map(paragraph),
    ...shown(sheet.figure),
    ...sheet.notes.map(paragraph),
    element("div", { class: "note" }, ...sheet.grounds.map(paragraph)),
    element("p", { class: "seal" }, sheet.seal, element("code", {}, summary.sha256)),
  );
}

/** The winning first moves on a board, by the names of its squares. */
export function winningSquares(summary: Summary): string[] {
  if (summary.kind !== "board") return [];
  return (summary.monomials ?? summary.divisors ?? summary.moves?.map((move) => `(${move})`) ?? []).map(String);
}
