import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import {
  button,
  choose,
  copyOf,
  downloaded,
  newFile,
  newProject,
  noFaults,
  openFile,
  openStudio,
  paste,
  press,
  shown,
  shows,
  SITE,
  STUDIO,
  unzipped,
} from "./studio.ts";

test("closing the tab in the middle of typing loses at most the last second", async () => {
  const { page, context } = await openStudio();
  await newProject(page);
  const address = page.url();
  const typed = [];
  for (const start = Date.now(); Date.now() - start < 1_500;) {
    await page.keyboard.type("§");
    typed.push(Date.now());
  }
  const due = typed.filter((time) => time <= Date.now() - 1_000).length;
  await page.close();
  const again = await context.newPage();
  await again.goto(address);
  await shows(again, "§".repeat(Math.max(1, due)));
});

test("two tabs on one project follow each other, and one that heard nothing damages nothing", async () => {
  const { page, context, problems } = await openStudio();
  await newProject(page);
  const other = await context.newPage();
  await other.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(BroadcastChannel.prototype, "onmessage");
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", {
      set(listener) {
        set.call(this, () => window.isDeaf || listener());
      },
    });
  });
  await other.goto(page.url());
  await noFaults(other);
  await other.locator(".cm-note").click();
  await other.keyboard.press("End");
  await page.keyboard.type(" First.");
  await shows(other, " First.");

  await other.evaluate(() => (window.isDeaf = true));
  await page.keyboard.press("ControlOrMeta+End");
  await paste(page, "// Unheard.");
  await copyOf(page);
  await other.keyboard.press("ControlOrMeta+Home");
  await paste(other, "// Second.\n");
  for (const tab of [page, other])
    for (const text of ["// Second.", " First.", "// Unheard."]) await shows(tab, text);
  expect(problems).toEqual([]);
});

test("a zip comes back whole, and a damaged one changes nothing", async () => {
  const { page } = await openStudio();
  await newProject(page);
  await newFile(page, "two");
  const zip = await downloaded(page, () => choose(page, "Project", "Download a copy"));
  await page.getByRole("link", { name: "Projects" }).click();
  await openFile(page, "mine.zip", zip.with(70, zip[70] ^ 1));
  await page.getByRole("alert").getByText("mine.zip cannot be opened. It is damaged").waitFor();
  expect(await page.getByRole("link", { name: "Mine" }).count()).toBe(1);
  await openFile(page, "mine.zip", zip);
  expect(await copyOf(page)).toEqual(unzipped(zip));
});

test("a killed worker loses nothing, and another takes its place", async () => {
  const { page, context } = await openStudio();
  await newProject(page);
  for (const worker of page.workers()) await worker.evaluate(() => self.close()).catch(() => {});
  await page.keyboard.type("\ngo to nowhere");
  await page.locator(".studio-faults").getByText("nowhere").first().waitFor();
  const again = await context.newPage();
  await again.goto(page.url());
  await shows(again, "go to nowhere");
  await again.close();

  for (const worker of page.workers()) await worker.evaluate(() => self.close()).catch(() => {});
  await page.keyboard.type("-else");
  await button(page.locator(".studio-drawer"), "Stop").dispatchEvent("click");
  await press(page, "Check again");
  await page.locator(".studio-faults").getByText("nowhere-else").first().waitFor();
});

test("with a full quota the text stays on screen, can be downloaded, and is saved once there is room", async () => {
  const { page, context } = await openStudio({}, `${SITE}index.html`);
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(SITE);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 100_000 });
  await page.getByRole("link", { name: "Write an adventure" }).click();
  await newProject(page);
  const words = randomBytes(200_000).toString("base64");
  await paste(page, words);
  await page.keyboard.type(" The last words.");
  const alert = page.getByRole("alert").filter({ hasText: "storage is full" });
  const copy = unzipped(await downloaded(page, () => press(alert, "Download a copy")));
  expect(String(copy["adventure.adv"])).toContain(`${words} The last words.`);
  await shows(page, "The last words.");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.keyboard.type("!");
  await alert.waitFor({ state: "detached" });
});

test("where storage is refused, that is said at once, and writing goes on", async () => {
  const { page } = await openStudio();
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Denied.", "SecurityError");
    };
  });
  await page.reload();
  await page.getByRole("alert").getByText("refuses to store anything").waitFor();
  await newProject(page);
  await page.keyboard.type(" Still here.");
  await page.getByRole("link", { name: "Projects" }).click();
  const copy = unzipped(
    await downloaded(page, () => press(page.getByRole("alert"), "Download a copy")),
  );
  expect(String(copy["adventure.adv"])).toContain("Still here.");
});

test("deleting is undone, the history goes back, and an old project asks for a copy", async () => {
  const { page } = await openStudio();
  await newProject(page);
  await newFile(page, "two");
  await page.keyboard.type("// Precious.");
  await choose(page, "Edit", "Delete the file");
  await press(page, "Undo");
  await press(page, "two.adv");
  await shows(page, "Precious.");
  await choose(page, "Project", "History");
  await page
    .getByRole("combobox", { name: "Version" })
    .selectOption({ index: (await page.locator("dialog option").count()) - 1 });
  await page.getByText("This file did not exist yet.").waitFor();
  await press(page, "Go back to this version");
  await button(page, "two.adv").waitFor({ state: "detached" });
  expect(await shown(page)).not.toContain("two.adv");

  await page.clock.setFixedTime(Date.now() + 4.5 * 86_400_000);
  await page.getByRole("link", { name: "Projects" }).click();
  await press(page, "Delete: Mine");
  await page.getByText("Deleted projects (1)").click();
  await press(page, "Bring back: Mine");
  await page.getByRole("link", { name: "Mine" }).click();
  const reminder = page.getByText("no copy of this project for 4 days");
  await reminder.waitFor();
  await copyOf(page);
  await reminder.waitFor({ state: "detached" });
});

test("an undo that drops later typing says where that is", async () => {
  const { page } = await openStudio();
  await newProject(page);
  await newFile(page, "two");
  await choose(page, "Edit", "Rename the file");
  await page.getByRole("textbox", { name: "Name" }).fill("three");
  await page.keyboard.press("Enter");
  await page.locator(".cm-content").pressSequentially("// Later.");
  await press(page, "Undo");
  await page.getByText("typed there since is in the history").waitFor();
  await choose(page, "Project", "History");
  await press(page, "Go back to this version");
  await press(page, "three.adv");
  await shows(page, "// Later.");
});

test("the playground's address leads to its draft of 0.1.0, which becomes one project", async () => {
  const { page } = await openStudio();
  const key = "tableread:draft:%2Fsome%2Fsub-folder%2F%20playground:";
  const draft = 'adventure "Old Draft"\nuse standard\nscene a\n  end victory\n';
  await page.evaluate(([key, draft]) => localStorage.setItem(key, draft), [key, draft]);
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(`${SITE}playground.html`, { waitUntil: "commit" });
    await page.waitForURL(/#project=/);
    await shows(page, "adventure old-draft-");
  }
  await page.goto(STUDIO);
  await page.getByRole("link", { name: "Old Draft" }).waitFor();
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(draft);
});

test("a folder and its project follow each other", async () => {
  const { page, problems } = await openStudio();
  await page.evaluate(async () => {
    const folder = await (
      await navigator.storage.getDirectory()
    ).getDirectoryHandle("The Ferry", { create: true });
    window.showDirectoryPicker = async () => folder;
    window.read = async (name) => (await (await folder.getFileHandle(name)).getFile()).text();
    window.write = async (name, text) => {
      const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
      await stream.write(text);
      await stream.close();
    };
    await window.write("adventure.adv", 'adventure "F"\nuse standard\nscene a\n  end victory\n');
    await window.write("package.json", "{}");
  });
  const onDisk = () =>
    expect.poll(() => page.evaluate(() => window.read("adventure.adv")).catch(() => ""), {
      timeout: 30_000,
    });
  await press(page, "Open a folder");
  await page.getByText("Saved in The Ferry").waitFor();
  await onDisk().toContain('adventure the-ferry "F"');
  await page.evaluate(async () => {
    await window.write("adventure.adv", `${await window.read("adventure.adv")}// From git.\n`);
    dispatchEvent(new Event("focus"));
  });
  await shows(page, "// From git.");
  await newFile(page, "two");
  await onDisk().toContain('// From git.\n\nuse "two.adv"');
  expect(await page.evaluate(() => window.read("package.json"))).toBe("{}");

  await choose(page, "Project", "Stop using the folder");
  await page.getByText("Saved", { exact: true }).waitFor();
  await choose(page, "Project", "Keep in a folder…");
  await page.getByRole("alert").getByText("has files in it already").waitFor();
  await page.evaluate(async () => {
    const folder = await window.showDirectoryPicker();
    for (const name of ["adventure.adv", "two.adv"]) await folder.removeEntry(name);
  });
  await choose(page, "Project", "Keep in a folder…");
  await onDisk().toContain("// From git.");
  expect(problems).toEqual([]);
});
