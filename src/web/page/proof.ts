/** The proof for people, and the files that a certificate gives. */

import style from "../../core/report/explain/render/page.css?inline";
import type { Ask, Desk } from "./desk";
import { button, download, element, scrollable, typeset } from "./dom";
import type { Verdict } from "./protocol";

/** In characters of HTML. */
const LONGEST_SHOWN = 3_000_000;

const sheet = new CSSStyleSheet();
sheet.replaceSync(style);

/** Each proof has a tree of its own for its styles and links. */
export async function proof(ask: Ask, place: number): Promise<HTMLElement> {
  const html = await ask("proof", place);
  if (html.length > LONGEST_SHOWN) return element("p", {}, "The proof is too long to show here. Download it to read.");
  const host = element("div", { class: "proof" });
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  root.append(typeset(html));
  root.querySelectorAll(".wide, .picture").forEach(scrollable);
  root.addEventListener("click", (event) => {
    const cited = (event.target as Element).closest("a[href]")?.getAttribute("href");
    if (!cited) return;
    event.preventDefault();
    const lemma = root.getElementById(cited.slice(1));
    lemma?.querySelector("details")?.setAttribute("open", "");
    lemma?.querySelector("summary")?.focus();
    lemma?.scrollIntoView();
  });
  return host;
}

export function downloads(desk: Desk, place: number, { summary }: Verdict): HTMLElement[] {
  const offer = (label: string, ending: string, type: string, text: (ask: Ask) => Promise<string>): HTMLElement =>
    button(label, () =>
      desk.follow(async (ask) =>
        download(`ideal-chomp-${summary.sha256.slice(0, 8)}.${ending}`, type, await text(ask)),
      ),
    );
  return [
    offer("Download certificate", "json", "application/json", (ask) => ask("file", place)),
    offer("Proof as LaTeX", "tex", "application/x-tex", (ask) => ask("explain", [place, "latex"])),
    offer("Proof as HTML", "html", "text/html", (ask) => ask("explain", [place, "html"])),
  ];
}
