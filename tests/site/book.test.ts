import { describe, expect, test } from "vitest";
import { createBook } from "../../site/book/book.ts";
import { ActionFace, CardFace, OpponentFace } from "../../site/book/card-faces.tsx";
import { ChapterView } from "../../site/book/chapter.tsx";
import { CardView, OpponentView } from "../../site/book/declarations.tsx";
import { drawTable } from "../../site/book/draw-table.ts";
import { inPlay } from "../../site/book/in-play.ts";
import { bookPages } from "../../site/book/pages.ts";
import { CounterRule, hasRecord, valueLabels } from "../../site/book/record.tsx";
import { html } from "../../site/book/render.ts";
import { searchEntries } from "../../site/book/search-entries.ts";
import { compileSource, dedent, sourceWith } from "../support/scripts.ts";

const DECLARATIONS = dedent(`
  number toll 7
  number rats 1
    3 for 3 to 4 heroes
  counter price "Price"
  variable culprit
    vane "Lord Vane"
    moss "Mrs Moss"
  variable liar
    vane "His Lordship"
    moss "Mrs Moss"
  item lamp "Lamp"
  ability spark "Spark"
    attack with 14 dice
  opponent rat "Rat"
    attack 3 vs reflexes, damage d4
    defense 2, stamina 1
`);

/** An adventure for 2 to 4 heroes whose first scene has these lines. */
function adventureWith(lines, { more = "", language = "en" } = {}) {
  return compileSource(
    sourceWith(
      `${DECLARATIONS}${more && dedent(more)}scene first "First"\n${dedent(lines, "  ")}`,
      `for 2 to 4 heroes\nlanguage "${language}"`,
    ),
  );
}

/** The words of a view as they are printed for four heroes. */
function printed(view, adventure, node, options = {}, props = {}) {
  return html(view, { book: createBook(adventure, { onePage: true, ...options }), node, ...props })
    .replace(
      /<span data-sizes="[^"]*" hidden>(<span[^>]*>[^<]*<\/span>|<a[^>]*>|<\/a>|[^<])*<\/span>/g,
      "",
    )
    .replace(/<\/(p|dt|dd)>/g, " ")
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replace(/\s+/g, " ")
    .trim();
}

function scene(lines, options) {
  const adventure = adventureWith(lines, options);
  return printed(ChapterView, adventure, adventure.scenes[0]);
}

describe("lines in English and German", () => {
  test.each([
    ["repeat d4 times\n  set seen", "Do this d4 times", "Führe dies W4-mal aus"],
    ["repeat until seen\n  set seen", "Until “seen” is marked, do this", "bis gilt:"],
    ["repeat\n  go back", "the scene that the heroes came from", "Zurück zu der Szene"],
    [
      "challenge stealth [3]\n  +2 dice if [price > 1]",
      "If Price is above 1: +2 dice.",
      ": +2 Würfel",
    ],
    [
      "conversation cook\n  ends when [price > 1]",
      "no more questions once Price",
      "Keine Fragen mehr",
    ],
    ["each hero loses all lamp", "loses every copy of Lamp", "alle Exemplare von Lamp"],
    ["each hero loses all items", "loses all items", "verliert alle Gegenstände"],
    ["if came from first\n  set seen", "the heroes came here from", "kamen aus der Szene"],
    ['conversation cook\n  ask "Why?" for 2 gold', "is asked, for 2 Gold", "Fragen, für 2 Gold"],
    ["shop\n  sell lamp for 2 gold once", "for 2 Gold, once", "für 2 Gold, einmal"],
    ["add [number of lamp] to price", "the party’s number of Lamp", "Anzahl Lamp"],
    ["> {if aa}A{else if bb}B{end}", "[otherwise, if “bb” is marked:]", "[sonst, wenn gilt:"],
    ["roll d2\n  1 once\n  2", "1, once", "1, einmal"],
    ["add d6 to price\n> It is {rolled}.", "the amount just rolled", "der eben gewürfelte Betrag"],
    [
      'choice "Well?"\n  option "Pay" for 30 party gold',
      "for 30 Gold from the party",
      "für 30 Gold der Gruppe",
    ],
    [
      'conversation cook\n  ask "Who?" every time',
      "every time that it is asked",
      "bei jedem Fragen",
    ],
    [
      "combat den\n  fight 1 rat\n  the rat loses 1 stamina",
      "Rat loses 1 Stamina.",
      "Rat verliert 1 Ausdauer.",
    ],
    [
      "combat den\n  fight 1 rat\n  whenever seen\n    clear seen",
      "Each time it becomes true that “seen” is marked",
      "Jedes Mal, wenn neu gilt:",
    ],
    ["add [2d6 x 10] to price", "Add (2d6 × 10) to Price.", "Erhöhe Price um (2W6 × 10)."],
    [
      "each hero loses d6 stamina",
      "Each hero loses d6 Stamina. One roll serves for all.",
      "Jeder Held verliert W6 Ausdauer. Ein Wurf gilt für alle.",
    ],
    [
      "a random conscious hero with lamp loses 1 strength",
      "A random conscious hero with Lamp loses 1 Strength. To draw, roll a die for each",
      "Ein zufälliger wacher Held mit Lamp verliert 1 Stärke. Zum Auslosen",
    ],
    [
      "the party loses toll gold",
      "The party loses 7 Gold. Take a coin at a time",
      "Die Gruppe verliert 7 Gold. Nimm Münze für Münze",
    ],
    [
      "add rats to price",
      "Add 3 to Price. [2 heroes: 1 · 3–4 heroes: 3]",
      "Erhöhe Price um 3. [2 Helden: 1 · 3–4 Helden: 3]",
    ],
    ["add [heroes x toll] to price", "28 to Price. [heroes × 7]", "um 28. [Helden × 7]"],
    ["secret roll d6\n  1-6\n    set x", "Roll a d6 in secret:", "Wirf 1W6 verdeckt:"],
    ["set culprit to moss", "Note that “culprit” is Mrs Moss.", "ist Mrs Moss."],
    [
      "set liar at random except culprit",
      "(roll again if “culprit” is Mrs Moss)",
      "(noch einmal würfeln, falls gilt: “culprit” ist Mrs Moss)",
    ],
    [
      'conversation cook\n  ask "Who?"\n    set x',
      "If a question is asked again, repeat its text and do nothing else.",
      "wiederhole nur ihren Text",
    ],
    ["set culprit at random", "1–3 Lord Vane 4–6 Mrs Moss", "1–3 Lord Vane 4–6 Mrs Moss"],
    [
      "if not culprit is moss or liar is culprit\n  set x",
      "If “culprit” is not Mrs Moss or “liar” is the same as “culprit”",
      "ist nicht Mrs Moss oder “liar” ist dasselbe wie",
    ],
    [
      "pick 1 to 3 heroes\n  the hero gains lamp",
      "The group picks 1 to 3 heroes. In seat order, for each",
      "Die Gruppe wählt: 1 bis 3 Helden.",
    ],
    [
      'choice "Well?"\n  option "Pay {toll}" needs [party gold >= toll]\n  option "No"',
      "Pay 7 locked unless the party’s Gold is at least 7",
      "Pay 7 gesperrt, außer es gilt: Gold der Gruppe ist mindestens 7",
    ],
    [
      'if x\n  end "Home"\nset x',
      "The end · Neither victory nor defeat Home",
      "Ende · Weder Sieg noch Niederlage Home",
    ],
    [
      '> It costs {price} pence, or {price "goat", "goats"}.',
      "It costs [say the number: Price] pence, or [say the number: Price] goat/goats.",
      "It costs [Zahl nennen: Price] pence",
    ],
    [
      '> {toll "penny", "pence"}, {toll - 6 "penny", "pence"}, {heroes - 9}.',
      "7 pence, 1 penny, 0.",
      "7 pence, 1 penny, 0.",
    ],
    [
      "> {if culprit is vane}He{else}{culprit}{end} did it.",
      "[if “culprit” is Lord Vane:]He[otherwise:][say what is noted for “culprit”][end] did it.",
      "ist Lord Vane]He[sonst:][nennen, was für “culprit” notiert ist][Ende] did it.",
    ],
  ])("%s", (lines, english, german) => {
    expect(scene(lines)).toContain(english);
    expect(scene(lines, { language: "de" })).toContain(german);
  });
});

test("a table to draw with gives each result of the dice one row, and each choice as many", () => {
  for (let choices = 1; choices <= 80; choices++) {
    const { dice, rows } = drawTable(choices);
    let results = [0];
    for (let die = 0; die < dice; die++)
      results = results.flatMap((before) => [1, 2, 3, 4, 5, 6].map((face) => before * 10 + face));
    const hits = rows.map(({ from, to }) => results.filter((one) => from <= one && one <= to));
    expect(hits.flat()).toEqual(results);
    expect(new Set(hits.slice(0, choices).map(({ length }) => length)).size).toBe(1);
    expect(hits[choices]?.length ?? 0).toBeLessThan(results.length / 2);
  }
});

test("a secret challenge lists the heroes' dice, and its odds have no push", () => {
  const text = scene("secret challenge perception [4] with -1 die");
  expect(text).toContain("No push, boost or reroll.");
  expect(text).toContain("Dice with a fresh sheet Ann 9 · Ben 9");
  // At least 4 of 9 dice, with p = 1/3.
  expect(text).toContain("Odds Ann 35% · Ben 35%");
});

describe("a party that splits", () => {
  const more = `
    opponent ogre "Ogre"
      defense 2, stamina [heroes x 2]
    interlude outer
      play inner
    interlude inner
      add [heroes + rats] to price
    interlude apart
      add [heroes + 1] to price
  `;
  const adventure = adventureWith(
    `
    play apart
    only heroes with lamp
      play outer
      challenge joint strength [heroes x 3]
      combat den
        fight 1 ogre
      if ogre defeated
        end victory "All {heroes} of you"
    add [heroes x 5] to price
    `,
    { more },
  );
  const text = printed(ChapterView, adventure, adventure.scenes[0]);
  const interlude = (id) =>
    printed(
      ChapterView,
      adventure,
      adventure.interludes.find((each) => each.id === id),
    );

  test("has its numbers and odds for each count of heroes present", () => {
    expect(text).toContain("Target 3 per hero present Every");
    // At least 3 of 10 or 13 dice, and at least 6 of 20 or 26.
    expect(text).toContain("1 present: Ann 70% (86%)");
    expect(text).toContain("2 present: Ann 70% (91%)");
  });

  test("is whole again in an ending and after the block", () => {
    expect(text).toContain("All 4 of you");
    expect(text).toContain("Add 20 to Price.");
  });

  test("stays split in the interludes and opponents that it leads to, and in no others", () => {
    expect(interlude("inner")).toContain(
      "[1 present: 4 · 2 present: 5 · 3 present: 6 · 4 present: 7]",
    );
    expect(interlude("apart")).toContain("Add 5 to Price.");
    const ogre = adventure.opponents.find(({ id }) => id === "ogre");
    expect(printed(OpponentFace, adventure, ogre, { secrets: false })).toContain(
      "Stamina 2 per hero present",
    );
  });
});

describe("a standing rule", () => {
  test("is recalled after the lines that change what it reads, and only those", () => {
    const more = "when [price = 3] and liar is culprit\n  set told";
    const reminder =
      "The first time that Price is 3 and “liar” is the same as “culprit”, play Standing rule 1.";
    expect(scene("add 1 to price\nset other\nset culprit to moss", { more })).toBe(
      `Add 1 to Price. ${reminder} Mark “other”. Note that “culprit” is Mrs Moss. ${reminder}`,
    );
  });

  test.each(["[conscious = 1]", "any hero has lamp", "[price = 0]"])(
    "on %s is recalled as the first scene opens",
    (condition) => {
      expect(scene("> Hello.", { more: `when ${condition}\n  set told` })).toMatch(
        /^The first time that .*, play Standing rule 1\. Read aloud/,
      );
    },
  );

  test("shares one reminder with the others when many may be due", () => {
    const more = [1, 2, 3, 4].map((value) => `when [price = ${value}]\n  set told`).join("\n");
    expect(scene("add 1 to price", { more })).toBe(
      "Add 1 to Price. See whether any of these is due: Standing rules.",
    );
  });

  test("can be searched for, and its cards are printed", () => {
    const adventure = adventureWith("set x", { more: "when x\n  each hero gains lamp" });
    expect(searchEntries(adventure).find(({ text }) => text.includes("gains Lamp"))?.id).toBe(
      "index.html#standing-rule-1",
    );
    expect(inPlay(adventure).cards.map(({ id }) => id)).toEqual(["lamp"]);
  });
});

test("a scene that `visited` names is ticked on leaving", () => {
  expect(scene("if not visited first\n  go to rest")).toMatch(
    /^When you leave this scene, tick it as visited\. If First has not been visited Tick this scene as visited\. Turn to/,
  );
  expect(scene("go to rest")).not.toMatch(/tick/i);
});

test("copies whose titles differ are not numbered", () => {
  const more = 'interlude safe "Open {name}" with name\n  > Click.';
  const lines = 'play safe with name "the box"\nplay safe with name "the till"';
  expect(bookPages(adventureWith(lines, { more })).map(({ title }) => title)).toEqual(
    expect.arrayContaining(["Open the box", "Open the till"]),
  );
});

test("each copy of an interlude has a title of its own, and `play` names it", () => {
  const more = 'interlude lock "Lock" with level\n  challenge strength [level]';
  const lines = "play lock with level 3\nplay lock with level 5\nplay lock with level 3";
  expect(scene(lines, { more }).match(/Lock \(version \d\)/g)).toEqual(
    [1, 2, 1].map((copy) => `Lock (version ${copy})`),
  );
  expect(bookPages(adventureWith(lines, { more })).map(({ title }) => title)).toContain(
    "Lock (version 2)",
  );
  expect(scene("play lock with level 3", { more })).toContain("come back: Interlude 1, Lock.");
});

test("the record has first values, and tells apart the titles of one value", () => {
  const adventure = adventureWith("> Hello.", {
    more: 'counter torches "Torches" max 6, starts at [heroes x 2]',
  });
  expect(printed(CounterRule, adventure, adventure.counters.at(-1))).toContain(
    "Torches starts at 6 and stops at 6",
  );
  expect(valueLabels(adventure, adventure.variables[0])).toEqual(["Lord Vane (vane)", "Mrs Moss"]);
  expect(hasRecord(adventure)).toBe(true);
  expect(hasRecord(compileSource(sourceWith("counter plain")))).toBe(false);
});

test("the narrator is told what the players' cards keep back", () => {
  const adventure = adventureWith(
    `
    combat den
      fight 1 ghost
      action ring "Ring {toll "time", "times"}" needs culprit is moss
        secret challenge willpower [3]
    `,
    {
      more: `
        opponent ghost "Ghost" like rat
          immune to ranged combat or spark or lamp
        item ring "Ring"
          +1 die on stealth if visited first
          action "Rub {if not culprit is moss}it{else}the poisoner's ring{end}"
            secret challenge knowledge [3]
      `,
    },
  );
  const ghost = adventure.opponents.find(({ id }) => id === "ghost");
  const ring = adventure.cards.find(({ id }) => id === "ring");
  const [action] = adventure.scenes[0].body[0].actions;
  const face = (view, node) =>
    printed(view, adventure, node, { secrets: false }, { combat: "Den" });
  expect(printed(OpponentView, adventure, ghost)).toContain(
    "Immune to attacks with Ranged Combat or the special attack of Spark or attacks by a hero with Lamp.",
  );
  expect(printed(CardView, adventure, ring)).toContain("[otherwise:]the poisoner");
  expect(face(OpponentFace, ghost)).not.toContain("Immune");
  expect(face(ActionFace, action)).toBe("Special action Ring 7 times Den");
  expect(face(CardFace, ring)).toBe(
    "Item Ring +1 die on Stealth, in some situations. Rub […]: the narrator says what happens.",
  );
});
