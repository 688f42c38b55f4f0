/** What the page and the module say to each other. `engine/requests.rs` has the same types. */

import type { Html, Player, Sheet, Summary } from "./summary";

export interface Question {
  game: string;
  variant: string;
  ending: string;
  parameters: string;
  characteristic: string;
  first: string;
  grundy: boolean;
  moves: boolean;
}

export type Action = { enter: string } | { adjoin: string } | "reply" | "hint" | "undo" | "mistake";

/** Rows of moves, from the least on. */
export interface Grid {
  caption: string | null;
  rows: string[][];
  isCut: boolean;
  game: number | null;
  layout: "staircase" | "board" | "degrees";
  /** Whether the first cell is the poisoned square. */
  hasPoison: boolean;
}

/** A grid, with what is written on each of its cells. */
export interface Labelled {
  grid: Grid;
  labels: Html[][];
}

export interface Verdict {
  sheet: Sheet;
  summary: Summary;
  /** The hashes of the certificates that it rests on. */
  parts: string[];
}

export interface Failure {
  status: "rejected" | "error" | "undecided";
  reason: string;
}

export interface Position {
  rules: string;
  summary: Html;
  grids: Labelled[];
  moves: Html[];
  turn: Player;
  winner: Player | null;
  remarks: Html[];
  /** After a hint, the move that wins. */
  winning: string | null;
}

/** Each request, with its argument and its answer. A number is the place of a certificate in the last answer. */
export interface Requests {
  read: [Question, Html];
  draw: [Question, Labelled[]];
  prove: [Question, Verdict];
  check: [null, (Verdict | Failure)[]];
  draw_certificate: [number, Labelled[]];
  proof: [number, Html];
  explain: [[number, "html" | "latex"], string];
  file: [number, string];
  start: [Question, Position];
  in_game: [Action, Position];
}

export interface Progress {
  stage: "searching" | "solving" | "checking";
  steps: number;
  total: number | null;
}

export interface Job {
  request: object;
  files: Blob[];
}

/** From the worker. After a crash it is of no more use. */
export type Message = { progress: Progress } | { value: unknown } | { failure: Failure } | { crash: Failure };
