// The draft before it is printed.
import type { Prose } from "../book/blocks.ts";

/** What a line is, as far as the counts and the flow of play need to know. */
export type Role =
  | "act"
  | "scene"
  | "notes"
  | "challenge"
  | "opponent"
  | "combat"
  | "gain"
  | "action"
  | "event"
  | "roll"
  | "choice"
  | "jump"
  | "ending"
  | "if"
  /** It has no meaning without the line that it stands under, as `success` and `option`. */
  | "part"
  | "other";

export interface Statement {
  kind: "statement";
  role: Role;
  line: string;
  body: Node[];
  /** The scene that this is, or that this jumps to. */
  scene?: string;
  /** For a choice: that it is never skipped. */
  isAlwaysOpen?: boolean;
}

export type Node =
  | Statement
  | { kind: "text"; isAloud: boolean; prose: Prose }
  | { kind: "comment"; words: string }
  | { kind: "todo"; wanted: string };

export function statement(role: Role, line: string, body: Node[] = []): Statement {
  return { kind: "statement", role, line, body };
}

export function jumpTo(scene: string): Statement {
  return { ...statement("jump", `go to ${scene}`), scene };
}

export function todo(wanted: string): Node {
  return { kind: "todo", wanted };
}

export function note(prose: Prose): Node {
  return { kind: "text", isAloud: false, prose };
}

/** The book's own words, beside what was made of them. */
export function quoted(words: string): Node[] {
  return words.trim() ? [{ kind: "comment", words: `“${words.trim()}”` }] : [];
}

export function statementsOf(nodes: readonly Node[]): Statement[] {
  return nodes.filter((node) => node.kind === "statement");
}

export function allStatements(nodes: readonly Node[]): Statement[] {
  return statementsOf(nodes).flatMap((one) => [one, ...allStatements(one.body)]);
}

/** Whether play surely never comes out at the end of this block. */
export function leaves(nodes: readonly Node[]): boolean {
  let branchesLeave = false;
  return statementsOf(nodes).some(({ role, line, body, isAlwaysOpen }) => {
    const parts = statementsOf(body);
    const allLeave = (): boolean => parts.every((part) => leaves(part.body));
    if (role === "if") {
      branchesLeave = (line.startsWith("if ") || branchesLeave) && leaves(body);
      return line === "else" && branchesLeave;
    }
    if (role === "challenge")
      return (
        parts.filter((part) => /^(success|failure)$/.test(part.line)).length === 2 && allLeave()
      );
    if (role === "roll" || isAlwaysOpen) return allLeave();
    return role === "jump" || role === "ending";
  });
}
