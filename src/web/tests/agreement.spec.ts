/** Asks again what `tests/suite/agreement` has asked the shell about its seeded rings. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, idle, press, repository, test, view, visit } from "./harness";

function asked(command: string) {
  const lines = readFileSync(repository("target/tmp/agreement.jsonl"), "utf8").trim().split("\n");
  const found = lines.map((line) => JSON.parse(line)).filter((line) => command in line);
  expect(found.length).toBeGreaterThanOrEqual(40);
  test.setTimeout(found.length * 2000);
  return found;
}

/** Follows a link without loading the page again. */
async function follow(page: Page, name: string, fields: Record<string, unknown>) {
  const filled = Object.entries(fields).filter(([, value]) => value !== null && value !== false);
  const query = new URLSearchParams(filled.map(([key, value]) => [key, value === true ? "on" : String(value)]));
  await page.evaluate((hash) => {
    history.replaceState(null, "", hash);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }, `#${name}?${query}`);
  await idle(page);
}

/** The page sets exponents and products in type. */
const bare = (text: string) =>
  text
    .replace(/[\s*^·`]/g, "")
    .replaceAll("−", "-")
    .replaceAll("′", "'");

// Playwright slows down with the number of steps in one test, and a long run asks for thousands of verdicts.
const slices = 10;

for (let slice = 0; slice < slices; slice++) {
  test(`verdicts are those of the shell, line for line (${slice + 1} of ${slices})`, async ({ page }) => {
    const shown = await visit(page, "decide");
    for (const { prove, verdict, text, ...fields } of asked("prove").filter((_, i) => i % slices === slice)) {
      await follow(page, "decide", { game: prove, ...fields });
      const lines = await shown.locator(".verdict p").allTextContents();
      const expected: string[] = verdict ? text.trim().split("\n") : [];
      expect(lines.map(bare).sort(), prove).toEqual(expected.map(bare).sort());
      if (!verdict) await expect(shown.locator(".failure"), prove).toContainText(/undecided/i);
    }
  });
}

test("hints are those of the shell", async ({ page }) => {
  await visit(page, "play");
  for (const { play, characteristic, hint } of asked("play")) {
    await follow(page, "play", { game: play, characteristic, side: "A" });
    await press(page, "Hint");
    expect(bare((await view(page).locator(".remarks p").last().textContent()) ?? ""), play).toBe(bare(hint));
  }
});
