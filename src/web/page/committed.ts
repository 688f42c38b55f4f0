/** The repository's theorems and their classes. The page loads them only to show the classification. */

const texts = import.meta.glob<string>("../../../certificates/{rank-*,classes/*}.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** `rank-8.json` has rank 8, and so has `1-3-3-1.json`. The names only choose files; the checker says what they prove. */
const files = Object.entries(texts).map(([path, text]) => {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const rank = (name.match(/\d+/g) ?? []).reduce((sum, digits) => sum + Number(digits), 0);
  return { isTheorem: name.startsWith("rank-"), rank, text };
});

export const ranks: number[] = files.flatMap((it) => (it.isTheorem ? [it.rank] : [])).sort((a, b) => a - b);

/** The theorem comes first, and then the classes up to its rank. */
export function theorem(rank: number): Blob[] {
  const whole = files.filter((it) => it.isTheorem && it.rank === rank);
  return [...whole, ...files.filter((it) => !it.isTheorem && it.rank <= rank)].map(({ text }) => new Blob([text]));
}
