/** A game against the machine. */

import { type Ask, Desk } from "../desk";
import { element, find, typeset, withCode } from "../dom";
import { type Example, gameForm, question } from "../form";
import type { Fields } from "../link";
import { picture } from "../picture";
import type { Action, Labelled, Position } from "../protocol";
import type { Html, Player } from "../summary";

const FIRST = { game: "4x7" };
const EXAMPLES: Example[] = [
  ["a chocolate bar", FIRST],
  ["a ring", { game: "K[x,y]/(x^4, y^3)" }],
  ["the plane", { game: "K[x,y]" }],
  ["the integers", { game: "Z" }],
  ["the divisors of 360", { game: "360", variant: "divisors" }],
  ["a sum of games", { game: "3x4 + K[x,y]/(x^2, y^2) + *3" }],
];

export function play(view: HTMLElement): (fields: Fields) => void {
  const desk = new Desk(view, find(view, ".desk"));
  const [table, board, remarks] = [find(view, ".table"), find(view, ".board"), find(view, ".remarks")];
  const typed = find<HTMLInputElement>(view, "#move");
  const control = (name: string): HTMLButtonElement => find(view, `[data-does=${name}]`);
  let you: Player = "A";
  let start: Labelled[] = [];
  let now: Position | undefined;

  const say = (lines: Html[]): void => remarks.append(...lines.map((line) => element("p", {}, typeset(line))));
  const canUndo = ({ moves }: Position): boolean => moves.length > (you === "A" ? 0 : 1);

  function show(position: Position): Position {
    const { grids, moves, turn, winner, winning } = position;
    const hadFocus = board.contains(document.activeElement);
    now = position;
    table.hidden = false;
    board.replaceChildren(picture(grids, { start, marked: winning ? [winning] : [], play: (it) => move(it) }));
    if (hadFocus) (board.querySelector("button") ?? board).focus({ preventScroll: true });
    const ended = winner === you ? `You win, as ${you}.` : `The machine wins, as ${winner}.`;
    const going = turn === you ? `Your move, as ${you}.` : "The machine is to move.";
    find(view, ".turn").textContent = winner ? ended : going;
    find(view, ".position").replaceChildren(typeset(position.summary));
    find(view, ".rules").replaceChildren(...position.rules.split("\n").map((it) => element("p", {}, ...withCode(it))));
    find(view, ".moves").replaceChildren(
      ...moves.map((name, at) => element("li", {}, `${at % 2 ? "B" : "A"} plays `, typeset(name))),
    );
    control("hint").disabled = control("enter").disabled = winner !== null || turn !== you;
    control("undo").disabled = control("mistake").disabled = !canUndo(position);
    control("reply").hidden = winner !== null || turn === you;
    say(position.remarks);
    return position;
  }

  const act = async (ask: Ask, action: Action): Promise<Position> => show(await ask("in_game", action));

  /** Lets the machine move if it is to, and says what went wrong if it has won. */
  async function goOn(ask: Ask, position: Position): Promise<void> {
    const { winner } = position.winner || position.turn === you ? position : await act(ask, "reply");
    if (winner && winner !== you) await act(ask, "mistake");
  }

  /** What is pressed while the machine thinks was meant for another position, and is dropped. */
  function then(task: (ask: Ask, position: Position) => Promise<unknown>): void {
    const position = now;
    if (desk.isBusy || !position) return;
    remarks.replaceChildren();
    desk.follow(async (ask) => void (await task(ask, position)));
  }

  function move(text: string): void {
    if (control("enter").disabled) return;
    const [, polynomial] = /^\s*root\s+(.*)/i.exec(text) ?? [];
    then(async (ask) => {
      const position = await act(ask, polynomial ? { adjoin: polynomial } : { enter: text });
      typed.value = "";
      await goOn(ask, position);
    });
  }

  find(view, "form.move").addEventListener("submit", (event) => {
    event.preventDefault();
    move(typed.value);
  });
  control("reply").onclick = () => then(goOn);
  control("hint").onclick = () => then((ask) => act(ask, "hint"));
  control("mistake").onclick = () =>
    then(async (ask) => (await act(ask, "mistake")).remarks.length || say(["No mistake is known."]));
  control("undo").onclick = () =>
    then(async (ask) => (await act(ask, "undo")).turn === you || (await act(ask, "undo")));

  const fill = gameForm(view, EXAMPLES, (fields) => {
    now = undefined;
    table.hidden = true;
    remarks.replaceChildren();
    desk.begin(async (ask) => {
      const position = await ask("start", question(fields));
      you = fields.side === "B" ? "B" : "A";
      start = position.grids;
      await goOn(ask, show(position));
    });
  });
  return (fields) => fill(fields.game ? fields : FIRST);
}
