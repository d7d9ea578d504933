import type { Lesson, Rank, TurnPrompt } from "../../sight/prompt.ts";

/** How attacks on one kind of opponent have gone, with older turns counting less. */
interface Record {
  /** Their Stamina as the last turn began. */
  stamina: number;
  hoped: number;
  lost: number;
  /** From 0 to 1: how much of the damage that it should do, an attack really does. */
  effect: number;
}

/** What the players have learnt in one combat. */
export interface Experience {
  fight: number;
  turn: number;
  records: Map<string, Record>;
  /** How promising each special action, or each card's puzzling action, looks. */
  interest: Map<number | string, number>;
}

const FIRST_INTEREST = 1.6;
const LEAST_INTEREST = 0.2;
const FADING = 0.75;

export function newExperience(fight: number): Experience {
  return { fight, turn: 0, records: new Map(), interest: new Map() };
}

export function interestIn({ interest }: Experience, action: number | string): number {
  return interest.get(action) ?? FIRST_INTEREST;
}

export function effectOn({ records }: Experience, { opponent }: Rank): number {
  return records.get(opponent)?.effect ?? 1;
}

export function noteAttack({ records }: Experience, { opponent }: Rank, hoped: number): void {
  const record = records.get(opponent);
  if (record) record.hoped += hoped;
}

function interestAfter(before: number, { failed, dealt, purse, stirred, altered }: Lesson): number {
  // A failure says little about what success would bring.
  if (failed) return before * (purse < 0 || dealt < 0 ? 0.8 : 0.92);
  if (dealt > 0) return Math.min(3, 0.9 * dealt);
  if (dealt < 0) return before * 0.2;
  if (stirred) return Math.max(1.3, before * 0.9);
  if (altered || purse > 0) return Math.min(1, before * 0.8);
  return before * (purse < 0 ? 0.35 : 0.6);
}

function reviewTurn(experience: Experience, ranks: readonly Rank[]): void {
  for (const [opponent, record] of experience.records) {
    const stamina = ranks.find((rank) => rank.opponent === opponent)?.stamina ?? 0;
    record.lost = Math.max(0, record.lost + record.stamina - stamina);
    // Half of the hoped-for damage is put down to luck.
    const share = Math.min(1, (2 * record.lost + 1) / (record.hoped + 0.5));
    record.effect = share * share * share;
    record.stamina = stamina;
    record.lost *= FADING;
    record.hoped *= FADING;
  }
}

export function learn(experience: Experience, { turn, ranks, lesson }: TurnPrompt): void {
  const { records, interest } = experience;
  if (lesson) {
    interest.set(
      lesson.action,
      Math.max(LEAST_INTEREST, interestAfter(interestIn(experience, lesson.action), lesson)),
    );
    // What could not be hurt before may be open to attack now.
    if (lesson.altered && !lesson.failed) records.clear();
  }
  if (turn !== experience.turn) reviewTurn(experience, ranks);
  experience.turn = turn;
  for (const { opponent, stamina } of ranks)
    if (!records.has(opponent)) records.set(opponent, { stamina, hoped: 0, lost: 0, effect: 1 });
}
