/** The address holds the view and its input, after the `#`, which no server sees: `#decide?game=R13&grundy=on`. */

export type Fields = Record<string, string>;

export function link(view: string, fields: Fields = {}): string {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value)).toString();
  return query ? `#${view}?${query}` : `#${view}`;
}

export function readLink(hash: string): [view: string, fields: Fields] {
  const [view = "", ...query] = hash.slice(1).split("?");
  return [view, Object.fromEntries(new URLSearchParams(query.join("?")))];
}

/** Puts a view's input in the address, without showing it again. */
export function record(view: string, fields: Fields): void {
  const address = link(view, fields);
  if (address !== location.hash) history.pushState(null, "", address);
  dispatchEvent(new CustomEvent("recorded"));
}
