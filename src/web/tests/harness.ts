import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const repository = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** The command line of the same checkout. */
export function command(...words: string[]) {
  const binary = process.env.IDEAL_CHOMP ?? repository("target/debug/ideal-chomp");
  const run = spawnSync(binary, words, { encoding: "utf8", maxBuffer: 1 << 26 });
  if (run.error) throw run.error;
  return run;
}

/** Every test fails on a console error, a dialog, or a request for anything outside the page's own folder. */
export const test = base.extend({
  page: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (it) => it.url().startsWith(baseURL ?? "?") || faults.push(it.url()));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** The view that shows. */
export const view = (page: Page) => page.locator("section[data-view]:not([hidden])");

export async function idle(page: Page) {
  await expect(view(page)).toBeVisible();
  await expect(view(page)).not.toHaveAttribute("data-busy");
}

export async function visit(page: Page, name: string, fields: Record<string, string> = {}) {
  await page.goto("about:blank");
  await page.goto(`./#${name}?${new URLSearchParams(fields)}`);
  await idle(page);
  return view(page);
}

/** Types a game and sends it, without waiting. */
export async function submit(page: Page, game: string) {
  await view(page).locator("textarea").fill(game);
  await view(page).locator("textarea").press("Enter");
}

export async function press(page: Page, name: string) {
  await view(page).getByRole("button", { name, exact: true }).first().click();
  await idle(page);
}

export async function downloaded(page: Page, control: Locator) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await file.path(), "utf8");
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)).toEqual([]);
}

/** The bytes of all that the page asks for until its first verdict and proof show, each file under gzip. */
export async function firstLoad(page: Page) {
  const files = new Set<string>();
  page.context().on("request", (it) => files.add(new URL(it.url()).pathname.replace(/\/$/, "/index.html")));
  await page.goto("./");
  await expect(page.locator(".reasons > .proof")).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  expect([...files].filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  return [...files].reduce((sum, path) => sum + gzipSync(readFileSync(repository(`target${path}`))).length, 0);
}
