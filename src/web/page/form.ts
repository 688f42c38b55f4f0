/** The form in which a game is typed, with its examples. */

import { element, find } from "./dom";
import { type Fields, link, record } from "./link";
import type { Question } from "./protocol";

export type Example = [label: string, fields: Fields];

export function question(fields: Fields): Question {
  const { game = "", variant = "", ending = "", parameters = "", characteristic = "", first = "" } = fields;
  const [grundy, moves] = [fields.grundy === "on", fields.moves === "on"];
  return { game, variant, ending, parameters, characteristic, first, grundy, moves };
}

/** Gives a function that fills in the form and runs what it then says. Fields that it lacks are dropped. */
export function gameForm(view: HTMLElement, examples: Example[], run: (fields: Fields) => void): (it: Fields) => void {
  const name = view.dataset.view ?? "";
  const form = find<HTMLFormElement>(view, "form.game");
  const text = find<HTMLTextAreaElement>(form, "textarea");
  const options = find<HTMLDetailsElement>(form, "details");
  const read = (): Fields => Object.fromEntries(new FormData(form)) as Fields;
  const fit = (): void => {
    text.rows = Math.min(text.value.split("\n").length, 12);
  };

  find(options, "div").append(find<HTMLTemplateElement>(document, "#game-options").content.cloneNode(true));
  find(view, ".examples").append(
    ...examples.map(([label, it]) => element("li", {}, element("a", { href: link(name, it) }, label))),
  );
  text.addEventListener("input", fit);
  text.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    record(name, read());
    run(read());
  });

  return (fields) => {
    for (const control of form.querySelectorAll<HTMLInputElement>("[name]")) {
      const value = fields[control.name] ?? "";
      if (control.type === "checkbox") control.checked = value === "on";
      else control.value = value;
      if (value && options.contains(control)) options.open = true;
    }
    fit();
    run(read());
  };
}
