/** Sets the formulas in a sentence of the core, such as `A wins on K[x,y]/(x^2, x*y)`, as its proofs set them. */

import { type Content, element } from "./dom";

const TOKEN = /\^\d+|[\p{L}\p{N}_]+(?:'\p{L}+|'+)?|./gsu;
/** `x`, `t12`, `y'` */
const LETTER = /^(\p{L})(\d*)('*)$/u;

const isWord = (token: string): boolean => /^[\p{L}\p{N}_]/u.test(token) && !/^\d+$/.test(token) && !LETTER.test(token);
const endsOperand = (token: string): boolean => /[\p{L}\p{N}_')\]]$/u.test(token);
const beginsOperand = (token: string): boolean => /^[\p{L}\p{N}(]/u.test(token);

function piece(token: string, at: number, tokens: string[]): Content[] {
  const [before, after] = [tokens[at - 1] ?? " ", tokens[at + 1] ?? " "];
  const isInfix = endsOperand(before) && beginsOperand(after);
  const [, letter, index, primes] = LETTER.exec(token) ?? [];
  if (letter) {
    const isArticle = token === "a" && after === " " && /^(?!is$)[\p{L}\p{N}]/u.test(tokens[at + 2] ?? "");
    const isLabel = /^[ABP]$/.test(token) && !/[*^+[]/.test(before + after);
    if ((isArticle && /[ (]/.test(before)) || isLabel) return [token];
    return [element("var", {}, letter), index ? element("sub", {}, index) : "", "′".repeat(primes?.length ?? 0)];
  }
  if (/^\^\d/.test(token)) return [element("sup", {}, token.slice(1))];
  if (/^\d+(x(\d+|omega))+$/.test(token)) return [token.replaceAll("x", " × ").replaceAll("omega", "ω")];
  if (token === "*" && isInfix) return [isWord(before) || isWord(after) || /^\d/.test(after) ? "·" : ""];
  if (token === " " && /[=≠≤≥]/.test(before + after)) return ["\u00a0"];
  if (token === "+" && isInfix) return ["\u00a0+ "];
  if (token === "-" && !isWord(before) && !isWord(after)) return [isInfix ? "\u00a0− " : "−"];
  return [token];
}

/** What stands between backticks is to be typed, and stays as it is. */
export function typeset(text: string): DocumentFragment {
  const line = new DocumentFragment();
  text.split(/`([^`]*)`/).forEach((part, at) => {
    const pieces = at % 2 ? [element("code", {}, part)] : (part.match(TOKEN) ?? []).flatMap(piece);
    for (const each of pieces) line.append(each);
  });
  line.normalize();
  return line;
}
