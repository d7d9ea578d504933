import type { Adventure } from "../../ir/adventure.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Block, Statement, StatementOf } from "../../ir/statement.ts";
import { holdsAny } from "../../ir/walk.ts";
import type { Context } from "../context.ts";
import { isPossible } from "./possible.ts";
import { type Subject, subjectsOf } from "./subjects.ts";

/** When play continues after a statement: always, never, or if a condition holds. */
type PathCondition = boolean | Condition;

/** With more conditions than this, the check is left to the prover. */
const MAX_CONDITIONS = 200;

function join(kind: "and" | "or", paths: PathCondition[]): PathCondition {
  const decisive = kind === "or";
  if (paths.includes(decisive)) return decisive;
  const operands = paths.filter((path) => typeof path !== "boolean");
  return operands.length > 1 ? { kind, operands } : (operands[0] ?? !decisive);
}

const not = (operand: Condition): Condition => ({ kind: "not", operand });

/** What a statement may change, as far as a `when` at the margin could notice. */
function changedBy(statement: Statement): Subject[] {
  switch (statement.kind) {
    case "flag":
      return [`flag ${statement.flag}`];
    case "counter":
      return [`counter ${statement.counter}`];
    case "variable":
      return [`variable ${statement.variable}`];
    case "combat":
      return ["combat", "party"];
    case "effect":
    case "shop":
      return ["party"];
    default:
      return [];
  }
}

const mayLeave = ({ kind }: Statement): boolean =>
  kind === "go-to" || kind === "end" || kind === "play";

/** Treats flags and counters as constant, so it may miss a path but never reports a false one. */
class FallThrough {
  private conditions = 0;
  /** Blocks are read backwards, so this is what a later `if` tests. */
  private readonly tested = new Set<Subject>();
  /** What the `when` blocks that may leave the scene ask about. Play may not get past a change to it. */
  private readonly watched: Set<Subject>;
  private readonly interludes: Map<string, Block>;
  private readonly interludeResults = new Map<string, boolean>();

  constructor({ interludes, triggers = [] }: Adventure) {
    this.watched = new Set(
      triggers.flatMap(({ condition, body }) =>
        holdsAny(body, mayLeave) ? subjectsOf(condition) : [],
      ),
    );
    this.interludes = new Map(interludes.map(({ id, body }) => [id, body]));
  }

  ofBlock(block: Block): PathCondition {
    const paths = block.toReversed().map((statement) => this.ofStatement(statement));
    return join("and", paths);
  }

  private ofAny(parts: readonly { body: Block }[]): PathCondition {
    const paths = parts.map(({ body }) => this.ofBlock(body));
    return join("or", paths);
  }

  private ofCombat(combat: StatementOf<"combat">): PathCondition {
    const { opening, endings } = combat;
    const endsEarly = holdsAny([combat], ({ kind }) => kind === "end-combat");
    const mayFight = holdsAny([combat], ({ kind }) => kind === "fight" || kind === "play");
    const paths = endings.map(({ condition, body }) => {
      const matters = subjectsOf(condition).some(
        (subject) => subject.startsWith("flag ") && this.tested.has(subject),
      );
      return join("and", [!matters || condition, this.ofBlock(body)]);
    });
    const out = endsEarly || (endings.length === 0 ? mayFight : join("or", paths));
    return join("and", [this.ofBlock(opening), out]);
  }

  private ofStatement(statement: Statement): PathCondition {
    if (changedBy(statement).some((subject) => this.watched.has(subject))) return false;
    switch (statement.kind) {
      case "go-to":
      case "end":
        return false;
      case "flag": {
        const flag: Condition = { kind: "flag", flag: statement.flag };
        return !this.tested.has(`flag ${statement.flag}`) || (statement.value ? flag : not(flag));
      }
      case "variable": {
        const { variable, value } = statement;
        if (value === null || !this.tested.has(`variable ${variable}`)) return true;
        return { kind: "variable", variable, value };
      }
      case "if": {
        this.conditions += statement.branches.length;
        if (this.conditions > MAX_CONDITIONS) return false;
        const paths = [
          this.ofBlock(statement.otherwise),
          ...statement.branches.map(({ body }) => this.ofBlock(body)),
        ];
        if (paths.every((path) => path === true)) return true;
        for (const { condition } of statement.branches) {
          for (const subject of subjectsOf(condition)) this.tested.add(subject);
        }
        return statement.branches.reduceRight<PathCondition>(
          (rest, { condition }, index) =>
            join("or", [
              join("and", [condition, paths[index + 1] ?? true]),
              join("and", [not(condition), rest]),
            ]),
          paths[0] ?? true,
        );
      }
      case "choice": {
        const options = statement.options.map(({ condition, needs, body }) => ({
          open: join("and", [condition ?? true, needs ?? true]),
          body,
        }));
        const closed = options.map(({ open }) => (typeof open === "boolean" ? !open : not(open)));
        return join("or", [
          join("and", closed),
          ...options.map(({ open, body }) => join("and", [open, this.ofBlock(body)])),
        ]);
      }
      case "challenge": {
        const { outcomes, best, worst } = statement;
        const covered = (success: boolean): boolean =>
          outcomes.some(
            (outcome) => outcome.success === success && outcome.margin <= Number(!success),
          );
        const result = !covered(true) || !covered(false) || this.ofAny(outcomes);
        return join("and", [result, this.ofBlock(best), this.ofBlock(worst)]);
      }
      case "conversation":
        return join("and", [this.ofBlock(statement.opening), this.ofBlock(statement.closing)]);
      case "table":
        return this.ofAny(statement.rows);
      case "repeat-until":
        // Its block may change what the condition reads, so nothing is known after it.
        return statement.condition !== null && !holdsAny(statement.body, mayLeave);
      case "repeat":
      case "for-each":
      case "pick":
      case "pick-several":
      case "only":
        return this.ofBlock(statement.body);
      case "combat":
        return this.ofCombat(statement);
      case "play": {
        const { interlude } = statement;
        if (!this.interludeResults.has(interlude)) {
          // Set before recursing, so that a cycle of interludes terminates.
          this.interludeResults.set(interlude, false);
          const body = this.interludes.get(interlude);
          this.interludeResults.set(interlude, body !== undefined && this.ofBlock(body) === true);
        }
        return this.interludeResults.get(interlude) ?? false;
      }
      case "text":
      case "show":
      case "reveal":
      case "effect":
      case "counter":
      case "shop":
      case "fight":
      case "end-combat":
      case "narrator-action":
        return true;
    }
  }
}

/** Reports a last scene that play can run off the end of. */
export function checkEnding(context: Context, adventure: Adventure): void {
  const last = adventure.scenes.at(-1);
  const span = last && context.spans.get(last);
  if (!span) return;
  const path = new FallThrough(adventure).ofBlock(last.body);
  if (path === true || (path !== false && isPossible(path, adventure.variables ?? []))) {
    context.reporter.report("runs-off-the-end", span, last.id);
  }
}
