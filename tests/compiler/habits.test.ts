import { expect, test } from "vitest";
import { check } from "../../analysis/check.ts";
import { compileText } from "../../compiler/compile.ts";
import { memoryHost } from "../../compiler/host.ts";
import { exampleScript } from "../../diagnostics/entry.ts";
import { CAST, scriptOf } from "./script.ts";

/** All that is said of a scene with these lines. `|` breaks a line. */
const said = (lines: string) =>
  check("story.adv", memoryHost({ "story.adv": exampleScript(lines.replaceAll("|", "\n"), CAST) }))
    .diagnostics;

test.each([
  ["all heroes take 2 damage", "each hero loses 2 stamina"],
  ["the party gets two fate", "each hero gains 2 fate"],
  ["add [2 x (9 / heroes) rounded down] to noise", "add [2 x (9 / heroes rounded down)] to noise"],
  ["if not [noise > 1 or heroes = 1]|  > Hush.", "if not ([noise > 1] or [heroes = 1])"],
  ["if the party has no rope|  > Jump.", "if not any hero has rope"],
  ["if nobody has rope|  > Jump.", "if not any hero has rope"],
  ["Each hero loses 1 Stamina.", "Each hero loses 1 Stamina"],
  ["one hero heals 2 health", "one hero gains 2 stamina"],
  ["one hero gains the rope", "one hero gains rope"],
  ["each hero loses -1 fate", "each hero loses 1 fate"],
  ["subtract 1 from noise", "take 1 from noise"],
  ["add [(9 / heroes) rounded down] to noise", "add [9 / heroes rounded down] to noise"],
  ["if noise > 2 and heroes<3|  > Hush.", "if [noise > 2] and [heroes < 3]"],
  ["if [noise > 1 or heroes = 1]|  > Hush.", "if [noise > 1] or [heroes = 1]"],
  ["if no hero has rope|  > Jump.", "if not any hero has rope"],
  ["if [noise > 1]|  > Hush.|otherwise|  > Go on.", "else"],
  [
    'choice "Well?"|  option "Go"|  option "Lose it." if noise => 2',
    'option "Lose it." if [noise >= 2]',
  ],
  ["each hero gains two health", "each hero gains 2 stamina"],
  ["each hero gains two fate", "each hero gains 2 fate"],
  ["each hero loses d6+2 stamina", "each hero loses [d6+2] stamina"],
  ["one random hero loses 1 fate", "a random hero loses 1 fate"],
  ["pick one hero at random|  > You.", "pick a random hero"],
  ["pick random hero|  > You.", "pick a random hero"],
  ["pick a hero|  > You.", "pick one hero"],
  ["pick two heroes|  > You.", "pick 2 heroes"],
  ["pick up to 2 heroes|  > You.", "pick 1 to 2 heroes"],
  ["roll d2 in secret|  1-2|    > Hush.", "secret roll d2"],
  ["hidden challenge stealth [4]|  success|    > Hush.", "secret challenge stealth [4]"],
  ["the party pays 30 gold", "the party loses 30 gold"],
  ["add [gold of the party] to noise", "add [party gold] to noise"],
  ["one hero gains rope|only the heroes with rope|  > Up.", "only heroes with rope"],
  ["combat den|  fight 1 wolf|  ends after turn 3", "ends when [turn > 3]"],
])("`%s` gets one message, with a fix that leaves no fault", (lines, wanted) => {
  const found = said(lines);
  expect(found).toMatchObject([{ code: "other-wording", fix: wanted }]);
  const [{ line, column, endColumn }] = found;
  const text = exampleScript(lines.replaceAll("|", "\n"), CAST).split("\n")[line - 1];
  expect(said(lines.replace(text.slice(column - 1, endColumn - 1), wanted))).toEqual([]);
});

test.each([
  ["The heroes pay 200 gold.", "the party loses 200 gold"],
  ["heroes gain 200 gold", "the party gains 200 gold"],
  ["party gains 200 gold", "the sum for all"],
  ["the party finds rope", "`one hero` or `each hero`"],
  ["each hero loses all gold", "9999"],
  ["only 2 heroes|  > Up.", "pick 2 heroes"],
  ["pick 2 random heroes", "a random other hero"],
  ["play lock(4)", "play lock with"],
  ["add [strength] to noise", "strength of the hero"],
  ["one hero gains strength", "1 strength"],
  ["each hero gains 1 fate and 1 stamina", "a line for each"],
  ["one hero gives rope to another hero", "pick one hero"],
  ["add [heroes / 2 + 1 rounded down] to noise", "straight after"],
  ["challenge stealth [4]|  success: each hero gains 1 fate", "next line"],
  ['combat "The Den"|  fight 1 wolf', "before the title"],
  ["everyone loses 1 fate", "each hero"],
  ["roll d2|  1 if met|    > Gold.|  2|    > Dust.", "under the row"],
  ["roll d2 twice|  1-2|    > Dust.", "repeat 2 times"],
  ["repeat 2 times", "play walk"],
  ["repeat 51 times|  > Again.", "from 0 to 50"],
  ["combat den|  fight 2 wolf|  the wolf loses 1 stamina", "`each wolf`"],
  ["the wolf loses 1 stamina", "under `combat`"],
  ["the party gains 2 fate", "each hero"],
  ["the heroes gains 2 fate", "each hero"],
  ['conversation cook|  ask "Who?" once every time|    > Him.', "one of the two"],
  ['conversation cook|  ask "Who?"|    end conversation', "ends when"],
  ["challenge stealth [4] with +2 dice if met", "under it"],
  ["while not met|  set met", "repeat until"],
  ["repeat|  break", "repeat until done"],
  ["go to the previous room", "go back"],
  ["each hero loses every rope", "loses all rope"],
  ["each hero loses all of their items", "loses all items"],
  ["if coming from start|  > Again.", "came from start"],
  ["toggle drained", "`clear FLAG`"],
  ["if they lose|  > Alas.", "`on party down`"],
  ["if 2 of met, seen, heard|  > Aha.", "counter clues"],
  ['shop|  sell "A torch" for 1 gold', "add 1 to torches"],
  ["shop|  sell rope for 1 gold, unwise", "takes `for`, `once` or `if`"],
  ['choice "Well?"|  option "Wait" every time', "Leave that part out"],
  ['if asked "Who?"|  > Him.', "set told"],
  ["add [number of heroes] to noise", "just `heroes`"],
  ["if rope|  > Climb.", "any hero has rope"],
  ["if noise|  > Hush.", "[noise > 0]"],
  ["The hero gains confidence.", "read aloud"],
  ["Take 2 coins from the table.", "read aloud"],
])("`%s` is told what to write", (lines, words) => {
  expect(said(lines).map(({ hint }) => hint)).toEqual([expect.stringContaining(words)]);
});

test.each([
  ["set culprit randomly", "", "set culprit at random"],
  ["set culprit at random but not vane", "  vane", "set culprit at random except vane"],
  ["if culprit is not moss|  > Hm.", "", "if not culprit is moss"],
  ["if start was visited|  > Hm.", "", "if visited start"],
  ["play lock with a = 4 and b = 2", "interlude lock with a, b", "play lock with a 4, b 2"],
  ['choice "Well?"|  option "Go" requires met', "", 'option "Go" needs met'],
  ['end neutral "Home"', "", 'end "Home"'],
  ['secret choice "Well?"|  option "Go"', "", 'narrator choice "Well?"'],
  ["pick each hero", "", "for each hero"],
  ["", "when [noise = 3] every time|  > Bells.", "whenever [noise = 3]"],
  ["", "when [noise = 3], each time|  > Bells.", "whenever [noise = 3]"],
  ["", "every time [noise = 3]|  > Bells.", "whenever [noise = 3]"],
  ["", "whenever noise = 3|  > Bells.", "whenever [noise = 3]"],
  ["repeat 3|  > Again.", "", "repeat 3 times"],
  ["repeat twice|  > Again.", "", "repeat 2 times"],
  ["repeat three times|  > Again.", "", "repeat 3 times"],
  ["roll d2|  1 only once|  2", "", "1 once"],
  ['conversation cook|  ask "Who?" each time', "", 'ask "Who?" every time'],
  ["shop|  sell rope for 5 of the party's gold", "", "sell rope for 5 party gold"],
  ["shop|  sell rope for 5 gold from the party", "", "sell rope for 5 party gold"],
  ["", "number toll 4|  5 for 5+ heroes", "5 for 5 to 8 heroes"],
  ["", "number toll 4|  for 3 heroes 5", "5 for 3 heroes"],
  ["", 'opponent cub like wolf "Cub"', 'opponent cub "Cub" like wolf'],
  ["", "opponent cub like wolf|  immune to rope, close combat", "immune to rope or close combat"],
  ["", 'playtest "P"|  party oda|  given culprit is moss', "given culprit moss"],
  ["", 'playtest "P"|  party oda|  draw culprit moss', "draw moss"],
  ["", "number toll = 4", "number toll 4"],
  ["", "number toll 4 between 2 and 9", "number toll 4 from 2 to 9"],
  ["", "counter oil max 6 starting at 6", "counter oil max 6, starts at 6"],
  ["", "opponent cub extends wolf", "opponent cub like wolf"],
  ["", "opponent cub like wolf|  only hurt by rope", "hurt only by rope"],
  [
    "",
    "opponent cub like wolf|  immune to rope and close combat",
    "immune to rope or close combat",
  ],
  ["", "opponent cub like wolf|  targets a random hero", "targets random"],
  ["", 'playtest "P"|  party oda, oda|  pick oda and oda-2', "pick oda, oda-2"],
])("`%s` with `%s` is offered `%s`", (lines, declarations, fix) => {
  const { diagnostics } = compileText(scriptOf(lines, `variable culprit|  moss|${declarations}`));
  expect(diagnostics).toMatchObject([{ code: "other-wording", fix }]);
});

test("no fix rounds one division where the author rounded a sum", () => {
  const found = said("add [9 / heroes + 4 / heroes] rounded down to noise");
  expect(found.map(({ severity, fix }) => [severity, fix])).toEqual([["error", undefined]]);
});

test.each([
  "  challenge strength [4]|\t\tsuccess|\t\t\t> It opens.|  end victory",
  '\tchoice "Well?"|        option "Go"|\tend victory',
  "    if [heroes > 1]|\t> Hush.|    end victory",
  '    choice "Well?"|        option "Go"|\t    > Gone.|\toption "Stay"|    end victory',
])("in %j, tabs among spaces are named as the cause", (lines) => {
  const text = `adventure "A"|use standard|scene a|${lines}`.replaceAll("|", "\n");
  const { diagnostics } = check("story.adv", memoryHost({ "story.adv": text }));
  expect(new Set(diagnostics.map(({ code }) => code))).toEqual(new Set(["mixed-indent"]));
});

test.each([
  ['choice "Well?"|  option "Buy" for 3 party fate', "", "one hero pays"],
  ["set traitor to the hero", "", "a random hero gains traitor"],
  ["set traitor to a random hero", "", "a random hero gains traitor"],
])("`%s` with `%s` is shown another way", (lines, declarations, words) => {
  expect(compileText(scriptOf(lines, declarations)).diagnostics).toMatchObject([
    { code: "needs-another-way", hint: expect.stringContaining(words) },
  ]);
});

test.each([
  ["clear door open", true],
  ["clear door wide open", false],
  ["clear the door", false],
])("whether `%s` is called complete without a word: %s", (line, isComplete) => {
  const [{ code, hint }] = said(line);
  expect([code, hint.includes("complete without")]).toEqual(["unexpected-word", isComplete]);
});
