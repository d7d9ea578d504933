import { formula } from "./formulas.ts";
import { provided, under } from "./lines.ts";

const HERO_STATS = ["stamina", "fate", "gold", "xp"];

const comparison = ({ one, odds, roll }, left, most = 2) =>
  `[${left} ${one(["=", "!=", "<", "<=", ">", ">="])} ${left !== "turn" && odds(8) ? "heroes" : 1 + roll(most)}]`;

function aboutOpponents(world, scope) {
  const { one, has } = world;
  const kind = one(world.kinds);
  return one([
    `${kind} defeated`,
    one([`any ${kind} defeated`, "any opponent defeated", "all defeated"]),
    ...provided(
      scope.combat,
      comparison(world, `number of ${kind}`),
      comparison(world, `stamina of ${kind}`),
      comparison(world, "turn"),
    ),
    ...provided(scope.opponent, `against ${kind}`),
    ...provided(scope.opponent && scope.hero, "same target"),
    ...provided(
      scope.combat && has("opponentCards"),
      `any ${kind} has ward`,
      "any opponent has ward",
      ...provided(scope.opponent, "the opponent has ward", "the opponent has ward"),
    ),
  ]);
}

/** A simple condition on one of the things that `world.changed` can name. */
function about(world, scope, subject) {
  const { one, odds } = world;
  if (world.cards.includes(subject))
    return `${one(["any", "every", ...provided(scope.hero, "the", "the")])} hero has ${subject}`;
  if (HERO_STATS.includes(subject) && scope.hero) return comparison(world, subject);
  if (subject === "gold" && world.has("partyGold")) return comparison(world, "party gold", 4);
  switch (subject) {
    case "v":
      return `v is ${one(["a", "b", "z", "w"])}`;
    case "visits":
      return `visited ${one(["s0", `s${world.scenes - 1}`, "last"])}`;
    case "entrance":
      return `came from s${world.roll(world.scenes)}`;
    case "strength":
      return scope.hero ? comparison(world, "strength of the hero", 3) : "f0";
    case "c":
    case "narrator-fate":
      return comparison(world, subject);
    case "stamina":
      return comparison(world, "conscious", world.party.most);
    case "fate":
    case "gold":
    case "xp":
      return comparison(world, "heroes", world.party.most);
    case "pym":
      return odds(25)
        ? comparison(world, "stamina of pym")
        : one(["pym is here", "pym defeated", "pym defeated"]);
    case "opponents":
      return aboutOpponents(world, scope);
    default:
      return subject;
  }
}

function subjectOf(world, scope) {
  const { has, one, odds, changed } = world;
  if (has("combat") && odds(scope.opponent ? 60 : scope.combat ? 35 : 0)) return "opponents";
  if (has("cameFrom") && odds(40)) return "entrance";
  if (changed.length > 0 && odds(80)) return one(changed);
  return one([
    "f0",
    ...world.cards,
    ...world.currencies,
    ...provided(has("counter"), "c"),
    ...provided(has("companion"), "pym"),
    ...provided(has("harm"), "stamina"),
    ...provided(has("variables"), "v"),
    ...provided(has("visits"), "visits", "visits"),
  ]);
}

export function condition(world, scope, subject = subjectOf(world, scope)) {
  const { one, odds, has } = world;
  const simple = (on) => `${odds(35) ? "not " : ""}${about(world, scope, on)}`;
  if (has("formulas") && odds(35)) return comparison(world, formula(world, scope));
  if (odds(82)) return simple(subject);
  const both = `${simple(subject)} ${one(["and", "or"])} ${simple(subjectOf(world, scope))}`;
  return odds(20) ? `not (${both})` : both;
}

/** An `if` clause for the end of a line, or nothing. */
export const ifClause = (world, scope, percent) =>
  world.odds(percent) ? ` if ${condition(world, scope)}` : "";

export const needsClause = (world, scope) =>
  world.has("locks") && world.odds(60) ? ` needs ${condition(world, scope)}` : "";

/** A condition on something that has changed, with the lines that must run before it is read. */
export function observation(world, scope) {
  const subject = subjectOf(world, scope);
  const isOfParty = subject === "stamina" || (subject === "gold" && world.has("partyGold"));
  if (![...HERO_STATS, "strength"].includes(subject) || (isOfParty && world.odds(40)))
    return { before: [], holds: condition(world, scope, subject) };
  const flag = world.newName("seen");
  const test = condition(world, { ...scope, hero: true }, subject);
  return {
    before: under("for each hero", under(`if ${test}`, `set ${flag}`)),
    holds: world.one([flag, flag, `not ${flag}`]),
  };
}
