/** Staircases and boards, to look at or to play on. */

import { type Content, element, scrollable, typeset } from "./dom";
import type { Labelled } from "./protocol";

/** How many grids, rows of a grid and squares of a row are drawn. */
const MOST = { grids: 24, rows: 30, squares: 60 };
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

interface Drawing {
  /** Moves that win. */
  marked?: string[];
  /** Makes the squares buttons. */
  play?: (move: string) => void;
  /** Where the game began. What has gone since then is drawn faintly. */
  start?: Labelled[];
}

const squaresOf = (grids: Labelled[]): Set<string> => new Set(grids.flatMap(({ grid }) => grid.rows.flat()));

interface Cell {
  move: string;
  label: Content;
  isPoisoned: boolean;
}

function cell({ grid, labels }: Labelled, move: string, row: number, column: number): Cell {
  const isPoisoned = grid.hasPoison && row === 0 && column === 0;
  const name = typeset(labels[row]?.[column] ?? "");
  if (grid.layout !== "board") return { move, label: name, isPoisoned };
  return { move, label: isPoisoned ? "P" : element("small", {}, name), isPoisoned };
}

function square({ move, label, isPoisoned }: Cell, isLeft: boolean, { marked = [], play }: Drawing): HTMLElement {
  const made = element(play && isLeft ? "button" : "span", { class: "square" }, isLeft ? label : "");
  made.classList.toggle("gone", !isLeft);
  made.classList.toggle("poisoned", isLeft && isPoisoned);
  made.classList.toggle("marked", marked.includes(move));
  if (play && isLeft) {
    made.ariaLabel = move;
    made.tabIndex = -1;
    made.addEventListener("click", () => play(move));
  }
  return made;
}

/** Shows what a move would take, and lets the arrow keys walk. Rows are in the order of the grid. */
function enliven(rows: HTMLElement[][], upwards: boolean, showsBite: boolean): void {
  const bite = (row: number, column: number): void => {
    for (const [i, squares] of rows.entries()) {
      for (const [j, it] of squares.entries()) it.classList.toggle("bitten", showsBite && i >= row && j >= column);
    }
  };
  for (const [row, squares] of rows.entries()) {
    for (const [column, it] of squares.entries()) {
      if (it.localName !== "button") continue;
      it.onpointerenter = it.onfocus = () => bite(row, column);
      it.onpointerleave = it.onblur = () => bite(rows.length, 0);
      it.onkeydown = (event) => {
        const [down, right] = ARROWS[event.key] ?? [];
        if (down === undefined || right === undefined) return;
        event.preventDefault();
        rows[upwards ? row - down : row + down]?.[column + right]?.focus();
      };
    }
  }
  rows[0]?.[0]?.removeAttribute("tabindex");
}

function figure(labelled: Labelled, left: Set<string>, drawing: Drawing): HTMLElement {
  const { grid } = labelled;
  const shown = grid.rows.slice(0, MOST.rows).map((row) => row.slice(0, MOST.squares));
  const rows = shown.map((row, i) => row.map((move, j) => square(cell(labelled, move, i, j), left.has(move), drawing)));
  const [upwards, byDegree] = [grid.layout !== "board", grid.layout === "degrees"];
  if (drawing.play) enliven(rows, upwards, !byDegree);
  const lines = rows.map((row) => element("div", {}, ...row));
  const isCut = grid.isCut || shown.flat().length < grid.rows.flat().length;
  const caption = [grid.caption, isCut && "it goes on beyond this"].filter(Boolean).join("; ");
  return element(
    "figure",
    {},
    element("div", { class: byDegree ? "grid layers" : "grid" }, ...(upwards ? lines.reverse() : lines)),
    caption ? element("figcaption", {}, caption) : "",
  );
}

export function picture(grids: Labelled[], drawing: Drawing = {}): HTMLElement {
  const { start = grids } = drawing;
  const [left, atStart] = [squaresOf(grids), squaresOf(start)];
  const keepsShape = start.every(({ grid }) => !grid.isCut) && [...left].every((move) => atStart.has(move));
  const all = keepsShape ? start : grids;
  const figures = all.slice(0, MOST.grids).map((grid) => figure(grid, left, drawing));
  return scrollable(element("div", { class: "picture" }, ...figures, ...(all.length > MOST.grids ? ["…"] : [])));
}
