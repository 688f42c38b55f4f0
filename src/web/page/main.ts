/** Shows the view that the address names. Each keeps its state while another one shows. */

import { find } from "./dom";
import { type Fields, readLink } from "./link";
import { check } from "./views/check";
import { classification } from "./views/classification";
import { decide } from "./views/decide";
import { play } from "./views/play";

const views = Object.entries({ decide, play, check, classification }).map(([name, make]) => {
  const section = find(document, `[data-view=${name}]`);
  const tab = find<HTMLAnchorElement>(document, `nav a[href="#${name}"]`);
  const open: (fields: Fields) => void = make(section);
  return { name, section, tab, open, isOpened: false };
});

/** A tab links to what its view shows. With `isShown`, the view has put that in the address itself. */
function route(isShown: boolean): void {
  const [name, fields] = readLink(location.hash);
  const current = views.find((view) => view.name === name) ?? views[0];
  for (const view of views) {
    view.section.hidden = view !== current;
    view.tab.ariaCurrent = view === current ? "page" : null;
  }
  if (!current) return;
  const address = current.name === name ? location.hash : `#${current.name}`;
  if (!isShown && !(current.isOpened && current.tab.hash === address)) current.open(fields);
  current.isOpened = true;
  current.tab.hash = address;
}

addEventListener("hashchange", () => route(false));
addEventListener("recorded", () => route(true));
route(false);
