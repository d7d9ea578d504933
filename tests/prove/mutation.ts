// Breaks one rule at a time in a copy of the source, and says at which seed the comparison notices:
//
//   node tests/prove/mutation.ts [NAME…]
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/root.ts";

/** As many as property.test.ts has. */
const SEEDS = 80;
const GAME = "runtime/game";
const MODEL = "analysis/prove/model";

/** For each name: a file, some of its text, and what takes that text's place. */
const MUTATIONS = {
  "act-wakes-nobody": [
    `${GAME}/scenes.ts`,
    "&& changeStamina(game, who, 1)",
    "&& changeStamina(game, who, 0)",
  ],
  "once-comes-again": [
    `${GAME}/statements/choice.ts`,
    "if (option.once) setBit",
    "if (false) setBit",
  ],
  "options-are-free": [
    `${GAME}/statements/choice.ts`,
    "charge(game, hero, costFor(game, option, context));",
    "",
  ],
  "asks-run-again": [
    `${GAME}/statements/conversation.ts`,
    "hasBit(game.state.marks, mark));",
    "false);",
  ],
  "once-asks-stay": [`${GAME}/statements/conversation.ts`, "if (asked && ask.once)", "if (false)"],
  "questions-are-free": [
    `${GAME}/statements/conversation.ts`,
    "charge(game, hero, costFor(game, ask, context));",
    "",
  ],
  "once-wares-stay": [`${GAME}/statements/shop.ts`, "if (ware.once) setBit", "if (false) setBit"],
  "all-items-stay": [
    `${GAME}/statements/effect.ts`,
    "return loseAll(game, asHero(who), effect.card)",
    "return []",
  ],
  "came-from-nowhere": [
    `${GAME}/conditions.ts`,
    "state.previousScene === condition.scene",
    "false",
  ],
  "back-stays-put": [`${GAME}/statements/go-to.ts`, "state.previousScene ?? ", ""],
  "copies-count-nothing": [`${GAME}/formulas.ts`, "=> amount(card)", "=> 0 * amount(card)"],
  "take-adds": [`${GAME}/statements/counter.ts`, "? -amount : amount", "? amount : amount"],
  "last-jump-wins": [`${GAME}/statements/go-to.ts`, "if (!group.jump)", "if (true)"],
  "hardcore-asks": [`${GAME}/statements/narrator-action.ts`, 'state.mode === "hardcore"', "false"],
  "when-never-runs": [`${GAME}/combat/turn.ts`, "if (due !== NONE) {", "if (false) {"],
  "success-closes-nothing": [
    `${GAME}/combat/specials.ts`,
    "if (success) setBit",
    "if (false) setBit",
  ],
  "lent-cards-stay": [`${GAME}/cards.ts`, "|| ends.includes(until)", ""],
  "no-when-lost": [
    `${GAME}/cards.ts`,
    'return hooksOfCard(game, held.card, "lost", at);',
    "return [];",
  ],
  "boosted-never-wake": [
    `${GAME}/combat/stop.ts`,
    "member.boosted && changeStamina(game, who, 1)",
    "(member.boosted = false)",
  ],
  "companions-stay-down": [`${MODEL}/jumps.ts`, "changeCompanion(context, sheet, 1)", "SKIP"],
  "no-pushes": [`${MODEL}/scores.ts`, "plus(pushed, ...boosts)", "plus(0, ...boosts)"],
  "nobody-falls": [`${MODEL}/stamina.ts`, "above(weakest, damage)", "atLeast(weakest, damage)"],
  "one-arrives": [`${MODEL}/opponents.ts`, "toRest(minus(count, 1), full)", "SKIP"],
  "no-withdrawing": [`${MODEL}/opponents.ts`, '{ standing: "withdrawn", ', "{ "],
  "items-stay-put": [`${MODEL}/moves.ts`, "[true, shareItems(context)]", "[true, SKIP]"],
  "no-rescue": [`${MODEL}/party-down.ts`, "if (!context.handler)", "if (true)"],
  "allies-idle": [`${MODEL}/combat/combat.ts`, "bodies(statement.allies)", "[]"],
  "last-margin-when-first": [`${GAME}/triggers.ts`, "if (!due && isMet(", "if (isMet("],
  "whenever-runs-once": [`${GAME}/triggers.ts`, "(trigger.everyTime &&", "(false &&"],
  "whenever-in-combat-runs-once": [`${GAME}/combat/turn.ts`, "if (everyTime &&", "if (false &&"],
  "once-rows-stay": [`${GAME}/statements/table.ts`, "if (row.once) setBit", "if (false) setBit"],
  "repeats-one-less": [`${GAME}/statements/repeat.ts`, "left > 0", "left > 1"],
  "party-pays-nothing": [`${GAME}/party-gold.ts`, "(game, -cost.amount)", "(game, 0)"],
  "every-time-is-once": [`${GAME}/statements/conversation.ts`, "!ask.everyTime && ", ""],
  "margin-when-misses-gold": [`${MODEL}/watch.ts`, 'return ["gold"];', "return [];"],
  "only-takes-everyone": [
    `${GAME}/statements/only.ts`,
    "context), heroes });",
    "context), heroes: state.seats });",
  ],
  "nothing-is-visited": [
    `${GAME}/scenes.ts`,
    "setVisited(game, state.scene, true)",
    "setVisited(game, state.scene, false)",
  ],
  "draws-set-nothing": [
    `${GAME}/statements/variable.ts`,
    "assign(game, variable.id, answer.value);",
    "",
  ],
  "options-need-nothing": [
    `${GAME}/statements/terms.ts`,
    "isMet(position, offer.needs, { hero, foe }) &&",
    "",
  ],
  "actions-need-nothing": [
    `${GAME}/combat/specials.ts`,
    "isMet(position, needs, asHero(who)) &&",
    "",
  ],
  "nobody-is-immune": [`${GAME}/combat/immunity.ts`, "immuneTo?.some(isUsed) === true", "false"],
  "odd-coins-vanish": [`${GAME}/party-gold.ts`, "place < coins % among", "false"],
  "dice-never-roll-highest": [
    `${MODEL}/dice.ts`,
    "chosen(die, dice, dice * sides)",
    "chosen(die, dice, dice * sides - 1)",
  ],
  "skills-never-fall": [
    `${GAME}/stats.ts`,
    "clamp(before + amount, Math.min(before,",
    "clamp(before + Math.max(0, amount), Math.min(before,",
  ],
  "no-naturals": [`${MODEL}/faces.ts`, "naturalResult(pool, shown)", "null"],
  "any-roll-can-fail": [
    `${MODEL}/scores.ts`,
    "least: plus(onAnySheet(0), from)",
    "least: plus(-9, from)",
  ],
  "joint-rolls-always-add-up": [
    `${MODEL}/statements/challenge.ts`,
    "isCounted(script.rules.roll)",
    "true",
  ],
  "scenes-never-repeat": [`${MODEL}/repeats.ts`, "to <= index && index <= from", "false"],
  "score-is-0": [`${MODEL}/values.ts`, "return context.score;", "return 0;"],
  "skills-stop-at-0": [
    `${MODEL}/party.ts`,
    "Math.min(least, lowestSkill(script.rules))",
    "Math.min(least, 0)",
  ],
  "sheets-have-no-damage": [
    `${MODEL}/combat/blows.ts`,
    "hero.damage ?? script.rules.damage",
    "script.rules.damage",
  ],
  "cards-have-no-damage": [`${GAME}/combat/damage.ts`, "lines.has(card)", "false"],
  "any-roll-can-be-copied": ["analysis/prove/claims/copying.ts", "lead === 0 ||", "true ||"],
  "search-ignores-the-score": [
    "analysis/prove/search/rolls.ts",
    "if (isExact) return",
    "if (false) return",
  ],
};

const copy = mkdtempSync(join(tmpdir(), "tableread-"));
for (const path of [
  "package.json",
  "diagnostics",
  "ir",
  "grammar",
  "compiler",
  "runtime",
  "analysis",
  "tests/prove",
])
  cpSync(join(ROOT, path), join(copy, path), { recursive: true });
symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MUTATIONS)) {
  const [file, text, replacement] = MUTATIONS[name];
  const source = readFileSync(join(ROOT, file), "utf8");
  if (!source.includes(text)) throw new Error(`${file} no longer has the text of ${name}.`);
  writeFileSync(join(copy, file), source.replace(text, replacement));
  const args = ["tests/prove/long-run.ts", "--first", String(SEEDS)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: copy,
    encoding: "utf8",
  });
  console.log(`${name}: ${status === 0 ? "NOT CAUGHT" : stdout.split("\n")[0] || stderr}`);
  if (status === 0) process.exitCode = 1;
  writeFileSync(join(copy, file), source);
}
rmSync(copy, { recursive: true });
