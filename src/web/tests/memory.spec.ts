import { browser } from "../playwright.config";
import { expect, submit, test, visit } from "./harness";

// 48 MiB, of which the stack takes 32.
test.use({ launchOptions: { ...browser, args: ["--js-flags=--wasm-max-mem-pages=768"] } });

test("running out of memory gives a message, and the page goes on", async ({ page }) => {
  const shown = await visit(page, "decide", { game: "15x16" });
  await expect(shown.getByRole("alert")).toContainText("Undecided: the browser ran out of memory");
  await submit(page, "R12");
  await expect(shown.locator(".claim")).toContainText("B wins");
});
