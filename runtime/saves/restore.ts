import { takeWhile } from "es-toolkit";
import { skillsOf } from "../../ir/rules.ts";
import { isTelling, type Block } from "../../ir/statement.ts";
import { type Bits, emptyBits, setBit } from "../game/bits.ts";
import { blockAt, itemAt, known, type Script } from "../game/script.ts";
import { addCompanions } from "../game/start.ts";
import { type Held, NONE, type State } from "../game/state.ts";
import { startCounters } from "../game/statements/counter.ts";
import { setVariable } from "../game/variables.ts";
import { lineLabels, matchLabels } from "./labels.ts";
import { mapNodes, rangesOf } from "./node-ranges.ts";
import type { NodeRef, Snapshot } from "./snapshot-schema.ts";
import { holdersOf } from "./snapshot.ts";
import { rulesHash, type RulesPart, structureHash } from "./structure.ts";

/** What a snapshot records of the adventure as it was when the game was saved. */
type SavedOutline = Pick<Snapshot, "marks" | "lines" | "hashes">;

function isUnchanged(script: Script, { hashes }: SavedOutline, key: string): boolean {
  const range = rangesOf(script).get(key);
  return (
    range !== undefined &&
    hashes.some(([owner, hash]) => owner === key && hash === structureHash(range.owner))
  );
}

/** Whether a part of the rules is as it was when the game was saved. */
export function hasSame(part: RulesPart, script: Script, { hashes }: SavedOutline): boolean {
  return hashes.find(([key]) => key === part)?.[1] === rulesHash(script.rules, part);
}

/** Whether every declaration that a part of a snapshot points into is unchanged. */
function stillFits(script: Script, snapshot: Snapshot, part: unknown): boolean {
  let fits = true;
  mapNodes(
    part,
    (ref: NodeRef) => (fits &&= ref === null || isUnchanged(script, snapshot, ref[0])),
  );
  return fits;
}

function combatFits(script: Script, snapshot: Snapshot): boolean {
  return (
    stillFits(script, snapshot, snapshot.combat) &&
    (snapshot.combat?.foes ?? []).every(({ opponent }) => script.opponents.has(opponent))
  );
}

/** Whether play can go on from the very place where the snapshot was taken. A finished game always can. */
export function canResumeInPlace(script: Script, snapshot: Snapshot): boolean {
  const { ending, stack, combat, scene } = snapshot;
  if (ending && stack.length === 0) return true;
  const leadsNowhere = stack.some(
    (frame) => frame.kind === "leave" && !script.scenes.has(frame.scene),
  );
  const fighting = combat !== null && combat.phase !== "over";
  return (
    !leadsNowhere &&
    hasSame("rules", script, snapshot) &&
    isUnchanged(script, snapshot, `scene:${scene}`) &&
    stillFits(script, snapshot, stack) &&
    (!fighting || combatFits(script, snapshot))
  );
}

function restoreMarks(script: Script, outline: SavedOutline): Bits {
  const bits = emptyBits(script.marks.length);
  for (const { owner, labels, set } of outline.marks) {
    const marks = rangesOf(script).get(owner)?.marks ?? [];
    const places = matchLabels(
      labels,
      marks.map((mark) => itemAt(script.marks, mark).label),
      isUnchanged(script, outline, owner),
    );
    for (const index of set) {
      // A mark that has left its declaration is followed if only one in the adventure has its label.
      const sameLabel = script.marks.flatMap(({ label }, mark) =>
        label === labels[index] ? [mark] : [],
      );
      const mark =
        marks[places[index] ?? NONE] ?? (sameLabel.length === 1 ? sameLabel[0] : undefined);
      if (mark !== undefined) setBit(bits, mark);
    }
  }
  return bits;
}

function restoreUses(script: Script, outline: SavedOutline, held: Held): Held {
  const before = outline.lines.find(({ card }) => card === held.card)?.labels;
  if (!before || held.uses.length === 0) return held;
  const after = lineLabels(known(script.cards, held.card));
  const places = matchLabels(before, after, isUnchanged(script, outline, `card:${held.card}`));
  return { ...held, uses: after.map((_, line) => held.uses[places.indexOf(line)] ?? 0) };
}

/** The index in a block that a stored frame's `next` and `told` stand for. */
function positionAfter(block: Block, statements: number, told: number): number {
  let position = 0;
  for (let passed = 0; passed < statements; position++)
    if (!isTelling(itemAt(block, position))) passed++;
  return position + takeWhile(block.slice(position, position + told), isTelling).length;
}

function nodeOfRef(script: Script, ref: NodeRef): number {
  if (ref === null) return NONE;
  const { first, size } = known(rangesOf(script), ref[0]);
  if (ref[1] >= size) throw new RangeError("The save points outside its scene.");
  return first + ref[1];
}

/** Fits the party's titles, skills and cards to the adventure, and returns the cards that are gone. */
function refreshParty(script: Script, outline: SavedOutline, state: State): string[] {
  const dropped = new Set<string>();
  for (const holder of holdersOf(state)) {
    for (const { card } of holder.cards) if (!script.cards.has(card)) dropped.add(card);
    for (const list of ["cards", "former"] as const) {
      holder[list] = holder[list]
        .filter(({ card }) => script.cards.has(card))
        .map((held) => restoreUses(script, outline, held));
    }
  }
  // What was trained or earned for one roll means nothing under another.
  const isSameRoll = hasSame("roll", script, outline);
  if (!isSameRoll) state.granted = [];
  for (const member of state.members) {
    const sheet = (member.companion ? script.companions : script.heroes).get(member.sheet);
    if (sheet) member.title = sheet.title;
    else if (member.companion) member.present = false;
    if (!script.rules.fate) member.fate = 0;
    if (!isSameRoll) delete member.lostSkills;
    const values = new Map(Object.entries({ ...sheet?.skills, ...(isSameRoll && member.skills) }));
    member.skills = Object.fromEntries(
      skillsOf(script.rules).map((id) => [id, values.get(id) ?? 0]),
    );
  }
  addCompanions(script, state);
  return [...dropped];
}

/** The state of a snapshot whose stack still fits, and the held cards that the adventure no longer has. */
export function restoreState(
  script: Script,
  snapshot: Snapshot,
): { state: State; dropped: string[] } {
  const { adventure } = script;
  const combat = combatFits(script, snapshot) ? snapshot.combat : null;
  const halt =
    snapshot.halt && !stillFits(script, snapshot, snapshot.halt)
      ? { ...snapshot.halt, node: null }
      : snapshot.halt;
  const { flags, counters, variables, marks, lines, hashes, ...placed } = {
    ...snapshot,
    combat,
    halt,
  };
  const outline = { marks, lines, hashes };
  const numbered = mapNodes(placed, (ref: NodeRef) => nodeOfRef(script, ref));
  const state: State = {
    ...numbered,
    stack: numbered.stack.map((frame) => {
      if (frame.kind !== "block") return frame;
      const { told = 0, ...rest } = frame;
      return { ...rest, next: positionAfter(blockAt(script, frame.node), frame.next, told) };
    }),
    flags: emptyBits(adventure.flags.length),
    marks: restoreMarks(script, outline),
    counters: adventure.counters.map(() => 0),
    changedCounters: emptyBits(adventure.counters.length),
  };
  if (!script.scenes.has(state.scene)) state.scene = itemAt(adventure.scenes, 0).id;
  if (!script.scenes.has(state.previousScene ?? "")) delete state.previousScene;
  for (const flag of flags)
    if (script.flags.has(flag)) setBit(state.flags, known(script.flags, flag));
  for (const { id, value } of variables ?? []) setVariable({ script, state }, id, value);
  startCounters({ script, state });
  for (const { id, value } of counters) {
    const index = script.counters.get(id);
    if (index === undefined) continue;
    state.counters[index] = Math.min(value, itemAt(adventure.counters, index).max);
    setBit(state.changedCounters, index);
  }
  return { state, dropped: refreshParty(script, outline, state) };
}
