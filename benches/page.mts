/** The page beside the native program: `npm run bench --prefix src/web`, after `scripts/build-page.sh`. */

import { command, expect, firstLoad, test, visit } from "../src/web/tests/harness";

const RUNS = 11;

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;

test("size before the first verdict", async ({ page }) => {
  const bytes = await firstLoad(page);
  console.log(`Before the first verdict: ${(bytes / 1e6).toFixed(2)} MB under gzip`);
  expect(bytes).toBeLessThan(2e6);
});

test("the rank 8 theorem", async ({ page }, info) => {
  const folder = info.outputPath("rank-8");
  expect(command("theorem", "--rank=8", "--out", folder).status).toBe(0);

  /** A whole process. */
  const native = (): number => {
    const start = performance.now();
    expect(command("check", folder, "--threads=1").status).toBe(0);
    return performance.now() - start;
  };

  /** From the choice of the folder until the verdict is in the page. */
  const inPage = async (): Promise<number> => {
    const timer = await page.evaluateHandle(() => ({
      time: new Promise<number>((resolve) => {
        const tally = document.querySelector(".tally") ?? document;
        const begin = (start: number): void =>
          new MutationObserver(() => tally.textContent && resolve(performance.now() - start)).observe(tally, {
            childList: true,
          });
        addEventListener("change", () => begin(performance.now()), { once: true, capture: true });
      }),
    }));
    await page.getByLabel("Choose a folder").setInputFiles(folder);
    const time = await timer.evaluate(({ time }) => time);
    await expect(page.getByRole("status")).toHaveText(/^All \d+ certificates are verified/);
    return time;
  };

  const times = { native: [] as number[], first: [] as number[], again: [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    await visit(page, "check");
    times.first.push(await inPage());
    times.again.push(await inPage());
    await page.goto("about:blank");
    times.native.push(native());
  }
  const ratio = (of: number[]): number => median(of) / median(times.native);
  const labels = { native: "native, one thread", first: "page, just opened", again: "page, a second time" };
  for (const [key, label] of Object.entries(labels)) {
    const each = times[key as keyof typeof times];
    console.log(`| ${label} | ${median(each).toFixed(0)} ms | ${ratio(each).toFixed(2)} |`);
  }
  expect(ratio(times.first)).toBeLessThan(3);
});
