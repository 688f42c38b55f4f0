/** The classification, as the checker finds it in the committed certificates. */

import { Desk } from "../desk";
import { element, find, typeset } from "../dom";
import { Refused } from "../engine";
import { question } from "../form";
import { type Fields, link } from "../link";
import { downloads, proof } from "../proof";
import type { Failure, Verdict } from "../protocol";
import type { ClassEntry } from "../summary";
import { verdictBox } from "../verdict";

const FIRST_RANK = 9;
/** By the `winner` of a class: its colour, its mark, and what they mean. */
const MIXED = { shade: "mixed", mark: "A, B", meaning: "each wins on some" };
const KINDS: Record<string, typeof MIXED> = {
  A: { shade: "a", mark: "A", meaning: "A wins on all" },
  B: { shade: "b", mark: "B", meaning: "B wins on all" },
  both: MIXED,
  undecided: { shade: "open", mark: "?", meaning: "open" },
};

const rankOf = ({ hilbert }: ClassEntry): number => hilbert.reduce((sum, h) => sum + h, 0);

function chart(classes: ClassEntry[], rank: number): HTMLElement[] {
  const tile = (it: ClassEntry): HTMLElement => {
    const { shade, mark, meaning } = KINDS[it.winner] ?? MIXED;
    const href = link("classification", { rank: String(rank), class: it.hilbert.join("-") });
    const attributes = { href, class: `tile ${shade}`, title: meaning, "data-class": it.hilbert.join("-") };
    return element("a", attributes, `(${it.hilbert}) `, element("b", {}, mark));
  };
  const row = (n: number): HTMLElement[] => [
    element("dt", {}, `rank ${n}`),
    element("dd", {}, ...classes.filter((it) => rankOf(it) === n).map(tile)),
  ];
  const key = Object.values(KINDS).map(({ shade, mark, meaning }) =>
    element("span", {}, element("span", { class: `tile ${shade}` }, element("b", {}, mark)), ` ${meaning}`),
  );
  return [
    element("h2", {}, "Local algebras by Hilbert function"),
    element("p", { class: "key" }, ...key),
    element("dl", {}, ...[...new Set(classes.map(rankOf))].flatMap(row)),
  ];
}

export function classification(view: HTMLElement): (fields: Fields) => void {
  const desk = new Desk(view, find(view, ".desk"));
  const [whole, tiles, detail] = [find(view, ".theorem"), find(view, ".chart"), find(view, ".class")];
  let checked: { rank: number; outcomes: (Verdict | Failure)[] } | undefined;

  function load(rank: number): void {
    checked = undefined;
    for (const part of [whole, tiles]) part.replaceChildren();
    desk.begin(async (ask) => {
      const committed = await import("../committed");
      const choice = (n: number): HTMLElement =>
        element(
          "a",
          { href: link("classification", { rank: String(n) }), "aria-current": String(n === rank) },
          String(n),
        );
      find(view, ".ranks").replaceChildren("Up to rank ", ...committed.ranks.map(choice));
      const missing: Failure = { status: "error", reason: "no theorem of that rank is at hand" };
      const outcomes = committed.ranks.includes(rank) ? await ask("check", null, committed.theorem(rank)) : [];
      const [theorem = missing] = outcomes;
      if (!("summary" in theorem)) throw new Refused(theorem);
      checked = { rank, outcomes };
      whole.append(element("h2", {}, "The theorem"), verdictBox(theorem));
      if (theorem.summary.kind === "classification") tiles.append(...chart(theorem.summary.classes, rank));
    });
  }

  function open(name: string): void {
    desk.follow(async (ask) => {
      if (!checked) return;
      const isWanted = (it: Verdict | Failure): it is Verdict =>
        "summary" in it && it.summary.kind === "class" && it.summary.hilbert.join("-") === name;
      const verdict = checked.outcomes.find(isWanted);
      const heading = element("h2", { tabindex: "-1" }, `Hilbert function (${name.replaceAll("-", ",")})`);
      for (const it of tiles.querySelectorAll("a")) it.ariaCurrent = String(it.dataset.class === name);
      detail.replaceChildren(heading, verdict ? verdictBox(verdict) : element("p", {}, "Nothing is claimed of it."));
      if (verdict?.summary.kind === "class") {
        const place = checked.outcomes.indexOf(verdict);
        const games: HTMLElement[] = [];
        for (const { ring, characteristic } of verdict.summary.rings) {
          const href = link("play", { game: ring, characteristic: characteristic ?? "" });
          games.push(element("a", { href }, "Play on ", typeset(await ask("read", question({ game: ring })))));
        }
        detail.append(element("div", { class: "actions" }, ...downloads(desk, place, verdict).slice(1), ...games));
        detail.append(await proof(ask, place));
      }
      heading.focus({ preventScroll: true });
      heading.scrollIntoView();
    });
  }

  return (fields) => {
    const rank = Number(fields.rank ?? FIRST_RANK);
    detail.replaceChildren();
    if (checked?.rank !== rank) load(rank);
    if (fields.class) open(fields.class);
  };
}
