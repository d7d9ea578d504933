import { terms } from "./cards.ts";
import { condition, needsClause } from "./conditions.ts";
import { effect, opponents } from "./effects.ts";
import { provided, under } from "./lines.ts";
import { block, challenge, COMPOUNDS, handler } from "./statements.ts";

function specialAction(world, outer, fill) {
  const { odds, maybe } = world;
  const scope = { ...outer, hero: true, asked: true };
  const isUntilSuccess = odds(25);
  const clauses = [
    ...provided(isUntilSuccess, "until success"),
    ...provided(odds(25), "from turn 2"),
    ...provided(world.has("locks") && odds(50), "unwise unless f0"),
  ];
  return under(
    `action ${world.newName("a")}${terms(world, scope, clauses, needsClause(world, scope), false)}`,
    maybe(20, ["> A chance."]),
    isUntilSuccess || odds(15) ? challenge(world, scope, fill) : fill(scope),
  );
}

function event({ one }, scope, fill) {
  const turn = one(["", "", " 1", " 2"]);
  return under(`at ${one(["start", "end"])} of turn${turn}`, fill({ ...scope, repeats: true }));
}

/** The parts of a combat that hold a block, by feature. */
const PARTS = {
  specialActions: specialAction,
  allies: (world, scope, fill) => under(`ally ${world.newName("l")}`, fill(scope)),
  events: event,
  phases: (world, scope, fill) =>
    under(
      `${world.has("wheneverInCombat") ? "whenever" : "when"} ${condition(world, scope)}`,
      fill(scope),
    ),
};

/** The features whose statement needs one of those parts to stand in. */
const PLACED = ["reinforcements", "healers", "lostActions", "endCombat"];

function endings(world, scope, outer) {
  const { one, maybe, kinds } = world;
  const after = { ...outer, depth: 1 };
  const line = (test) =>
    under(
      `ends when ${test}`,
      maybe(70, () => block(world, after)),
      maybe(5, () => under(`combat ${world.newName("k")}`, `fight 1 ${kinds[0]}`)),
    );
  return [
    ...maybe(75, () => line(one([`${kinds[0]} defeated`, "all defeated"]))),
    ...line(one(["[turn > 1]", "[turn > 2]", condition(world, scope), condition(world, scope)])),
  ];
}

export function combat(world, outer) {
  const { has, one, odds, maybe } = world;
  const scope = { ...outer, combat: true, repeats: true, depth: 1 };
  const opening = { ...scope, repeats: outer.repeats };
  const anyPart = (fill) => one(Object.values(PARTS))(world, scope, fill);
  const fill = (inner) => block(world, inner);
  const number = () =>
    has("dice") && odds(40)
      ? one(["d2", "[d2 - 1]"])
      : has("several") || has("horde")
        ? one([2, 2, "[heroes]", has("horde") ? 4 : 2])
        : 1;
  const fights = world.kinds.map((kind, index) => `fight ${index === 0 ? number() : 1} ${kind}`);
  world.changed.push(...provided(has("endsWhen") || has("endCombat") || odds(20), "opponents"));
  world.changed.push(...provided(odds(50), "stamina"));
  return under(
    `combat ${world.newName("k")}`,
    handler(world, scope, 50),
    odds(92) ? fights : under(`at start of turn ${one([1, 1, 2])}`, fights),
    maybe(15, () => effect(world, opening)),
    maybe(has("narrator") ? 50 : 0, () => COMPOUNDS.narrator(world, opening, fill)),
    ...Object.keys(PARTS)
      .filter(has)
      .map((name) => PARTS[name](world, scope, fill)),
    ...PLACED.filter(has).map((name) => anyPart((inner) => effect(world, inner, name))),
    maybe(has("withdrawal") ? 80 : 0, () => [
      ...anyPart(() => [`one ${opponents(world)} withdraws`]),
      ...anyPart(() => [`${one(["each", "one"])} opponent returns`]),
    ]),
    has("soleOpponents") ? anyPart(() => [`the ${world.kinds[0]} loses 1 stamina`]) : [],
    has("wheneverInCombat")
      ? [
          ...anyPart(() => [one(["add 1 to c", "set f0"])]),
          ...under(
            one(["whenever [c > 0]", "whenever f0"]),
            one(["set c to 0", "clear f0"]),
            fill(scope),
          ),
        ]
      : [],
    // A flag keeps what only a combat can read for the conditions after it.
    maybe(25, () =>
      under(`when ${condition(world, scope, "opponents")}`, effect(world, scope, "flags")),
    ),
    // Without an `ends when`, the withdrawal of the last opponent ends the combat.
    has("endsWhen") || (has("withdrawal") && odds(60)) ? endings(world, scope, outer) : [],
  );
}
