import type { Adventure } from "../../ir/adventure.ts";
import type { StatementOf } from "../../ir/statement.ts";
import { loadScript } from "../../runtime/game/script.ts";
import { isAmong, tablesOf, type Table } from "./abstraction.ts";
import { within } from "./budget.ts";
import { contentOf, deadIn } from "./content.ts";
import { doubtOf, openTables } from "./doubts.ts";
import { Inquiry } from "./inquiry.ts";
import type { Claim, Proof, Reason } from "./proof.ts";
import { explore } from "./search/exact.ts";
import { seatings } from "./search/parties.ts";
import { Judge } from "./stuck.ts";
import { evidentTraps, firstFault, hiddenTraps } from "./traps.ts";
import { judgeVictory } from "./victory.ts";
import { witnessesOf } from "./witnesses.ts";

export interface ProveOptions {
  /** Multiplies the steps that the proof may take. */
  effort?: number;
}

/** Searches every state of the real game at some tables, as far as the steps go. */
function searchTables(
  inquiry: Inquiry,
  judge: Judge,
  tables: readonly Table[],
): { faults: Reason[]; cleared: Table[] } {
  const budget = inquiry.budget("exact");
  const cleared: Table[] = [];
  for (const table of tables) {
    let isClear = true;
    for (const start of seatings(inquiry.script, table)) {
      const found = within(() => explore(inquiry.survey, start, budget));
      if (!found) return { faults: [], cleared };
      const faults = firstFault(
        inquiry,
        judge,
        found.traps.map((answers) => ({ start, answers })),
        found.traps.length,
      );
      if (faults.length > 0) return { faults, cleared };
      isClear &&= !found.sticks;
    }
    if (isClear) cleared.push(table);
  }
  return { faults: [], cleared };
}

/** The faults and doubts of the claims about traps and runaways. */
function stuckReasons(inquiry: Inquiry, open: [Claim, Table[]][]): Reason[] {
  const tables = tablesOf(inquiry).filter((table) => open.some(([, own]) => isAmong(own, table)));
  if (tables.length === 0) return [];
  const judge = new Judge(inquiry);
  const evident = evidentTraps(inquiry, judge);
  if (evident.length > 0) return evident;
  const { faults, cleared } = searchTables(inquiry, judge, tables);
  const isLeft = (table: Table): boolean => !isAmong(cleared, table);
  if (faults.length > 0 || !tables.some(isLeft)) return faults;
  const hidden = hiddenTraps(inquiry, judge, tables.filter(isLeft));
  if (hidden.length > 0) return hidden;
  return open.flatMap(([claim, own]) =>
    own.some(isLeft) ? [doubtOf(inquiry, claim, own.filter(isLeft))] : [],
  );
}

/** Decides the three claims of docs/proof.md. The same adventure always gets the same result. */
export function prove(adventure: Adventure, { effort = 1 }: ProveOptions = {}): Proof {
  if (adventure.heroes.length === 0) throw new RangeError("A proof needs at least one hero.");
  const inquiry = new Inquiry(loadScript(adventure), effort);
  const open = (["no-trap", "no-runaway"] as const).map((claim): [Claim, Table[]] => [
    claim,
    openTables(inquiry, claim),
  ]);
  const all = [...stuckReasons(inquiry, open), ...judgeVictory(inquiry)];
  const faults = all.filter(({ certain }) => certain);
  const doubts = all.filter(
    (reason, index) => all.findIndex(({ message }) => message === reason.message) === index,
  );

  const content = contentOf(inquiry.survey);
  const dead = deadIn(content, inquiry.models());
  const isDead = new Set(dead);
  const endings = content.flatMap((one) =>
    one.kind === "ending" && !isDead.has(one) ? [one.node as StatementOf<"end">] : [],
  );
  return {
    verdict: faults.length > 0 ? "refuted" : doubts.length > 0 ? "unknown" : "proved",
    reasons: faults.length > 0 ? faults : doubts,
    dead,
    witnesses: witnessesOf(inquiry, endings),
  };
}
