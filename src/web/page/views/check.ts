/** The checker's verdict on the reader's own files. */

import { Desk, failureBox } from "../desk";
import { button, element, find } from "../dom";
import { Refused } from "../engine";
import { chosen, dropped, type Named } from "../files";
import { question } from "../form";
import { picture } from "../picture";
import { downloads, proof } from "../proof";
import type { Failure, Verdict } from "../protocol";
import { verdictBox } from "../verdict";

const MOST_MEGABYTES = 500;
/** With more results of a kind than this, they start folded. */
const MOST_OPEN = 5;

interface Result {
  name: string;
  place: number;
  outcome: Verdict | Failure;
}

const status = ({ outcome }: Result): string => ("summary" in outcome ? outcome.summary.status : outcome.status);
const partsOf = ({ outcome }: Result): string[] => ("parts" in outcome ? outcome.parts : []);

function tally(results: Result[]): string {
  const count = (wanted: string): number => results.filter((result) => status(result) === wanted).length;
  if (count("verified") === results.length) {
    return results.length === 1 ? "The certificate is verified." : `All ${results.length} certificates are verified.`;
  }
  const words = { rejected: "rejected", error: "unreadable or incomplete", undecided: "undecided", partial: "partial" };
  const counts = Object.entries({ ...words, verified: "verified" }).filter(([key]) => count(key));
  return `Not all verified: ${counts.map(([key, word]) => `${count(key)} ${word}`).join(", ")}.`;
}

export function check(view: HTMLElement): () => void {
  const desk = new Desk(view, find(view, ".desk"));
  const [total, list, zone] = [find(view, ".tally"), find(view, ".results"), find(view, ".drop")];

  function body({ place, outcome }: Result): HTMLElement[] {
    if (!("summary" in outcome)) return [failureBox(outcome)];
    const [result, reasons] = [element("div", { class: "result" }, verdictBox(outcome)), element("div")];
    const read = button("Read the proof", () =>
      desk.follow(async (ask) => {
        result.replaceChildren(verdictBox(outcome), picture(await ask("draw_certificate", place)));
        reasons.replaceChildren(await proof(ask, place));
      }),
    );
    return [result, element("div", { class: "actions" }, read, ...downloads(desk, place, outcome).slice(1)), reasons];
  }

  function entry(result: Result, _: number, all: Result[]): HTMLElement {
    const badge = element("span", { class: `badge ${status(result)}` }, status(result));
    const head = element("summary", {}, element("code", {}, result.name), " ", badge);
    const made = element("details", { class: "file" }, head);
    const unfold = (): void => {
      if (made.open && made.children.length === 1) made.append(...body(result));
    };
    made.addEventListener("toggle", unfold);
    made.open = all.length <= MOST_OPEN;
    unfold();
    return made;
  }

  function show(results: Result[]): void {
    const cited = new Set(results.flatMap(partsOf));
    const isPart = ({ outcome }: Result): boolean => "summary" in outcome && cited.has(outcome.summary.sha256);
    const failed = results.filter(({ outcome }) => !("summary" in outcome));
    const [parts, wholes] = [results.filter(isPart), results.filter((it) => !isPart(it) && !failed.includes(it))];
    wholes.sort((a, b) => partsOf(b).length - partsOf(a).length);
    total.textContent = tally(results);
    list.append(...failed.map(entry), ...wholes.map(entry));
    if (parts.length === 0) return;
    const head = element("summary", {}, `The parts that these rest on (${parts.length})`);
    list.append(element("details", { class: "parts" }, head, ...parts.map(entry)));
  }

  function run(gathered: Named[] | Promise<Named[]>): void {
    total.replaceChildren();
    list.replaceChildren();
    desk.begin(async (ask) => {
      const named = (await gathered).sort(([a], [b]) => (a < b ? -1 : 1));
      const files = named.map(([, file]) => file);
      if (files.length === 0) throw new Refused({ status: "error", reason: "there is no certificate (no .json file)" });
      if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1e6) {
        const reason = `the page reads at most ${MOST_MEGABYTES} MB at once; the command line reads more`;
        throw new Refused({ status: "undecided", reason });
      }
      const outcomes = await ask("check", null, files);
      show(outcomes.map((outcome, place) => ({ name: named[place]?.[0] ?? "the shards, joined", place, outcome })));
    });
  }

  for (const input of view.querySelectorAll("input")) {
    input.addEventListener("change", () => {
      run(chosen(input));
      input.value = "";
    });
  }
  // Files may be dropped anywhere, whichever view shows.
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("over");
  });
  addEventListener("dragleave", () => zone.classList.remove("over"));
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.remove("over");
    location.hash = "check";
    run(dropped(event.dataTransfer));
  });
  // A browser compiles each function when it is first called. This calls the checker while the reader looks for files.
  return () => {
    if (!desk.isBusy && !total.textContent)
      desk.begin(async (ask) => void (await ask("prove", question({ game: "R12" }))));
  };
}
