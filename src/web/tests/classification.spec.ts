import { readdirSync, readFileSync } from "node:fs";
import { expect, expectAccessible, idle, repository, test, visit } from "./harness";

const hashOf = (name: string) => JSON.parse(readFileSync(repository(`certificates/${name}.json`), "utf8")).sha256;

test("every committed theorem is checked in the page", async ({ page }) => {
  const shown = await visit(page, "classification");
  const ranks = readdirSync(repository("certificates")).flatMap((name) => /^rank-(\d+)/.exec(name)?.[1] ?? []);
  await expect(shown.locator(".ranks a")).toHaveCount(ranks.length);
  for (const rank of ranks) {
    await shown.getByRole("link", { name: rank, exact: true }).click();
    await expect(shown.locator(".theorem .seal code")).toHaveText(hashOf(`rank-${rank}`));
    await expect(shown.locator("dt")).toHaveCount(Number(rank));
  }
});

test("a Hilbert function leads to its verdict, its proof and its rings", async ({ page }) => {
  const shown = await visit(page, "classification", { rank: "6" });
  await expect(shown.locator("a.tile:not(.a)")).toHaveText(["(1) B", "(1,2) B", "(1,2,2) B", "(1,4) B"]);
  await expect(shown.locator(".theorem tbody tr")).toHaveCount(5);
  await shown.getByRole("link", { name: "(1,2,2) B" }).click();
  await expect(shown.locator(".class .seal code")).toHaveText(hashOf("classes/1-2-2"));
  await expect(shown.locator(".proof .statement").first()).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await shown.getByRole("link", { name: "Play on" }).first().click();
  await expect(shown.locator("button.square")).toHaveCount(5);
});

test("a changed certificate on the host shows no theorem", async ({ page }) => {
  await page.route("**/committed-*.js", async (route) => {
    const body = (await (await route.fetch()).text()).replaceAll('"winner":"B"', '"winner":"A"');
    await route.fulfill({ contentType: "text/javascript", body });
  });
  const shown = await visit(page, "classification", { rank: "6" });
  await expect(shown.getByRole("alert")).toContainText("Rejected");
  await expect(shown.locator(".verdict, .tile")).toHaveCount(0);
});

test("a rank with no theorem is refused", async ({ page }) => {
  const shown = await visit(page, "classification", { rank: "99" });
  await expect(shown.getByRole("alert")).toContainText("no theorem of that rank");
  await shown.getByRole("link", { name: "7", exact: true }).click();
  await idle(page);
  await expect(shown.locator("a.mixed")).toHaveText("(1,3,3) A, B");
});
