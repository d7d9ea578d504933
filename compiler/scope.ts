import type { Span } from "../diagnostics/diagnostic.ts";
import type { Clauses } from "../grammar/phrases/clauses.ts";
import type { Token } from "../grammar/token.ts";
import type { Context } from "./context.ts";

/** What an interlude or a card's line requires of the scope that runs it. */
export interface Needs {
  hero: boolean;
  opponent: boolean;
  startsCombat: boolean;
  leaves: boolean;
}

export function noNeeds(): Needs {
  return { hero: false, opponent: false, startsCombat: false, leaves: false };
}

/** What is known at a place in the script. */
export interface Scope {
  /** Whether there is a `the hero`, and a `the opponent`. */
  hero: boolean;
  opponent: boolean;
  /** `unknown` in an interlude. Cards and opponents count as `running`. */
  combat: "none" | "running" | "unknown";
  ended: boolean;
  /** Whether this is under `only`. */
  split: boolean;
  /** Whether a line before this one has rolled an amount, which `{rolled}` says. */
  rolled: boolean;
  /** Whether this is in the block of a result, which has a `score`. */
  score: boolean;
  /** If set, a missing hero or opponent is recorded here and not reported: the caller may have one. */
  needs: Needs | null;
  act: number | null;
  /** The combats, conversations and narrator actions of this declaration. */
  taken: Map<string, Token>;
}

export function newScope(known: Partial<Scope> = {}): Scope {
  return {
    hero: false,
    opponent: false,
    combat: "none",
    ended: false,
    split: false,
    rolled: false,
    score: false,
    needs: null,
    act: null,
    taken: new Map(),
    ...known,
  };
}

export function withHero(scope: Scope): Scope {
  return scope.hero ? scope : { ...scope, hero: true };
}

export function need(
  context: Context,
  scope: Scope,
  who: "hero" | "opponent",
  what: string,
  at: Span,
): void {
  if (scope[who]) return;
  if (scope.needs) scope.needs[who] = true;
  else context.reportStructure(`no-${who}`, at, what);
}

/** For text that was written elsewhere, and is read here. */
export function needAll(
  context: Context,
  scope: Scope,
  needs: Needs | undefined,
  what: string,
  at: Span,
): void {
  for (const who of ["hero", "opponent"] as const)
    if (needs?.[who]) need(context, scope, who, what, at);
}

export function needCombat(context: Context, scope: Scope, what: string, at: Span): void {
  if (scope.combat === "none") context.reportStructure("outside-combat", at, what);
}

export function checkStartsCombat(context: Context, scope: Scope, what: string, at: Span): void {
  if (scope.combat === "running") context.reportStructure("nested-combat", at, what);
  else if (scope.needs) scope.needs.startsCombat = true;
}

export function checkLeaves(context: Context, scope: Scope, what: string, at: Span): void {
  if (scope.ended) context.reportStructure("after-the-end", at, what);
  else if (scope.needs) scope.needs.leaves = true;
}

/** The scope of an option or a question, in which whoever pays is `the hero`. */
export function withPayer(scope: Scope, { price }: Clauses): Scope {
  return price && price.currency !== "party-gold" ? withHero(scope) : scope;
}
