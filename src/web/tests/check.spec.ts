import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { command, expect, expectAccessible, idle, press, repository, test, view, visit } from "./harness";

const R13 = readFileSync(repository("certificates/table-1/R13.json"), "utf8");

/** A certificate changed and hashed anew, so that only its proof can give it away. */
function forged(change: (text: string) => string) {
  const certificate = JSON.parse(change(JSON.stringify(JSON.parse(R13).certificate)));
  const sorted = (_: string, it: unknown) =>
    it?.constructor === Object ? Object.fromEntries(Object.entries(it).sort(([a], [b]) => (a < b ? -1 : 1))) : it;
  return JSON.stringify({
    sha256: createHash("sha256").update(JSON.stringify(certificate, sorted)).digest("hex"),
    certificate,
  });
}

async function choose(page: Page, texts: Record<string, string>) {
  const files = Object.entries(texts).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await view(page).getByLabel("Choose files").setInputFiles(files);
  await idle(page);
}

test("a certificate is verified, drawn and explained", async ({ page }) => {
  const shown = await visit(page, "check");
  await choose(page, { "R13.json": R13 });
  await expect(shown.getByRole("status")).toHaveText("The certificate is verified.");
  await expect(shown.locator(".seal code")).toHaveText(JSON.parse(R13).sha256);
  await press(page, "Read the proof");
  await expect(shown.locator(".result .square")).toHaveCount(5);
  await expect(shown.locator(".proof .statement").first()).toContainText("B wins");
});

test("a forgery is rejected where the command line rejects it", async ({ page }, info) => {
  const [shown, path] = [await visit(page, "check"), info.outputPath("forged.json")];
  writeFileSync(
    path,
    forged((text) => text.replace('"winner":"B"', '"winner":"A"')),
  );
  const { reason } = JSON.parse(command("check", path, "--json").stdout);
  await choose(page, {
    "forged.json": readFileSync(path, "utf8"),
    "edited.json": R13.replace('"B"', '"A"'),
    "resealed.json": forged((text) => text),
    "empty.json": "",
  });
  await expect(shown.getByRole("status")).toHaveText(
    "Not all verified: 2 rejected, 1 unreadable or incomplete, 1 verified.",
  );
  await expect(shown.locator(".file", { hasText: "forged.json" })).toContainText(
    `Rejected: ${reason.replaceAll("`", "")}`,
  );
  await expect(shown.locator(".file", { hasText: "edited.json" })).toContainText("hash");
  await expect(shown.locator(".verdict")).toHaveCount(1);
  await expectAccessible(page);
});

test("markup in a certificate or its name stays text", async ({ page }) => {
  const [shown, markup] = [await visit(page, "check"), "<img src=x onerror=alert(1)>"];
  await choose(page, { [markup]: forged((text) => text.replace('"winner"', `"${markup}"`)) });
  await expect(shown.locator(".file summary")).toContainText(markup);
  await expect(shown.locator(".failure")).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a theorem's folder can be dropped on any view, or chosen", async ({ page }, info) => {
  const [shown, folder] = [await visit(page, "decide"), info.outputPath("theorem")];
  command("theorem", "--rank=4", "--out", folder);
  // The second run keeps the file that was cut off in a hidden folder.
  writeFileSync(`${folder}/classes/1.json`, "{");
  command("theorem", "--rank=4", "--out", folder);
  const [devtools, data] = [
    await page.context().newCDPSession(page),
    { items: [], files: [folder], dragOperationsMask: 1 },
  ];
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 100, data });
  }
  await expect(shown.getByRole("status")).toHaveText("All 8 certificates are verified.");
  await expect(shown.locator(".claim:visible")).toContainText("rank ≤ 4: B wins on exactly these");
  await expect(shown.locator(".parts > summary")).toContainText("(7)");

  await visit(page, "check");
  await shown.getByLabel("Choose a folder").setInputFiles(folder);
  await expect(shown.getByRole("status")).toHaveText("All 8 certificates are verified.");
});

test("a theorem without its parts is not verified", async ({ page }) => {
  const shown = await visit(page, "check");
  await choose(page, { "rank-6.json": readFileSync(repository("certificates/rank-6.json"), "utf8") });
  await expect(shown.getByRole("status")).toHaveText("Not all verified: 1 unreadable or incomplete.");
  await expect(shown.locator(".failure")).toContainText("parts are missing: class (1), class (1,1)");
});
