import {
  DEFAULT_STARTER_RULES,
  STARTER_RULES,
  type StarterRules,
} from "../../../../compiler/starter.ts";
import { type Files, isScript, textOf } from "./files.ts";

export type RuleSet = "pools" | keyof typeof STARTER_RULES;

/** The parts of a template or an inserted block that go by the rules. */
export interface RuleLines extends Pick<StarterRules, "use" | "attack" | "defense"> {
  /** What follows `challenge`, for a feat of the body and for one of the mind. */
  deft: string;
  clever: string;
  /** The blocks under a challenge, from best to worst. */
  results: string[];
}

const TWO_RESULTS = ["success", "failure"];

export const RULE_LINES: Record<RuleSet, RuleLines> = {
  pools: {
    ...DEFAULT_STARTER_RULES,
    deft: "reflexes [3]",
    clever: "perception [3]",
    results: TWO_RESULTS,
  },
  d20: { ...STARTER_RULES.d20, deft: "agility [12]", clever: "wits [12]", results: TWO_RESULTS },
  "2d6": {
    ...STARTER_RULES["2d6"],
    deft: "sly",
    clever: "sharp",
    results: ["strong", "weak", "miss"],
  },
  "roll-under": {
    ...STARTER_RULES["roll-under"],
    deft: "hands",
    clever: "mind",
    results: TWO_RESULTS,
  },
};

/** The lines for a project's rules. For rules of its own they are a guess, with its first skill. */
export function ruleLinesOf(files: Files): RuleLines {
  const scripts = [...files.keys()].filter(isScript).map((path) => textOf(files, path));
  const find = (pattern: RegExp): string | undefined =>
    scripts.map((text) => pattern.exec(text)?.[1]).find(Boolean);
  const set = find(/^use standard (d20|2d6|roll-under)\b/im)?.toLowerCase() as RuleSet | undefined;
  const skill = find(/^rules\b.*\n(?:(?:[ \t].*)?\n)*?[ \t]+skills +([\p{L}\p{N}_-]+)/imu);
  if (!skill) return RULE_LINES[set ?? "pools"];
  const target = find(/^[ \t]+target +(\d+)/im) ?? "3";
  return {
    use: "",
    attack: `${target} vs ${skill}, damage 1`,
    defense: `${target}, stamina [heroes x 2]`,
    deft: `${skill} [${target}]`,
    clever: `${skill} [${target}]`,
    results: TWO_RESULTS,
  };
}
