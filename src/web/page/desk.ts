/** The work of one view: its engine, its progress, a way to cancel it, and why it failed. */

import { button, element, scrollable, withCode } from "./dom";
import { Engine, Refused } from "./engine";
import type { Failure, Progress, Requests } from "./protocol";

export type Ask = <Name extends keyof Requests>(
  name: Name,
  argument: Requests[Name][0],
  files?: Blob[],
) => Promise<Requests[Name][1]>;

type Task = (ask: Ask) => Promise<void>;

const STAGES = { searching: "Searching", solving: "Solving", checking: "Checking" };
const STATUSES = { rejected: "Rejected", error: "Error", undecided: "Undecided" };

/** The lines after the first point to a place in the input. */
export function failureBox({ status, reason }: Failure): HTMLElement {
  const [cause = "", ...place] = reason.split("\n");
  return element(
    "div",
    { class: `failure ${status}` },
    element("p", {}, element("strong", {}, `${STATUSES[status]}: `), ...withCode(cause)),
    place.length ? scrollable(element("pre", {}, place.join("\n"))) : "",
  );
}

export class Desk {
  readonly #engine = new Engine((progress) => this.#report(progress));
  readonly #stage = element("span");
  readonly #bar = element("progress", { "aria-label": "Progress" });
  readonly #cancel = button("Cancel", () => this.#stop("Cancelled."));
  readonly #working = element("div", { class: "working", hidden: "" }, this.#bar, this.#stage, this.#cancel);
  readonly #message = element("div", { role: "alert" });
  #controller = new AbortController();
  #last = Promise.resolve();
  #tasks = 0;

  /** `place` is where progress and failures show, within the `view`. */
  constructor(
    readonly view: HTMLElement,
    place: HTMLElement,
  ) {
    place.append(this.#working, this.#message);
    view.addEventListener("keydown", ({ key }) => key === "Escape" && this.isBusy && this.#stop("Cancelled."));
  }

  get isBusy(): boolean {
    return this.#tasks > 0;
  }

  /** Drops all work so far, and begins anew. */
  begin(task: Task): void {
    this.#stop("");
    this.#engine.forget();
    this.follow(task);
  }

  /** Runs a task after those before it, on what they have left in the engine. */
  follow(task: Task): void {
    const { signal } = this.#controller;
    const ask = ((name, argument, files = []) => {
      this.#stage.textContent = name === "check" ? STAGES.checking : "Working";
      this.#bar.removeAttribute("value");
      return this.#engine.ask(name, argument, files, signal);
    }) as Ask;
    const run = async (): Promise<void> => {
      try {
        if (!signal.aborted) await task(ask);
      } catch (error) {
        const failure: Failure = error instanceof Refused ? error.failure : { status: "error", reason: String(error) };
        if (!signal.aborted) this.#message.replaceChildren(failureBox(failure));
      }
      this.#count(-1);
    };
    this.#message.replaceChildren();
    this.#count(1);
    this.#last = this.#last.then(run);
  }

  #stop(note: string): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#message.replaceChildren(element("p", { class: "note" }, note));
  }

  #count(more: number): void {
    this.#tasks += more;
    this.#working.hidden = !this.isBusy;
    this.view.toggleAttribute("data-busy", this.isBusy);
  }

  #report({ stage, steps, total }: Progress): void {
    const amount = total ? `${Math.floor((100 * steps) / total)}%` : `${steps.toLocaleString("en")} steps`;
    this.#stage.textContent = steps ? `${STAGES[stage]}, ${amount}` : STAGES[stage];
    if (total) this.#bar.value = steps / total;
    else this.#bar.removeAttribute("value");
  }
}
