import type { Mode } from "../../../ir/terms.ts";
import { itemAt, type Script } from "../../../runtime/game/script.ts";
import type { Table } from "../abstraction.ts";

/** A party in seat order, and a mode. */
export interface Start {
  party: string[];
  mode: Mode;
}

export function countSeatings({ adventure }: Script, tables: readonly Table[]): number {
  return tables.reduce((sum, { heroes }) => sum + adventure.heroes.length ** heroes, 0);
}

/** Every seating of every party at a table. */
export function* seatings({ adventure }: Script, { heroes, mode }: Table): Generator<Start> {
  const roster = adventure.heroes.length;
  for (let number = 0; number < roster ** heroes; number++) {
    const party = Array.from(
      { length: heroes },
      (_, seat) =>
        itemAt(adventure.heroes, (Math.floor(number / roster ** seat) + seat) % roster).id,
    );
    yield { party, mode };
  }
}

/** For each table a mixed party, and after those, each hero in turn with only twins for company. */
export function sampleParties({ adventure }: Script, tables: readonly Table[]): Start[] {
  const ids = adventure.heroes.map(({ id }) => id);
  const mixed = tables.map(({ heroes, mode }) => ({
    party: Array.from({ length: heroes }, (_, seat) => itemAt(ids, seat % ids.length)),
    mode,
  }));
  const twins = tables.flatMap(({ heroes, mode }) =>
    ids.map((id) => ({ party: new Array<string>(heroes).fill(id), mode })),
  );
  return [...new Map([...mixed, ...twins].map((start) => [JSON.stringify(start), start])).values()];
}
