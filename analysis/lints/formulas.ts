import { sumBy } from "es-toolkit";
import type { Condition } from "../../ir/condition.ts";
import type { Formula } from "../../ir/formula.ts";
import type { ProseNode } from "../../ir/prose.ts";
import { addsUp, isCounted, rulesOf } from "../../ir/rules.ts";
import type { Block, Statement, StatementOf } from "../../ir/statement.ts";
import type { Adds } from "../../ir/terms.ts";
import { blocksOf, walk } from "../../ir/walk.ts";
import { fixedValue } from "../../ir/arithmetic.ts";
import { ofKind } from "../statements.ts";
import type { LintContext, Warn } from "./lint.ts";
import { bestScoreIn, type BestScore } from "./best-score.ts";
import { partialTruth, partialValue, type KnownState } from "./partial-evaluation.ts";

/** The fields in which a formula that comes to 0 makes its line pointless. */
const POSITIVE_FIELDS = ["amount", "damage", "stamina"];
/** These too, where a score is a count of successes. */
const TARGET_FIELDS = ["target", "defense"];
/** The kinds of card line whose amount may well be 0 or less. */
const SIGNED_KINDS = new Set(["dice", "damage", "rating"]);

type Operation = Extract<Formula, { left: Formula }>;

/** A party that may reach a line. `value` gives what a formula comes to for it, if that is known. */
interface Party extends KnownState {
  heroes: number;
}

function wholeParty(heroes: number): Party {
  return { heroes, value: (formula) => fixedValue(formula, heroes), truth: () => null };
}

/** In an `only` block, `heroes` is not known. A named number still goes by the whole party. */
function split(party: Party): Party {
  return {
    ...party,
    value: (formula) => (formula.kind === "heroes" ? null : party.value(formula)),
  };
}

const sizesOf = (parties: readonly Party[]): number[] => parties.map(({ heroes }) => heroes);

/** The parties for which a condition can have the wanted result. */
function partiesWhere(condition: Condition, wanted: boolean, parties: readonly Party[]): Party[] {
  return parties.filter((party) => partialTruth(condition, party) !== !wanted);
}

function dividesByZero(formula: Formula, party: Party): boolean {
  if (typeof formula === "number" || !("left" in formula)) return false;
  return (
    (formula.kind.startsWith("/") && partialValue(formula.right, party) === 0) ||
    dividesByZero(formula.left, party) ||
    dividesByZero(formula.right, party)
  );
}

function checkFormula(
  formula: Operation,
  mustBePositive: boolean,
  parties: readonly Party[],
  warn: Warn,
): void {
  const dividing = parties.filter((party) => dividesByZero(formula, party));
  const zero = mustBePositive
    ? parties.filter((party) => (partialValue(formula, party) ?? 1) <= 0)
    : [];
  if (dividing.length > 0) warn("divides-by-zero", formula, sizesOf(dividing));
  else if (zero.length > 0) warn("formula-is-zero", formula, sizesOf(zero));
}

function checkTarget(
  challenge: StatementOf<"challenge">,
  parties: readonly Party[],
  bestScore: BestScore,
  { adventure, warn }: LintContext,
): void {
  const isJoint = addsUp(challenge.by, rulesOf(adventure).roll);
  const outOfReach = parties.flatMap((party) => {
    const { heroes } = party;
    const most = (always: Formula, adds?: Adds): number =>
      (partialValue(always, party) ?? Infinity) +
      sumBy(challenge.modifiers ?? [], (line) =>
        line.adds === adds ? Math.max(0, partialValue(line.amount, party) ?? Infinity) : 0,
      );
    const given = { dice: most(challenge.dice), bonus: most(challenge.bonus ?? 0, "score") };
    const alone = Math.max(...challenge.skills.map((skill) => bestScore(skill, heroes, given)));
    const best = alone * (isJoint ? heroes : 1);
    const target = partialValue(challenge.target, party) ?? 0;
    return target > best ? [{ heroes, target, best }] : [];
  });
  if (!outOfReach[0]) return;
  const { heroes, target, best } = outOfReach[0];
  const forAnySize =
    outOfReach.length === parties.length && typeof challenge.target === "number" && !isJoint;
  warn(
    "target-out-of-reach",
    challenge,
    target,
    best,
    forAnySize ? null : [heroes],
    !!adventure.rules,
  );
}

/** The bodies of the interludes that an `only` block plays, at any depth. */
function playedApart({ statements, interludeBodies }: LintContext): Set<Block> {
  const blocks = new Set(ofKind(statements, "only").flatMap(({ node }) => blocksOf(node)));
  for (const block of blocks)
    walk(block, (statement) => {
      const played = statement.kind === "play" && interludeBodies.get(statement.interlude);
      if (played) blocks.add(played);
    });
  return blocks;
}

/** What the search needs to know of a node, whatever its kind. */
interface AnyNode {
  kind?: string;
  needs?: Condition;
  condition?: Condition | null;
  change?: string;
}

/**
 * Checks each formula and target, for the party sizes that the conditions around it let through.
 * It searches the IR field by field, since formulas stand in many kinds of node, prose included.
 */
export function lintFormulas(context: LintContext): void {
  const { adventure, partySizes, warn } = context;
  const bestScore = bestScoreIn(context);
  const { roll } = rulesOf(adventure);
  const positive = new Set([...POSITIVE_FIELDS, ...(isCounted(roll) ? TARGET_FIELDS : [])]);
  const apart: ReadonlySet<unknown> = playedApart(context);

  function visit(data: unknown, parties: readonly Party[], mustBePositive = false): void {
    if (typeof data !== "object" || data === null || parties.length === 0) return;
    if (Array.isArray(data)) {
      const inside = apart.has(data) ? parties.map(split) : parties;
      for (const item of data) visit(item, inside);
      return;
    }
    const node = data as AnyNode;
    if ("left" in node && node.kind !== "compare")
      return checkFormula(node as Operation, mustBePositive, parties, warn);
    if (node.kind === "if") {
      const { otherwise, ...head } = node as Extract<Statement | ProseNode, { kind: "if" }>;
      const branches = "branches" in head ? head.branches : [{ ...head, kind: "branch" }];
      let remaining = parties;
      for (const branch of branches) {
        visit(branch, remaining);
        remaining = partiesWhere(branch.condition, false, remaining);
      }
      return visit(otherwise, remaining);
    }
    if (node.kind === "challenge" && adventure.heroes.length > 0)
      checkTarget(node as StatementOf<"challenge">, parties, bestScore, context);
    const shown = node.condition ? partiesWhere(node.condition, true, parties) : parties;
    const within = node.needs ? partiesWhere(node.needs, true, shown) : shown;
    const isSigned = SIGNED_KINDS.has(node.kind ?? "") || node.change === "set";
    for (const key in node) {
      const field = node[key as keyof AnyNode];
      if (typeof field !== "object") continue;
      visit(field, key === "condition" ? parties : within, !isSigned && positive.has(key));
    }
  }
  // A number's own line does not apply to the party sizes that are listed under it.
  visit({ ...adventure, numbers: [], playtests: [] }, partySizes.map(wholeParty));
  for (const { value, sizes } of adventure.numbers ?? []) {
    const rest = partySizes.filter(
      (size) => !sizes.some(({ heroes }) => heroes.min <= size && size <= heroes.max),
    );
    visit(value, rest.map(wholeParty));
  }
}
