import type { Page } from "@playwright/test";
import { expect, expectAccessible, idle, press, test, view, visit } from "./harness";

const moves = (page: Page) => view(page).locator(".moves li");

async function type(page: Page, move: string) {
  await view(page).getByLabel("Your move").fill(move);
  await press(page, "Move");
}

test("following the hints wins a board", async ({ page }) => {
  const shown = await visit(page, "play", { game: "4x5" });
  await press(page, "Hint");
  await expect(shown.locator(".remarks")).toHaveText("Hint: (3,3) wins.");
  await expectAccessible(page);
  await press(page, "(3,3)");
  await expect(shown.locator(".gone")).not.toHaveCount(0);
  while (await shown.getByRole("button", { name: "Hint" }).isEnabled()) {
    await press(page, "Hint");
    await shown.locator(".marked").click();
    await idle(page);
  }
  await expect(shown.locator(".turn")).toHaveText("You win, as A.");
});

test("a lost game names the first mistake, and can be taken back", async ({ page }) => {
  const shown = await visit(page, "play", { game: "K[x]/(x^3)" });
  await press(page, "x^2");
  await expect(moves(page)).toHaveText(["A plays x2", "B plays x"]);
  await press(page, "1");
  await expect(shown.locator(".turn")).toHaveText("The machine wins, as B.");
  await expect(shown.locator(".remarks")).toContainText(
    "mistake is move 1: A could win, but not by playing x2. The move x wins.",
  );
  await press(page, "Undo");
  await expect(moves(page)).toHaveCount(2);
  await press(page, "Undo");
  await expect(shown.locator("button.square")).toHaveCount(3);
  await expect(shown.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("elements and roots can be typed, and an illegal move is refused", async ({ page }) => {
  const shown = await visit(page, "play", { game: "R13" });
  await type(page, "x^2");
  await expect(shown.getByRole("alert")).toContainText("is in the ideal already");
  await type(page, "root a^2 + a + 1");
  await expect(shown.locator(".remarks")).toContainText("root");
  await type(page, "x*y + a*y^2");
  await expect(moves(page)).toHaveCount(2);
  await expect(shown.getByRole("alert")).toBeEmpty();
  await press(page, "First mistake");
  await expect(shown.locator(".remarks")).toHaveText("No mistake is known.");
});

test("the machine opens for B, and a sum is played game by game", async ({ page }) => {
  const shown = await visit(page, "play", { game: "2x3 + K[x]/(x^3) + *3", side: "B" });
  await expect(moves(page)).toHaveText([/^A plays \d: /]);
  await expect(shown.locator("figcaption")).toHaveText(["Game 1", "Game 2", "Game 3"]);
  await expect(shown.getByRole("button", { name: "Undo" })).toBeDisabled();
  await press(page, "3: *0");
  await expect(shown.locator(".turn")).toHaveText("The machine wins, as A.");
});

test("every example can be played", async ({ page }) => {
  const shown = await visit(page, "play", { game: "2x2" });
  const examples = await shown.getByRole("list", { name: "Examples" }).getByRole("link").all();
  expect(examples.length).toBeGreaterThan(5);
  for (const example of examples) {
    const before = await shown.locator("textarea").inputValue();
    await example.click();
    await expect(shown.locator("textarea")).not.toHaveValue(before);
    await idle(page);
    await press(page, "Hint");
    await expect(shown.locator(".remarks")).toContainText(/Hint: .* wins\./);
  }
});

test("a game outlives its worker", async ({ page }) => {
  const shown = await visit(page, "play", { game: "K[x]/(x^4)" });
  await press(page, "x^3");
  await page.workers()[0]?.evaluate("Date.now = function deeper() { return deeper() + 1; }; TextDecoder = Date.now; 0");
  await press(page, "Hint");
  await expect(shown.getByRole("alert")).toContainText("ran out of stack");
  await press(page, "1");
  await expect(moves(page)).toHaveText(["A plays x3", "B plays x", "A plays 1"]);
});

test("the keyboard alone starts and plays a game", async ({ page }) => {
  const shown = await visit(page, "check");
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("Tab", "Tab", "Enter");
  await expect(shown.locator(".turn")).toBeVisible();
  await keys("Tab", "Tab", "Tab", "Control+a", "3", "x", "3", "Enter");
  await expect(shown.locator("button.square")).toHaveCount(9);
  for (let tabs = 0; tabs < 15 && !(await shown.locator(".square:focus").count()); tabs++) await keys("Tab");
  await keys("ArrowDown", "ArrowRight");
  await expect(shown.locator(".bitten")).toHaveText(["2,2", "2,3", "3,2", "3,3"]);
  await keys("Enter");
  await expect(moves(page)).toHaveText(["A plays (2,2)", /^B plays/]);
  await expect(shown.locator(".square:focus")).toHaveCount(1);
});
