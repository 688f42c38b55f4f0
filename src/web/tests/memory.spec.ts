import { browser } from "../playwright.config";
import { expect, repository, test, visit } from "./harness";

// 40 MiB, of which the stack takes 32.
test.use({ launchOptions: { ...browser, args: ["--js-flags=--wasm-max-mem-pages=640"] } });

test("running out of memory gives a message, and the page goes on", async ({ page }) => {
  const shown = await visit(page, "check");
  const files = shown.getByLabel("Choose files");
  await files.setInputFiles({ name: "large.json", mimeType: "text/plain", buffer: Buffer.alloc(9 << 20, " ") });
  await expect(shown.getByRole("alert")).toContainText("Undecided: the browser ran out of memory");
  await files.setInputFiles(repository("certificates/table-1/R13.json"));
  await expect(shown.locator(".claim")).toContainText("B wins");
});
