// Which changes can make which `when` blocks of the margin due. The runtime looks at all of them before
// every step, and the model only at those, and only where something that they read may have changed.
import { isTelling, type Block, type WhenBlock, type Statement } from "../../../ir/statement.ts";
import { blocksOfOwner, ownersOf } from "../../../ir/walk.ts";
import type { Script } from "../../../runtime/game/script.ts";
import { memo } from "../memo.ts";
import { type Facts, type Part, partsOf, statementsIn } from "./facts.ts";

/** Whether a companion is here counts as Stamina. */
const PARTY_TOPICS = ["cards", "stamina", "gold", "narrator fate", "combat"] as const;

/** Something that a condition can read. */
export type Topic =
  | (typeof PARTY_TOPICS)[number]
  | "visits"
  | "start of the game"
  | `${"flag" | "counter" | "variable"} ${string}`;

export interface Watch {
  /** In source order: the blocks that read some topics, and those that their own lines can make due. */
  dueAfter: (changed: readonly Topic[]) => WhenBlock[];
  /** What may have changed once some blocks have run. */
  changedBy: (blocks: readonly Block[]) => Topic[];
  /** What the rules, cards, attacks and `on party down` blocks can change. */
  ambient: Topic[];
  /** What may have changed unnoticed when a scene is entered. */
  onEntry: Topic[];
}

/** What a condition or a formula reads, or a statement sets. A margin's `when` has no `the hero`. */
export function topicsOf(part: Part): Topic[] {
  switch (part.kind) {
    case "flag":
      return [`flag ${part.flag}`];
    case "counter":
      return [`counter ${part.counter}`];
    case "variable":
      return [`variable ${part.variable}`];
    case "same-value":
      return [`variable ${part.variable}`, `variable ${part.other}`];
    case "visited":
    case "came-from":
      return ["visits"];
    case "hero-has":
    case "copies":
    case "total":
      return ["cards"];
    case "conscious":
    case "companion-stamina":
    case "companion-defeated":
    case "companion-here":
      return ["stamina"];
    case "party-gold":
      return ["gold"];
    case "narrator-fate":
      return ["narrator fate"];
    case "turn":
    case "number-of":
    case "stamina-of":
    case "opponent-has":
    case "defeated":
      return ["combat"];
    default:
      return [];
  }
}

/** Whether a statement changes nothing but a flag, a counter or a variable, and has no site. */
export function isPlain(statement: Statement): boolean {
  if (statement.kind === "variable") return statement.value !== null;
  return isTelling(statement) || ["if", "play", "flag", "counter"].includes(statement.kind);
}

export function watchOf(script: Script, facts: Facts): Watch {
  const { adventure } = script;
  const { triggers = [] } = adventure;
  if (triggers.length === 0)
    return { dueAfter: () => [], changedBy: () => [], ambient: [], onEntry: [] };
  const owners = ownersOf(adventure);
  const unprompted = [
    ...owners.flatMap((owner) =>
      owner.kind === "card" || owner.kind === "opponent" ? blocksOfOwner(owner) : [],
    ),
    ...[...owners.map(({ of }) => of), ...facts.statements].flatMap((part) =>
      "partyDown" in part && part.partyDown ? [part.partyDown] : [],
    ),
  ];
  const ambient = [
    ...new Set([...PARTY_TOPICS, ...statementsIn(script, unprompted).flatMap(topicsOf)]),
  ];
  const changedBy = (blocks: readonly Block[]): Topic[] => {
    const statements = statementsIn(script, blocks);
    return [
      ...new Set([...statements.flatMap(topicsOf), ...(statements.every(isPlain) ? [] : ambient)]),
    ];
  };
  const readers = new Map<Topic, WhenBlock[]>([["start of the game", triggers]]);
  for (const trigger of triggers)
    for (const topic of partsOf(trigger.condition).flatMap(topicsOf))
      memo(readers, topic, () => []).push(trigger);
  const changes = new Map<WhenBlock, Topic[]>();
  const dueAfter = (changed: readonly Topic[]): WhenBlock[] => {
    const [topics, due] = [new Set(changed), new Set<WhenBlock>()];
    for (const topic of topics) {
      for (const trigger of readers.get(topic) ?? []) {
        due.add(trigger);
        for (const next of memo(changes, trigger, () => changedBy([trigger.body])))
          topics.add(next);
      }
    }
    return triggers.filter((trigger) => due.has(trigger));
  };
  // A jump out of a combat is made before the combat's next check.
  const inCombat = changedBy([facts.statements.filter(({ kind }) => kind === "combat")]);
  return { dueAfter, changedBy, ambient, onEntry: ["visits", ...ambient, ...inCombat] };
}
