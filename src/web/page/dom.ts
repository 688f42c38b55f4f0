/** Builds elements. A string is a text node, unless it is given to `typeset`. */

import type { Html } from "./summary";

export type Content = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...content: Content[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of content) made.append(child);
  return made;
}

/** A sentence or a formula that the core has set, with all text in it escaped. */
export function typeset(html: Html): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Plain text, in which what stands between backticks is to be typed. */
export function withCode(text: string): Content[] {
  return text.split(/`([^`]*)`/).map((part, at) => (at % 2 ? element("code", {}, part) : part));
}

export function button(label: string, press: () => void): HTMLButtonElement {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", press);
  return made;
}

/** The element of `index.html` that a selector names. */
export function find<Found extends HTMLElement = HTMLElement>(within: ParentNode, selector: string): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

const overflow = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (!target.isConnected) overflow.unobserve(target);
    else if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
  }
});

/** Lets the keyboard scroll a box if it turns out too narrow. */
export function scrollable<Box extends Element>(box: Box): Box {
  overflow.observe(box);
  return box;
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
