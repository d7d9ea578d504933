import { heroCards, opponentCard } from "./cards.ts";
import { cast } from "./cast.ts";
import { combat } from "./combat.ts";
import { condition } from "./conditions.ts";
import { effect, EFFECTS, gainCard } from "./effects.ts";
import { lastScene } from "./last-scene.ts";
import { provided, under } from "./lines.ts";
import { block, compound, COMPOUNDS, handler, jump, statement } from "./statements.ts";
import { newScope, newWorld } from "./world.ts";

function play(world, scope) {
  return world.interlude.hero && !scope.hero
    ? under(world.one(["pick one hero", "for each hero"]), "play rest")
    : ["play rest"];
}

/** A writer of one statement for each feature, so that every feature that is on occurs. */
function writersOf(world) {
  const { has, odds, maybe } = world;
  const nested = (percent, write) => (scope) =>
    odds(percent) ? compound(world, scope, write) : write(scope);
  const simple = Object.keys(EFFECTS).filter(
    (name) => name !== "flags" && name !== "interlude" && EFFECTS[name][0](newScope(world), world),
  );
  const compounds = Object.keys(COMPOUNDS).filter((name) => name !== "flags");
  const leave = (scope) => [...effect(world, scope), ...jump(world, scope)];
  const fall = () => [`each hero loses ${world.one([1, 2, 3])} stamina`];
  return [
    ...simple.filter(has).map((name) => nested(45, (scope) => effect(world, scope, name))),
    ...compounds
      .filter(has)
      .map((name) => (scope) => COMPOUNDS[name](world, scope, (inner) => block(world, inner))),
    ...provided(
      has("interlude"),
      nested(30, (scope) => play(world, scope)),
    ),
    ...provided(
      has("combat") && !world.interlude.fights,
      nested(15, (scope) => combat(world, scope)),
    ),
    ...provided(has("jumps"), nested(100, leave)),
    ...provided(has("loops"), (scope) => COMPOUNDS.choices(world, scope, leave)),
    ...provided(has("whenever"), (scope) =>
      under(
        "repeat 2 times",
        world.one(["add 1 to c", "set f0"]),
        statement(world, { ...scope, depth: 1 }),
      ),
    ),
    ...provided(has("handlers"), nested(60, fall)),
    ...maybe(has("combat") ? 25 : 60, [(scope) => statement(world, scope)]),
  ];
}

/** The lines that bring the cards and the companion into play. */
function setUp(world, scope) {
  const { has, maybe } = world;
  world.changed.push(...provided(has("companion"), "pym"), ...provided(has("acts"), "stamina"));
  return [
    "> It begins.",
    ...maybe(has("companion") ? 90 : 0, ["pym joins"]),
    ...maybe(has("companion") && has("acts") ? 50 : 0, ["pym loses 2 stamina"]),
    ...world.cards.flatMap((card) => maybe(85, () => gainCard(world, scope, card))),
    ...maybe(has("copies") ? 60 : 0, () => gainCard(world, scope, "key")),
  ];
}

function scenes(world) {
  const { has, roll, odds } = world;
  const writers = world
    .shuffled(writersOf(world))
    .map((write) => ({ write, at: roll(world.scenes) }));
  const secondAct = 1 + roll(world.scenes);
  const act = (index) => [
    ...provided(has("acts") && index === 0 && odds(92), "act 1"),
    ...provided(has("acts") && index === secondAct, "act 2"),
  ];
  const scene = (_, index) => {
    const scope = newScope(world, { scene: index, repeats: has("loops") });
    return [
      ...act(index),
      ...under(
        `scene s${index}`,
        handler(world, scope, 45),
        index === 0 ? setUp(world, scope) : "> It goes on.",
        ...writers.map(({ write, at }) => (at === index ? write(scope) : [])),
      ),
    ];
  };
  return [...Array.from({ length: world.scenes }, scene).flat(), ...act(world.scenes)];
}

function interlude(world) {
  if (!world.has("interlude")) return [];
  const scope = newScope(world, { mayPlay: false, depth: 1 });
  const inner = { ...scope, hero: world.interlude.hero };
  return under(
    "interlude rest",
    handler(world, scope, 70),
    world.maybe(world.has("handlers") ? 60 : 0, ["each hero loses 2 stamina"]),
    world.interlude.fights ? combat(world, inner) : [],
    block(world, inner),
  );
}

/** The `when` blocks of the margin. They are written last, when it is known what the scenes change. */
function triggers(world) {
  const { has, roll, odds } = world;
  if (!has("triggers")) return [];
  const scope = newScope(world, { repeats: has("whenever"), mayPlay: false, depth: 1 });
  const lines = () =>
    odds(20) ? [...effect(world, scope), ...jump(world, scope)] : block(world, scope);
  const word = () => (has("whenever") && odds(75) ? "whenever" : "when");
  return [
    ...Array.from({ length: 1 + roll(3) }, () =>
      under(`${word()} ${condition(world, scope)}`, lines()),
    ).flat(),
    // One that undoes its own condition is the likeliest to run again.
    ...(has("whenever") && odds(60)
      ? under(
          ...world.one([
            ["whenever [c > 0]", "take 1 from c"],
            ["whenever f0", "clear f0"],
          ]),
          lines(),
        )
      : []),
  ];
}

function declarations({ has, one, maybe }) {
  const start = () =>
    has("numbers") ? `, starts at ${one([1, 1, "[min(n, 1)]", "[heroes]"])}` : "";
  return [
    ...provided(
      has("counter"),
      `counter c ${one(["", '"Count" '])}max ${one([1, 2, 2, 3])}${start()}`,
    ),
    ...provided(has("handouts"), "handout note", "  > Hello."),
    ...provided(has("totals"), "total load"),
    ...(has("numbers")
      ? under(`number n ${one([1, 2, "[heroes]"])}`, maybe(60, [`${one([0, 1, 2])} for 2 heroes`]))
      : []),
    ...provided(
      has("variables"),
      ...under("variable v", "a", "b", "z"),
      ...under("variable w", "b", "a"),
    ),
  ];
}

/** An adventure that combines a few features at random. Each that is `wanted` is on half of the time. */
export function mixed(random, hasChanceAndSplits = false, wanted = []) {
  const world = newWorld(random, hasChanceAndSplits, wanted);
  const { party } = world;
  return [
    ...under(
      'adventure "Mixed"',
      `for ${party.fewest} to ${party.most} heroes`,
      handler(world, newScope(world), 45),
    ),
    ...declarations(world),
    ...heroCards(world),
    ...opponentCard(world),
    ...cast(world),
    ...interlude(world),
    ...scenes(world),
    ...triggers(world),
    ...lastScene(world),
  ];
}
