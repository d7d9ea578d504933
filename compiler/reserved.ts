import { BUILT_IN_VALUES } from "../grammar/phrases/formula.ts";
import { stat } from "../ir/terms.ts";
import type { Namespace } from "./compilation.ts";

type Reservation = [names: RegExp, reason: string];

const oneOf = (...patterns: readonly string[]): RegExp => new RegExp(`^(?:${patterns.join("|")})$`);
const FORMULA_WORDS = [...BUILT_IN_VALUES, ...stat.options];

const JOINER: Reservation = [oneOf("not", "and", "or"), "conditions are joined with that word"];
const GROUP: Reservation = [
  oneOf("hero", "opponent", "all", "any", "other", "conscious"),
  "lines such as `each other hero` and `all defeated` use that word",
];

const SHOWN: Reservation = [
  oneOf("joins", "leaves", "withdraws", "returns", "defeated"),
  "after `show`, `reveal` or `shown` it would be read as what someone does",
];

const IN_FORMULAS: Reservation[] = [
  [oneOf(...FORMULA_WORDS), "in a formula that word already has a meaning"],
  [oneOf("hero", "opponent"), "in braces that word stands for a name"],
  [oneOf("x", "x\\d.*"), "in a formula it would be read as multiplying"],
  [
    oneOf(`(?:${FORMULA_WORDS.join("|")}|hero)-(?:\\d.*)?`),
    "in a formula it would be read as subtracting",
  ],
];

const RESERVED: Partial<Record<Namespace, Reservation[]>> = {
  flag: [JOINER],
  counter: IN_FORMULAS,
  number: IN_FORMULAS,
  total: IN_FORMULAS,
  phrase: [
    ...IN_FORMULAS,
    [oneOf("if", "else", "end", "rolled"), "in braces that word has a meaning"],
  ],
  variable: [JOINER, ...IN_FORMULAS],
  parameter: [JOINER, GROUP, ...IN_FORMULAS],
  handout: [SHOWN],
  map: [SHOWN],
  place: [SHOWN],
  value: [[oneOf("here"), "`is here` asks about a companion"]],
  opponent: [JOINER, GROUP, [oneOf("with"), "`attacks with` would be unclear in a playtest"]],
  companion: [
    JOINER,
    GROUP,
    [
      oneOf("evenly", "weakest", "chosen", "nobody", "start"),
      "after `targets` that word has a meaning",
    ],
    [
      oneOf("the|each|one|set|clear|play|if|when|combat|conversation|ally|action"),
      "a line that starts with that word means something else",
    ],
  ],
  hero: [[oneOf("pick", "party", "given", "expect"), "a playtest step starts with that word"]],
  result: [
    [oneOf("success", "failure", "best", "worst"), "a block of a challenge starts with that word"],
  ],
  card: [
    [oneOf("close-combat", "ranged-combat"), "after `attacks with` it would be read as the skill"],
  ],
};

/** Why a name could be misread, if it could. */
export function whyReserved(namespace: Namespace, id: string): string | undefined {
  return RESERVED[namespace]?.find(([names]) => names.test(id))?.[1];
}
