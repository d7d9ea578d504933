import { takeRightWhile } from "es-toolkit";
import { isTelling } from "../../ir/statement.ts";
import { hasBit, type Bits } from "../game/bits.ts";
import type { Position } from "../game/game.ts";
import { blockAt, itemAt, known, type Script } from "../game/script.ts";
import { NONE, type Holder, type State } from "../game/state.ts";
import { valueOf } from "../game/variables.ts";
import { lineLabels } from "./labels.ts";
import { keyOf, mapNodes, rangesOf } from "./node-ranges.ts";
import type { NodeRef, Snapshot } from "./snapshot-schema.ts";
import { rulesHash, structureHash } from "./structure.ts";

export function holdersOf({
  members,
  combat,
}: Pick<Snapshot | State, "members" | "combat">): Holder[] {
  return [...members, ...(combat?.foes ?? [])];
}

function marksOf(script: Script, bits: Bits): Snapshot["marks"] {
  const owners = new Set(
    script.marks.flatMap(({ owner }, mark) => (hasBit(bits, mark) ? [keyOf(owner)] : [])),
  );
  return [...owners].map((owner) => {
    const { marks } = known(rangesOf(script), owner);
    const labels = marks.map((mark) => itemAt(script.marks, mark).label);
    return {
      owner,
      labels,
      set: marks.flatMap((mark, index) => (hasBit(bits, mark) ? [index] : [])),
    };
  });
}

function hashesOf(script: Script, named: ReadonlySet<string>): Snapshot["hashes"] {
  const hashes: Snapshot["hashes"] = [];
  for (const key of named) {
    const range = rangesOf(script).get(key);
    if (range) hashes.push([key, structureHash(range.owner)]);
  }
  for (const part of ["rules", "roll"] as const) {
    const hash = rulesHash(script.rules, part);
    if (hash) hashes.push([part, hash]);
  }
  return hashes;
}

export function takeSnapshot({ script, state }: Position): Snapshot {
  const { flags, marks, counters, changedCounters, wholeParty, ...rest } = state;
  const ranges = rangesOf(script);
  const marked = marksOf(script, marks);
  const used = new Set(
    holdersOf(state).flatMap(({ cards, former }) =>
      [...cards, ...former].flatMap(({ card, uses }) => (uses.length > 0 ? [card] : [])),
    ),
  );
  const named = new Set([
    `scene:${state.scene}`,
    ...marked.map(({ owner }) => owner),
    ...[...used].map((card) => `card:${card}`),
  ]);

  const stack = state.stack.map((frame) => {
    if (frame.kind !== "block") return frame;
    const passed = blockAt(script, frame.node).slice(0, frame.next);
    const told = takeRightWhile(passed, isTelling).length;
    const next = passed.filter((statement) => !isTelling(statement)).length;
    return { ...frame, next, ...(told > 0 && { told }) };
  });
  const placed = mapNodes({ ...rest, stack }, (node: number): NodeRef => {
    if (node === NONE) return null;
    const owner = keyOf(itemAt(script.owners, node));
    named.add(owner);
    return [owner, node - known(ranges, owner).first];
  });
  return {
    ...placed,
    seats: [...(wholeParty ?? state.seats)],
    ...(script.adventure.variables && {
      variables: script.adventure.variables.map(({ id }) => ({
        id,
        value: valueOf({ script, state }, id).id,
      })),
    }),
    flags: script.adventure.flags.filter((_, index) => hasBit(flags, index)),
    counters: script.adventure.counters.flatMap(({ id }, index) =>
      hasBit(changedCounters, index) ? [{ id, value: itemAt(counters, index) }] : [],
    ),
    marks: marked,
    lines: [...used].map((card) => ({ card, labels: lineLabels(known(script.cards, card)) })),
    hashes: hashesOf(script, named),
  };
}
