// Puts an adventure that was written for the default rules under others.
import { provided, under } from "./lines.ts";

/**
 * A way to roll, with dice small enough to search. `shift` is what a skill must gain for its best
 * score to be the skill itself, as it is by default.
 */
export function drawRoll({ one, odds, maybe, roll }) {
  if (odds(35)) {
    const isCounted = odds(50);
    const line = isCounted
      ? `roll skill d${one([4, 10])}, success on ${one([2, 4])}`
      : `roll skill d${one([2, 3])}, highest`;
    return { lines: [line], isPool: true, isCounted, shift: 0, naturals: [] };
  }
  const [dice, sides] = one([
    [1, 2],
    [1, 3],
    [1, 3],
    [1, 4],
    [2, 2],
  ]);
  const isUnder = odds(40);
  const [best, worst] = isUnder ? [dice, dice * sides] : [dice * sides, dice];
  const anywhere = () => dice + roll(dice * (sides - 1) + 1);
  const [lucky, unlucky] = odds(70) ? [best, worst] : [anywhere(), anywhere()];
  const naturals = [
    ...maybe(30, [["crit", `success on natural ${lucky}`]]),
    ...maybe(lucky === unlucky ? 0 : 30, [["flop", `failure on natural ${unlucky}`]]),
  ];
  return {
    lines: [
      `roll ${dice > 1 ? dice : ""}d${sides} ${isUnder ? "under" : "+"} skill`,
      ...naturals.map(([id, range]) => `result ${id} ${range}`),
    ],
    isPool: false,
    isCounted: false,
    shift: isUnder ? best : -best,
    naturals: naturals.map(([id]) => id),
  };
}

export const drawDamage = ({ one }) =>
  one(["1", "2", "d2", "d2", "[d2 - 1]", "[d2 x 2]", "[strength of the hero]", "[heroes]"]);

export function drawPush({ one }, { isPool }, currencies) {
  const gain = one(["reroll", ...provided(isPool, "1 dice", "2 dice")]);
  return `push ${gain} for ${one([1, 1, 1, 2, 0])} ${one(currencies)}`;
}

const SKILLS = "close-combat, ranged-combat, toughness, reflexes, strength, stealth";
const SKILL_VALUE =
  /\b(skills|strength|stealth|close combat|ranged combat|toughness|reflexes) (\d+)/g;

const depthOf = (line) => line.search(/\S/);

/** The line that one is under. */
const parentOf = (lines, at) =>
  lines.slice(0, at).findLast((line) => depthOf(line) < depthOf(lines[at])) ?? "";

/** Makes the function that gives what takes the place of a line. */
function rewriter(random, dice, hasNames) {
  const { odds, one, maybe } = random;
  const keepsDice = () => dice.isPool && odds(50);
  const advantage = () => one(["advantage", "disadvantage"]);
  const onSheet = (line) =>
    line.replace(
      SKILL_VALUE,
      (_, skill, value) => `${skill} ${Number(value) + dice.shift + one([0, 0, 0, 1, -1])}`,
    );
  const inResult = (line) => {
    const indent = " ".repeat(depthOf(line));
    const named = hasNames && line.trim() === "success by 1" ? `${indent}strong` : line;
    const reads = [
      `if [score ${one([">=", "=", "<"])} ${one([0, 1, 2])}]`,
      `  ${one(["set", "clear"])} FLAG`,
    ];
    return [named, ...maybe(20, reads).map((inner) => `${indent}  ${inner}`)];
  };
  return (line, at, lines) => {
    const [text, parent] = [line.trim(), parentOf(lines, at)];
    if (/^(hero|companion) /.test(parent)) return onSheet(line);
    if (/^hero /.test(line)) return [line, ...maybe(25, () => [`  damage ${drawDamage(random)}`])];
    if (/^(item key|condition hex|ability knack)$/.test(line) && !lines.includes("  secret"))
      return [line, ...maybe(25, () => [`  damage ${drawDamage(random)}`])];
    if (/^[+-].* dice on /.test(text) && odds(20))
      return line.replace(/[+-].* dice on /, `${advantage()} on `);
    if (/^(boost )?[+-].* (die|dice) on /.test(text))
      return keepsDice() ? line : line.replace(/ (die|dice) on /, " on ");
    if (/^[+-].* dice if /.test(text)) {
      if (odds(25)) return line.replace(/[+-].*? dice if /, `${advantage()} if `);
      return keepsDice() ? line : line.replace(" dice if ", " if ");
    }
    if (/^attack with .* dice/.test(text)) {
      const weapon = keepsDice() ? "$&" : `attack with ${one(["strength", "close combat"])}`;
      return line.replace(
        /attack with .*? dice/,
        weapon + (odds(50) ? `, damage ${drawDamage(random)}` : ""),
      );
    }
    if (/^(secret )?challenge /.test(text)) {
      const more = / (die|dice)$/.test(text)
        ? keepsDice()
          ? line
          : line.replace(/ (die|dice)$/, "")
        : line + (odds(15) ? ` with ${advantage()}` : "");
      const indent = " ".repeat(depthOf(line) + 2);
      const own = (id) => maybe(40, [`${indent}${id}`, `${indent}  ${one(["set", "clear"])} FLAG`]);
      return [more, ...dice.naturals.flatMap(own)];
    }
    const isResult = /^(success|failure|best|worst)\b/.test(text);
    return isResult ? inResult(line) : line;
  };
}

/** The lines of an adventure, with `rules` and whatever must change under them. */
export function withRules(random, lines) {
  const { one, odds, maybe } = random;
  const dice = drawRoll(random);
  const uses = (pattern) => lines.some((line) => pattern.test(line));
  const isFateless = !uses(/fate(?! 0)/) && odds(30);
  const currencies = [...provided(!isFateless, "fate", "fate"), "gold", "xp"];
  const hasNames = odds(30);
  const rules = under(
    'rules "Drawn"',
    maybe(uses(/climbing|willpower/) ? 0 : 30, [`skills ${SKILLS}`]),
    dice.lines,
    maybe(30, [`target ${one([1, 2])}`]),
    provided(hasNames, `result strong success by 1`),
    one([
      [],
      [],
      ["no push"],
      [drawPush(random, dice, currencies)],
      [drawPush(random, dice, currencies)],
    ]),
    maybe(uses(/ranged combat/) ? 0 : 50, ["attack with close combat"]),
    maybe(50, () => [`damage ${drawDamage(random)}`]),
    maybe(10, [`call ${one(["stamina", "gold"])} "Pluck"`]),
    provided(isFateless, "no fate"),
    maybe(25, ["no adrenaline boost"]),
    maybe(uses(/narrator-fate|worth/) ? 0 : 25, ["no narrator fate"]),
    maybe(isFateless ? 0 : 40, [`acts give ${one([0, 1])} fate`]),
  );
  const flag = uses(/\bf0\b/) ? "f0" : "f";
  return [...lines.flatMap(rewriter(random, dice, hasNames)), ...rules].map((line) =>
    (isFateless ? line.replace(", fate 0", "") : line).replace("FLAG", flag),
  );
}
