/** A verdict, part by part as the core words it. */

import { type Content, element, scrollable, typeset } from "./dom";
import type { Verdict } from "./protocol";
import type { Figure, Html, Summary } from "./summary";

function table(cells: Html[][]): HTMLElement {
  const [head = "", ...body] = cells.map((row, at) => {
    const cell = (text: Html): Content => element(at ? "td" : "th", {}, typeset(text));
    return element("tr", row[0] ? {} : { class: "remark" }, ...row.map(cell));
  });
  const whole = element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
  return scrollable(element("div", { class: "wide" }, whole));
}

const paragraph = (line: Html): HTMLElement => element("p", {}, typeset(line));

/** The picture replaces the drawing of a board. */
function shown(figure: Figure | null): HTMLElement[] {
  if (figure?.kind === "table") return [table(figure.rows)];
  if (!figure?.values) return [];
  const [heading, values] = figure.values;
  return [element("p", {}, heading), scrollable(element("pre", {}, values.trimEnd()))];
}

export function verdictBox({ sheet, summary }: Verdict): HTMLElement {
  return element(
    "div",
    { class: `verdict ${summary.status}` },
    element("p", { class: "claim" }, typeset(sheet.claim)),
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
