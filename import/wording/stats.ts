// The numbers of a stat block, as the lines of an `opponent`.
import { titled } from "../draft/names.ts";
import {
  AMOUNT,
  amountOf,
  DICE,
  everywhere,
  type Found,
  foundAt,
  pattern,
  without,
} from "./amounts.ts";
import { oldArmourIn } from "./armour.ts";
import { type Dice, POOL_SKILL, skillId, skillWords } from "./skills.ts";

export interface Stats {
  lines: string[];
  skills: string[];
  /** How many there are, if the block says. */
  count: string | null;
  /** Where the first number is. */
  from: number;
  /** What was not understood. */
  rest: string;
  wanted: string[];
}

const FIELDS = {
  attack: "attack(?: value)?|atk|att",
  damage: "damage|dmg|dam",
  defense: "defen[cs]e(?: value)?|def|armou?r class|ac",
  stamina: "stamina(?: points)?|sta(?:m)?|hit points|hp|health",
  count: "number(?: appearing)?|count|quantity",
};
type Field = keyof typeof FIELDS;

export const FIELD_NAME = `(?:${Object.values(FIELDS).join("|")})`;
const NAME = String.raw`[a-z][a-z' -]{1,30}`;
const FIELD = everywhere(
  pattern`\b(?:${Object.entries(FIELDS)
    .map(([field, words]) => `(?<${field}>${words})`)
    .join(
      "|",
    )})\b(?: [12](?=:))?(?: \((?<name>${NAME})\))?\.? ?[:=]? ?(?:(?:vs\.? )?(?<skill>${POOL_SKILL}) ?)?(?:equal to )?[[(]?(?<value>${AMOUNT})(?:(?<=[[(][^[\]()]*)[\])])?`,
);
const REVERSED = everywhere(
  pattern`(?<value>${AMOUNT}) (?:(?<stamina>hit points|hp)|(?<damage>damage))\b(?!:? ?\d)`,
);
const VERSUS = pattern`^,? ?\(?(?:(?<name>${NAME})[,;] )?(?:(?:vs\.?|v\.|versus|against) ?(?<skill>${POOL_SKILL}|[a-z]{3,20})|(?<=\()(?<known>${POOL_SKILL})(?=\)))\)?`;
const IN_PARENTHESES = pattern`^ ?\((?!vs|versus|against)(?<name>${NAME})\)`;
const HIT_DICE = pattern`^ ?\(${DICE}(?: ?[+−–-] ?\d+)?\)`;
const TO_HIT = everywhere(
  pattern`(?<sign>[+−–-]) ?(?<bonus>\d{1,2}) to hit|\b(?:attack(?: roll| bonus)?|atk|to hit):? (?:${NAME} )?(?<other>[+−–-])(?<plus>\d{1,2})(?: to hit)?|(?<=[a-z] )(?<bare>\+)(?<short>\d{1,2})(?= \(${DICE})`,
);
const HIT = pattern`${DICE}(?: ?[+−–-] ?\d+)?|(?<=hit: )\d+(?= [a-z])`;
const TRAITS: [RegExp, string][] = [
  [/(?<=^|[,;.(|] ?)horde\b(?! of)/i, "horde"],
  [/\b(?:targets?|attacks):? (?:the )?weakest(?: hero)?(?=[.,;]|$)/i, "targets weakest"],
  [/\b(?:targets?|attacks):? (?:the )?start player(?=[.,;]|$)/i, "targets start player"],
];

/** A line that starts with one of the numbers. */
export const STARTS_WITH_STAT = pattern`^${FIELD_NAME}\b(?: [12](?=:))?(?: \(${NAME}\))?\.? ?[:=]? ?(?:equal to )?(?:[[(+−–-]?(?:\d|${AMOUNT})|(?:vs\.? )?${POOL_SKILL} ?[[(]?\d)|^(?:horde\.?$|targets?:)`;
export const HAS_STAT = pattern`\b(?:${FIELDS.defense}|${FIELDS.attack}|${FIELDS.stamina})\b\.? ?[:=]? ?[[(]?(?:\d|(?:the )?number of|heroes)`;

interface Attack {
  target?: string | null;
  skill?: string;
  damage?: string | null;
  name?: string;
  /** Nothing follows its number, such as the "claws" of "Att 2 claws". */
  isBare?: boolean;
}

/** For an attack that names no skill to avoid it with. */
const USUAL_SKILL = "reflexes";

function attackLine({ target, skill = "", damage, name }: Attack): string {
  const words = `attack ${target} vs ${skillWords(skill)}${damage ? `, damage ${damage}` : ""}`;
  return name ? `${words} ${titled(name)}` : words;
}

/** The first attack with a bonus to hit. Heroes make every roll, so it becomes a target to dodge. */
function bonusAttack(words: string, used: Found[], wanted: string[]): Attack | null {
  const [match, second] = words.matchAll(TO_HIT);
  if (!match) return null;
  const { sign, bonus, other, plus, bare, short } = match.groups ?? {};
  const { to } = foundAt(match);
  const hit = HIT.exec(words.slice(to, Math.min(to + 120, second?.index ?? Infinity)));
  if (!hit) return null;
  if (second)
    wanted.push("Only the first attack was taken, since an opponent makes all that it has.");
  const kind = /(?:^|[.;|] )([A-Z][\w' -]{1,30})[.:] ((?:Melee|Ranged)[\w ]{0,30}:? )?$/.exec(
    words.slice(Math.max(0, match.index - 90), match.index),
  );
  const tail = /^\)?(?: \w+ damage)?/.exec(words.slice(to + foundAt(hit).to))?.[0] ?? "";
  used.push({
    from: match.index - (kind?.[0].length ?? 0),
    to: to + foundAt(hit).to + tail.length,
  });
  return {
    target: `[12 ${(sign ?? other ?? bare) === "+" ? "+" : "-"} ${bonus ?? plus ?? short}]`,
    skill: "dexterity",
    damage: amountOf(hit[0]),
    name: kind?.[1]?.replace(/^attack$/i, ""),
  };
}

/** Null unless the words give both a Defense and a Stamina, once each. */
export function statsIn(words: string, dice: Dice): Stats | null {
  const used: Found[] = [];
  const wanted: string[] = [];
  const bonus = dice === "d20" ? bonusAttack(words, used, wanted) : null;
  const attacks: Attack[] = [];
  const values: Partial<Record<Field, string | null>> = {};
  const armour = dice === "d20" ? oldArmourIn(words) : null;
  if (armour) {
    used.push(armour);
    values.defense = String(armour.value);
  }
  const take = (form: RegExp): Record<string, string | undefined> => {
    const last = used.at(-1) as Found;
    const match = form.exec(words.slice(last.to));
    last.to += match?.[0].length ?? 0;
    return match?.groups ?? {};
  };
  for (const form of [FIELD, REVERSED]) {
    for (const match of without(words, used).matchAll(form)) {
      const groups = match.groups ?? {};
      const field = Object.keys(FIELDS).find((name) => groups[name]) as Field;
      const value = amountOf(groups.value ?? "");
      const attack = attacks.at(-1);
      if (
        field === "damage" ? !attack || "damage" in attack : field !== "attack" && field in values
      )
        continue;
      if (dice === "pool" && /^a/i.test(groups.defense ?? "")) return null;
      used.push(foundAt(match));
      if (field === "attack") {
        const { name = groups.name } = pattern`^ ?\(${POOL_SKILL}\)`.test(
          words.slice(foundAt(match).to),
        )
          ? {}
          : take(IN_PARENTHESES);
        const { skill, known, name: other } = take(VERSUS);
        const named = skill ?? known ?? groups.skill;
        attacks.push({
          target: value,
          skill: named && skillId(named),
          name: name ?? other ?? take(IN_PARENTHESES).name,
          isBare: pattern`^ ?(?:[,;.|]|$|${FIELD_NAME}\b)`.test(words.slice(used.at(-1)?.to)),
        });
      } else if (field === "damage" && attack) {
        take(HIT_DICE);
        Object.assign(attack, { damage: value, name: take(IN_PARENTHESES).name ?? attack.name });
      } else {
        values[field] = value;
        take(field === "stamina" ? HIT_DICE : IN_PARENTHESES);
      }
    }
  }
  const traits = TRAITS.flatMap(([form, line]) => {
    const match = form.exec(words);
    if (!match || (line === "horde" && values.stamina && values.stamina !== "1")) return [];
    used.push(foundAt(match));
    return line;
  });
  if (!values.defense || !(values.stamina ?? traits.includes("horde"))) return null;
  const rest = without(words, used);
  // A damage that is there but was not read must not become the default of 1.
  const isWhole = ({ target, skill, damage }: Attack): boolean =>
    !!target &&
    !!skill &&
    damage !== null &&
    (!!damage || !pattern`\b(${FIELDS.damage})\b`.test(rest));
  const mayGuess = dice === "pool" && !/\b(vs|versus|against)\b/i.test(rest);
  for (const attack of mayGuess ? attacks : []) {
    if (attack.skill || !attack.isBare || !isWhole({ ...attack, skill: USUAL_SKILL })) continue;
    attack.skill = USUAL_SKILL;
    wanted.push(
      `The book names no skill against this attack, so \`${USUAL_SKILL}\` is a stand-in. Check that.`,
    );
  }
  const whole = bonus ? [bonus] : attacks.filter(isWhole);
  if (whole.length < attacks.length || whole.length === 0)
    wanted.push(
      "An attack is missing or was not understood. Write it as `attack 3 vs SKILL, damage 1`.",
    );
  if (armour?.doubt) wanted.push(armour.doubt);
  return {
    lines: [
      ...whole.map(attackLine),
      [`defense ${values.defense}`, values.stamina && `stamina ${values.stamina}`]
        .filter(Boolean)
        .join(", "),
      ...traits,
    ],
    skills: whole.flatMap(({ skill }) => skill ?? []),
    count: values.count ?? null,
    from: Math.min(...used.map(({ from }) => from)),
    rest,
    wanted,
  };
}
