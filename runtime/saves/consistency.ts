import type { Frame } from "../game/frames.ts";
import type { Position } from "../game/game.ts";
import { statementAt } from "../game/script.ts";
import { NONE } from "../game/state.ts";
import { meansOpponents } from "../game/statements/effect.ts";

const MEMBER_FIELDS = new Set(["hero", "who", "holder"]);

/** The kinds of node that a frame may point at. */
function expectedNodes(frame: Frame): string[] {
  switch (frame.kind) {
    case "roll":
      if (frame.test === "improvised") return ["none"];
      if (frame.test === "defence") return ["opponent-attack"];
      return frame.test === "attack" ? ["none", "attack"] : ["challenge"];
    case "hit":
      return frame.side === "taken" ? ["opponent-attack"] : ["none", "attack"];
    case "guard":
      return ["opponent-attack"];
    case "group":
      return ["challenge", "for-each", "pick-several"];
    case "amount":
      return ["effect", "counter", "fight", "repeat", "opponent-attack", "attack", "none"];
    case "pick":
      return ["pick", "effect"];
    case "payer":
      return ["conversation"];
    case "special":
      return ["combat"];
    case "leave":
    case "trigger":
    case "ruling":
    case "move":
    case "rescue":
      return ["none"];
    default:
      return [frame.kind];
  }
}

function indexesFit(data: unknown, members: number, foes: number): boolean {
  if (typeof data !== "object" || data === null) return true;
  return Object.entries(data).every(([key, value]) =>
    typeof value === "number"
      ? value < (MEMBER_FIELDS.has(key) ? members : key === "foe" ? foes : Infinity)
      : indexesFit(value, members, foes),
  );
}

/** Whether the indices in a stored state point at what they should, which a schema cannot check. */
export function isConsistentState({ script, state }: Position): boolean {
  const { members, seats, combat, stack } = state;
  const kindAt = (node: number): string => {
    const found = node === NONE ? { kind: "none" } : script.nodes[node];
    if (Array.isArray(found)) return "block";
    return found && "kind" in found ? found.kind : "opponent-attack";
  };
  const targetsOf = ({ node }: Frame): number =>
    ["attack", "none"].includes(kindAt(node)) ||
    (kindAt(node) === "effect" && meansOpponents(statementAt<"effect">(script, node).who))
      ? (combat?.foes.length ?? 0)
      : members.length;
  const frameFits = (frame: Frame): boolean =>
    expectedNodes(frame).includes(kindAt(frame.node)) &&
    (frame.kind !== "group" || frame.tasks.every(({ node }) => kindAt(node) === "block")) &&
    (!("jump" in frame && frame.jump) || ["go-to", "end"].includes(kindAt(frame.jump.node))) &&
    (frame.kind !== "amount" || frame.targets.every((target) => target < targetsOf(frame))) &&
    (frame.kind !== "roll" ||
      frame.slots.every(({ way, ways }) => ways.length > 0 && way < ways.length));
  return (
    new Set(seats).size === seats.length &&
    seats.includes(state.startPlayer) &&
    seats.every((who) => who < members.length) &&
    members.every(
      (member, who) =>
        member.stamina <= member.maxStamina &&
        seats.includes(who) === (member.present && !member.companion),
    ) &&
    stack.every(frameFits) &&
    (!combat ||
      (kindAt(combat.node) === "combat" &&
        combat.hooks.every(({ node }) => kindAt(node) === "block") &&
        combat.waiting.every((who) => who < members.length))) &&
    indexesFit([stack, combat?.deal, combat?.hooks], members.length, combat?.foes.length ?? 0)
  );
}
