// A dungeon, a mystery and a heist, which use chance, variables and a party that splits.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../../../scripts/root.ts";
import {
  axeViolations,
  buildSite,
  LAPTOP,
  openPage,
  PHONE,
  serveSite,
} from "../../support/browser.ts";
import { folderWith } from "../../support/cli.ts";
import { enter, seat } from "../../support/table.ts";

const LODGE = `adventure lodge "The Lodge"
  for 2 heroes
hero ann
  stamina 1, fate 0, gold 2, skills 8
hero ben like ann
scene lodge
  conversation porter
    ask "Tip him" for 2 gold
      > He winks at {hero}.
    ask "Buy the lodge" for 9 party gold
  end victory
`;

let url = "";
beforeAll(async () => {
  const files = ["cast", "chance", "mystery", "heist"].map((name) => [
    `${name}.adv`,
    readFileSync(join(ROOT, `tests/examples/${name}.adv`)),
  ]);
  ({ url } = await serveSite(
    buildSite(folderWith({ ...Object.fromEntries(files), "lodge.adv": LODGE })),
  ));
});

/** Makes the console draw the last of the candidates, and the highest result. */
const drawHigh = (page: Page) => page.evaluate(() => void (Math.random = () => 0.999));

async function begin(id: string, party: string[], viewport: typeof PHONE) {
  const { page, context, problems } = await openPage(`${url}${id}/play.html`, { viewport });
  context.setDefaultTimeout(15_000);
  const screen = await context.newPage();
  await screen.goto(`${url}${id}/screen.html`);
  await page.bringToFront();
  await drawHigh(page);
  await seat(page, party);
  const textOf = (locator) =>
    expect.poll(() => locator.allTextContents().then((all) => all.join(" ")));
  return {
    page,
    problems,
    narrator: (selector: string) => textOf(page.locator(selector)),
    players: (selector: string) => textOf(screen.locator(selector)),
    press: (name: string) => page.getByRole("button", { name }).last().click(),
    answer: async (...answers) => {
      for (const answer of answers) await enter(page, answer);
    },
  };
}

const GO_ON = { kind: "continue" };
const WAIT = { kind: "wait" };
const die = (value) => ({ kind: "die", value });
const roll = (who, successes) => ({ kind: "roll", who, way: 0, successes });
const attack = (foe) => ({ kind: "attack", weapon: 0, foe });

test("a dungeon: dice say what they are for, and the console makes the secret rolls", async () => {
  const { page, problems, narrator, players, press, answer } = await begin(
    "chance",
    ["oda", "pell"],
    PHONE,
  );
  await answer(GO_ON, GO_ON);
  await narrator(".fresh .secret").toContain("Chance picks: Pell Underbough");
  await narrator(".heading").toContain("Roll d4 Pell Underbough loses d4 Stamina.");
  await players(".screen-prompt").toBe("Roll d4");
  await answer(die(3));
  await narrator(".heading .secret").toContain("Add 2d6 × 10 to “loot”.");
  await answer(die(9));
  await narrator(".fresh .secret").toMatch(/Oda Flint, Perception \(9 dice\).*The party succeeds/);
  await players(".screen").not.toMatch(/perception|succe|loot/i);
  await press("Undo");
  await narrator(".heading").toContain("Roll 2d6");
  await press("Redo");
  await answer(GO_ON);
  await narrator(".current").toContain("You feel your way down, and hear claws.");
  await answer(GO_ON, attack(0), roll(0, 2), WAIT, roll(1, 0), { kind: "decline" });
  await narrator(".heading").toContain("Stair Rat 2 hits Pell Underbough for d4 damage.");
  await players(".board").toContain("Damage d4");
  await answer(die(1), attack(1), roll(0, 2));
  await narrator(".ending h2").toBe("Down with 90 in silver");
  await players(".screen-prompt").toBe("Victory: Down with 90 in silver");
  await press("All games");
  await narrator(".game h3").toBe("Down with 90 in silver");
  expect([await page.locator("[role=alert]").count(), problems]).toEqual([0, []]);
});

test("a mystery: the culprit outlasts a reload, a lock opens, and an ending may be neutral", async () => {
  const { page, problems, narrator, players, press, answer } = await begin(
    "mystery",
    ["oda"],
    LAPTOP,
  );
  await narrator(".fresh .secret").toContain("culprit: Mrs Moss");
  await press("Undo");
  await press("Draw in secret");
  await page.addInitScript(() => void (Math.random = () => 0));
  await page.reload();
  await narrator(".fresh .secret").toContain("culprit: Mrs Moss");
  await answer(GO_ON);
  await narrator(".locked").toBe(
    "Show the footprint to the judge locked Opens if “clue” is marked",
  );
  await players(".screen-prompt").toMatch(/Show the footprint to the judge\s+locked/);
  await players(".screen").not.toMatch(/clue|culprit/);
  expect(await axeViolations(page)).toEqual([]);

  await press("Menu");
  await press("Edit values");
  await page.getByLabel("culprit").selectOption({ label: "Lord Vane" });
  await page.getByLabel("The Shed").check();
  await press("Close");
  await narrator(".dock").not.toContain("The shed");
  await press("Undo");
  await press("The shed");
  await narrator(".current").toContain("it is that of Lord Vane");
  await answer(GO_ON, GO_ON);
  await press("Show the footprint");
  await narrator(".ending [data-say]").toBe("Victory It was Lord Vane");
  await press("Undo");
  await press("Go home");
  await narrator(".ending [data-say]").toBe("The end A quiet afternoon");
  await players(".screen-prompt").toBe("The end: A quiet afternoon");
  expect(problems).toEqual([]);
});

test("a heist: the group picks who goes in, the rest are away, and immunity is the narrator's secret", async () => {
  const { page, problems, narrator, players, press, answer } = await begin(
    "heist",
    ["oda", "pell", "ines"],
    PHONE,
  );
  await answer({ kind: "choose", option: 0 }, { kind: "pick", candidate: 2 });
  await narrator(".heading").toContain("Pick 1 to 2 heroes");
  expect(await page.getByRole("button", { name: "Pick 1 more" }).isDisabled()).toBe(true);
  await answer({ kind: "pick-several", candidates: [1] });
  for (const view of [narrator, players])
    await view(".member.away .name").toBe("Oda Flint Sister Ines");
  expect(await axeViolations(page)).toEqual([]);
  await press("Menu");
  await press("Join or leave");
  await narrator("dialog [data-answer]:disabled").toBe(
    "Pell Underbough Not while the others are away.",
  );
  await page.keyboard.press("Escape");
  await press("Menu");
  await press("Jump to a scene");
  await press("The Vault");
  await players(".member.away").toBe("");
  await press("Undo");
  await players(".member.away .name").toBe("Oda Flint Sister Ines");
  await answer(roll(1, 3), WAIT, roll(1, 0), { kind: "decline" });
  await players(".member.away .name").toBe("Pell Underbough");
  await narrator(".fresh").toMatch(/All who are not away are down.*Now playing: Oda Flint/);
  await narrator(".fresh").not.toMatch(/whole party|together/);
  await answer(roll(0, 3), roll(2, 3));
  await players(".member.away").toBe("");
  await narrator(".dock .main .secret").toBe("No effect No effect");
  await players(".screen").not.toMatch(/effect|only/i);
  await page.keyboard.press("b");
  await narrator("dialog .kind-tools .secret").toContain("Silver Knife");
  await press("Close");
  await answer(attack(0));
  await narrator(".heading .secret").toBe("No effect");
  await narrator(".pad .enough").toBe("");
  await answer(roll(0, 8));
  await narrator(".fresh").toContain("The attack of Oda Flint does nothing to The Auditor");
  await answer({ kind: "decline" }, attack(0), roll(2, 2));
  await narrator(".ending [data-say]").toBe("Victory Out");
  expect(problems).toEqual([]);
});

test("a question shows its price, and the game keeps while its payer is picked", async () => {
  const { page, problems, narrator, press } = await begin("lodge", ["ann", "ben"], PHONE);
  await narrator(".choices button").toMatch(/Tip him.*2/);
  await narrator(".choices .locked").toMatch(/Buy the lodge.*9/);
  await press("Tip him");
  await narrator(".choices").toContain("Ben");
  await page.reload();
  await page.locator(".choices").getByRole("button", { name: "Ben" }).click();
  await narrator("body").toContain("He winks at Ben.");
  expect(problems).toEqual([]);
});
