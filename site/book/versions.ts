// A handout goes into the players' hands, so on paper it can have no cue for the narrator.
import { partialTruth } from "../../analysis/lints/partial-evaluation.ts";
import type { Adventure } from "../../ir/adventure.ts";
import type { Condition } from "../../ir/condition.ts";
import { isRolled, type Prose } from "../../ir/prose.ts";
import { pluralForm } from "../../runtime/game/plurals.ts";
import { constantOf } from "../phrasing/phrasing.ts";

/** A version that would take a text past this many is left with a gap for its `{if}` or its variable. */
const MOST_VERSIONS = 16;

export interface Version {
  /** When it is the right one. Null if there is no other. */
  condition: Condition | null;
  prose: Prose;
}

/** Something that play decides, as the conditions of which just one will hold. */
type Question = Condition[];

const keyOf = (condition: Condition): string => JSON.stringify(condition);

/** Settles what the assumed conditions settle, and notes the questions that are left. */
function fill(adventure: Adventure, text: Prose, assumed: Condition[], open: Question[]): Prose {
  const keys = assumed.map(keyOf);
  const valueOf = (variable: string): { id: string; title: string } | undefined => {
    const values = adventure.variables?.find(({ id }) => id === variable)?.values ?? [];
    const question = values.map(({ id }): Condition => ({ kind: "variable", variable, value: id }));
    const value = values[question.findIndex((condition) => keys.includes(keyOf(condition)))];
    if (!value) open.push(question);
    return value;
  };
  const truth = (condition: Condition): boolean | null => {
    if (condition.kind === "variable" || condition.kind === "same-value") {
      const own = valueOf(condition.variable)?.id;
      const other = condition.kind === "variable" ? condition.value : valueOf(condition.other)?.id;
      return own && other ? own === other : null;
    }
    const question: Question = [condition, { kind: "not", operand: condition }];
    const answer = question.findIndex((one) => keys.includes(keyOf(one)));
    if (answer < 0) open.push(question);
    return answer < 0 ? null : answer === 0;
  };
  const holds = (condition: Condition): boolean | null => {
    const asked = open.length;
    const found = partialTruth(condition, { value: () => null, truth, compared: truth });
    if (found !== null) open.length = asked;
    return found;
  };
  const fillAll = (prose: Prose): Prose =>
    prose.flatMap((node): Prose => {
      if (typeof node === "string") return [node];
      if (node.kind === "variable") return [valueOf(node.variable)?.title ?? node];
      if (node.kind === "if") {
        const found = holds(node.condition);
        return found === null ? [node] : fillAll(found ? node.children : node.otherwise);
      }
      if (node.kind === "number") {
        const value = isRolled(node.value) ? null : constantOf(adventure, node.value);
        // The last form serves for a number that has to be written in.
        const word =
          node.forms &&
          (value === null ? node.forms.at(-1) : pluralForm(adventure.language, value, node.forms));
        return [
          value === null ? { kind: "number", value: node.value } : String(value),
          word ? ` ${word}` : "",
        ];
      }
      return "children" in node ? [{ ...node, children: fillAll(node.children) }] : [node];
    });
  return fillAll(text);
}

/** A text once for each way in which its variables and its `{if}` can come out. */
export function versionsOf(adventure: Adventure, text: Prose): Version[] {
  const versions: Version[] = [];
  const waiting: Condition[][] = [[]];
  for (let assumed = waiting.shift(); assumed; assumed = waiting.shift()) {
    const open: Question[] = [];
    const prose = fill(adventure, text, assumed, open);
    const [question] = open;
    if (question && versions.length + waiting.length + question.length <= MOST_VERSIONS)
      waiting.push(...question.map((answer) => [...assumed, answer]));
    else
      versions.push({
        condition: assumed.length > 0 ? { kind: "and", operands: assumed } : null,
        prose,
      });
  }
  return versions;
}
