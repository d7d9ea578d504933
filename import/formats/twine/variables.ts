// Twine's variables, as flags, counters and variables. One that is used in any other way is left out.
import { LIMITS } from "../../../diagnostics/limits.ts";
import type { Story } from "../../book/blocks.ts";
import { Names, titled } from "../../draft/names.ts";

interface Assignment {
  name: string;
  change: "set" | "add" | "take";
  /** Null if it is not a plain value. */
  value: boolean | number | string | null;
}

interface Variable {
  kind: "flag" | "counter" | "variable";
  id: string;
  /** The id of each of a variable's values. */
  values: Map<string, string>;
  falls: boolean;
}

const KINDS = { boolean: "flag", number: "counter", string: "variable" } as const;
const COMPARISONS: Record<string, string> = {
  is: "=", eq: "=", "==": "=", "===": "=",
  "is not": "!=", isnot: "!=", neq: "!=", "!=": "!=", "!==": "!=",
  gt: ">", gte: ">=", lt: "<", lte: "<=", ">": ">", ">=": ">=", "<": "<", "<=": "<=",
}; // prettier-ignore
const TEST =
  /^\$(\w+)(?: ?(is not|isnot|is(?= )|n?eq|[gl]te?|[!=]==?|[<>]=?) ?("[^"]*"|'[^']*'|\$?\w+))?(?=$|[ )&|])/;
const JOINER = /^(?:(?:and|or|not)\b|&&|\|\||[!()])/;
const JOINERS: Record<string, string> = { "&&": "and", "||": "or", "!": "not" };

function literal(typed: string): Assignment["value"] {
  if (/^(true|false)$/.test(typed)) return typed === "true";
  if (/^\d{1,6}$/.test(typed)) return Number(typed);
  return /^(?:"([^"]*)"|'([^']*)')$/.test(typed) ? typed.slice(1, -1) : null;
}

function assignmentOf(typed: string): Assignment {
  const [, name = "", sign = "", rest = ""] =
    /^\$(\w+) ?(to\b|=|[+-]=|\+\+|--|) ?(.*)$/.exec(typed.trim().replace(/\s+/g, " ")) ?? [];
  const [, own, operator, amount = rest] = /^(it|\$\w+) ?([+-]) ?(\d+)$/.exec(rest) ?? [];
  const isPlain = sign === "to" || sign === "=";
  if (isPlain && !own) return { name, change: "set", value: literal(rest) };
  const isStep = isPlain ? own === "it" || own === `$${name}` : sign !== "" && !own;
  const value = literal(/\+\+|--/.test(sign) ? `1${rest}` : amount);
  const change = (isPlain ? operator : sign[0]) === "+" ? "add" : "take";
  return { name, change, value: isStep && typeof value === "number" ? value : null };
}

function assignmentsOf(argument: string): Assignment[] {
  const turned = argument.replace(/^(\S+) into (\$\w+)$/, "$2 to $1");
  return turned
    .replace(/[;,]$/, "")
    .split(/[,;](?=\s*\$)/)
    .map(assignmentOf);
}

export class Variables {
  private readonly known = new Map<string, Variable>();

  /** `settings` are the arguments of every macro and link that sets a variable. */
  constructor(settings: string[]) {
    const names = new Names("flag", "counter", "variable");
    for (const [name, all] of Map.groupBy(settings.flatMap(assignmentsOf), (one) => one.name)) {
      const values = [...new Set(all.map(({ value }) => value).filter((value) => value !== null))];
      const types = new Set(values.map((value) => typeof value as keyof typeof KINDS));
      const [type] = types;
      if (!name || !type || types.size > 1) continue;
      const words = values.filter((value) => typeof value === "string");
      if (words.length >= LIMITS.variableValues) continue;
      const id = names.add(name.replace(/(?<=[a-z])(?=[A-Z])/g, " "), "story");
      this.known.set(name, {
        kind: KINDS[type],
        id,
        values: new Map(words.map((word) => [word, names.add(word || "nothing", id)])),
        falls: all.some(({ change }) => change === "take"),
      });
    }
  }

  /** The statements for a `set`, or null if any part of it is not plain. */
  statements(argument: string): string[] | null {
    const lines = assignmentsOf(argument).map(({ name, change, value }) => {
      const variable = this.known.get(name);
      if (!variable || value === null) return null;
      const { id, values } = variable;
      if (typeof value === "boolean") return `${value ? "set" : "clear"} ${id}`;
      if (typeof value === "string") return `set ${id} to ${values.get(value)}`;
      if (change === "set") return `set ${id} to ${value}`;
      return change === "add" ? `add ${value} to ${id}` : `take ${value} from ${id}`;
    });
    return lines.every((line) => line !== null) ? lines : null;
  }

  private test(name: string, operator: string | undefined, typed = ""): string | null {
    const { kind, id, values } = this.known.get(name) ?? {};
    const [sign, value] = [COMPARISONS[operator ?? ""], literal(typed)];
    if (kind === "counter") {
      const other = typed.startsWith("$") ? this.known.get(typed.slice(1)) : undefined;
      if (other?.kind === "counter") return `[${id} ${sign} ${other.id}]`;
      if (!sign) return `[${id} > 0]`;
      return typeof value === "number" ? `[${id} ${sign} ${value}]` : null;
    }
    if (kind === "flag" && !sign) return `${id}`;
    if (sign !== "=" && sign !== "!=") return null;
    if (kind === "flag" && typeof value === "boolean")
      return value === (sign === "=") ? `${id}` : `not ${id}`;
    const valueId = typeof value === "string" && values?.get(value);
    return valueId ? `${sign === "=" ? "" : "not "}${id} is ${valueId}` : null;
  }

  /** The condition for an `if`, or null if it is not plain. */
  condition(argument: string): string | null {
    const parts: string[] = [];
    for (let rest = argument.replace(/\s+/g, " "); rest;) {
      const test = TEST.exec(rest);
      const [typed] = test ?? JOINER.exec(rest) ?? [];
      const part = test ? this.test(test[1] ?? "", test[2], test[3]) : typed;
      if (!typed || !part) return null;
      parts.push(JOINERS[part] ?? part);
      rest = rest.slice(typed.length).trimStart();
    }
    return parts.join(" ").replaceAll("( ", "(").replaceAll(" )", ")") || null;
  }

  /** The braces that print `$name`. */
  printed(typed: string): string | null {
    const variable = typed.startsWith("$") ? this.known.get(typed.slice(1)) : undefined;
    return variable && variable.kind !== "flag" ? `{${variable.id}}` : null;
  }

  declarations(): Story["declarations"] {
    return [...this.known.values()].flatMap(({ kind, id, values, falls }) => {
      if (kind === "flag") return [];
      const body = [...values].map(([word, value]) => `${value} ${titled(word)}`);
      if (kind === "variable") return { line: `variable ${id}`, body };
      const doubts = [
        /^story-(stamina|fate|gold|xp)$/.test(id) &&
          `Each hero has ${id.slice("story-".length)} too, apart from this counter. Keep one of the two.`,
        falls && "A counter stops at 0. Check that the story never needs less.",
      ];
      const wanted = doubts.filter(Boolean).join(" ");
      return { line: `counter ${id} max ${LIMITS.number}`, body, wanted };
    });
  }
}
