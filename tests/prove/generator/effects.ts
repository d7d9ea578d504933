import { ifClause } from "./conditions.ts";
import { amount, price, rolled } from "./formulas.ts";
import { provided, under } from "./lines.ts";

const filter = ({ one, odds }, cards, percent) =>
  cards.length > 0 && odds(percent) ? ` ${one(["with", "without"])} ${one(cards)}` : "";

/** What follows `each`, `one` or `pick one`, without a filter. */
const plainHeroes = ({ odds, has }, scope) =>
  `${scope.hero && odds(25) ? "other " : ""}${odds(has("harm") ? 30 : 8) ? "conscious " : ""}hero`;

export const heroes = (world, scope) => plainHeroes(world, scope) + filter(world, world.cards, 35);

export const opponents = (world) =>
  world.one([...world.kinds, ...world.kinds, "opponent"]) +
  filter(world, provided(world.has("opponentCards"), "ward"), 35);

function someHeroes(world, scope) {
  if (scope.hero && world.odds(55)) return "the hero";
  if (world.has("randomPicks") && world.odds(50)) return `a random ${heroes(world, scope)}`;
  return world.odds(20) ? "start player" : `${world.one(["each", "one"])} ${heroes(world, scope)}`;
}

const someOpponents = (world, scope) =>
  scope.opponent && world.odds(65)
    ? "the opponent"
    : `${world.one(["each", "one", ...provided(world.has("randomPicks"), "a random")])} ${opponents(world)}`;

/** Lines that speak of `the hero`, with one picked if the scope has none. */
const withHero = (world, scope, lines) =>
  scope.hero
    ? lines
    : under(`${world.one(["pick one", "for each"])} ${heroes(world, scope)}`, lines);

/** Notes what some lines change, and returns them. */
function changing(world, subject, lines) {
  world.changed.push(subject);
  return [lines].flat();
}

function flag(world) {
  const name = world.one(["f0", "f0", "f1"]);
  const wasSet = world.changed.includes(name);
  return changing(world, name, `${wasSet && world.odds(40) ? "clear" : "set"} ${name}`);
}

function counter(world, scope) {
  const by = rolled(world, scope);
  const line = world.one([
    `add ${by} to c`,
    `add ${by} to c`,
    `take ${by} from c`,
    `set c to ${by}`,
  ]);
  return changing(world, "c", line);
}

function staminaChange(world, scope) {
  const by = rolled(world, scope);
  const loss = `loses ${by} stamina`;
  return world.one([loss, loss, loss, loss, `gains ${by} stamina`, "regains all stamina"]);
}

function wealth(world, scope) {
  const stat = world.one(world.currencies);
  const line = (who, verb) => `${who} ${verb} ${rolled(world, scope)} ${stat}`;
  if (world.odds(45)) return changing(world, stat, line(someHeroes(world, scope), "loses"));
  if (!scope.repeats) return changing(world, stat, line(someHeroes(world, scope), "gains"));
  const gain = under(`if [${stat} < 2]`, line("the hero", "gains"));
  return changing(world, stat, withHero(world, scope, gain));
}

function partyGold(world, scope) {
  const line = (verb) => `the party ${verb} ${rolled(world, scope, [1, 2, 3, 4])} gold`;
  if (world.odds(40)) return changing(world, "gold", line("loses"));
  const gain = line("gains");
  return changing(world, "gold", scope.repeats ? under("if [party gold < 2]", gain) : gain);
}

function skillChange(world, scope) {
  const who = world.has("companion") && world.odds(30) ? "pym" : someHeroes(world, scope);
  const line = (subject, verb) => `${subject} ${verb} ${amount(world, scope)} strength`;
  if (world.odds(55)) return changing(world, "strength", line(who, "loses"));
  if (!scope.repeats) return changing(world, "strength", line(who, "gains"));
  const gain = under("if [strength of the hero < 3]", line("the hero", "gains"));
  return changing(world, "strength", withHero(world, scope, gain));
}

function variable(world) {
  const lines = [
    "set v at random",
    "set v at random except a",
    "set w at random",
    "set v to b",
    "set v to w",
  ];
  return changing(world, "v", world.one(lines));
}

function duration({ has, one, odds }) {
  if (!odds(has("durations") ? 80 : 5)) return "";
  const ends = ["scene", "act", ...provided(has("combat") || odds(20), "turn", "combat")];
  return ` until ${one(["used", ...ends.map((end) => `end of ${end}`)])}`;
}

export function gainCard(world, scope, card = world.one(scope.cards)) {
  const who =
    card === "key" && (scope.repeats || (!world.has("copies") && world.odds(30)))
      ? `${world.one(["each", "one"])} ${plainHeroes(world, scope)} without key`
      : someHeroes(world, scope);
  const line = `${who} gains ${card}${duration(world)}`;
  const pilesUp = card === "key" && scope.repeats && world.party.most > 1;
  return changing(world, card, pilesUp ? under("if not any hero has key", line) : line);
}

function cardChange(world, scope) {
  const card = world.one(scope.cards);
  if (world.odds(45)) return gainCard(world, scope, card);
  const lost = world.has("losesAll") ? world.one([`all ${card}`, "all items"]) : card;
  return changing(world, card, `${someHeroes(world, scope)} loses ${lost}`);
}

function handOver(world, scope) {
  const to = heroes(world, { hero: false });
  return changing(world, "key", withHero(world, scope, [`the hero gives key to another ${to}`]));
}

function companion(world, scope) {
  const line = world.odds(25)
    ? `pym ${world.one(["joins", "leaves"])}`
    : world.odds(20)
      ? `one ${heroes(world, scope)} gains 1 stamina`
      : `pym ${staminaChange(world, scope)}`;
  return changing(world, "pym", line);
}

function shop(world, scope) {
  const { has, one, odds, maybe } = world;
  const terms = () => ifClause(world, { ...scope, hero: scope.hero || odds(15) }, 25);
  const sell = () => {
    const card = one(scope.cards);
    const once = has("bargains") && odds(70) ? " once" : "";
    return changing(world, card, `sell ${card} ${price(world)}${once}${terms()}`);
  };
  return under(
    'shop "Stall"',
    maybe(25, ["> Wares."]),
    has("shops") ? [...sell(), ...maybe(20, sell)] : [],
    has("training") ? `train ${price(world)} up to ${world.skill}${terms()}` : [],
  );
}

/** Never more than a few opponents are in the fight, whether standing or withdrawn. */
function reinforcements(world, scope) {
  const kind = world.one(world.kinds);
  const line = `fight ${world.one([1, 1, 1, 2, "[conscious]"])} ${kind}`;
  if (!scope.repeats) return changing(world, "opponents", line);
  const room = world.has("withdrawal") ? "turn < 2" : `number of ${kind} < ${world.one([1, 1, 2])}`;
  return changing(world, "opponents", under(`if [${room}]`, line));
}

const onOpponents = (effects) => (world, scope) =>
  changing(
    world,
    "opponents",
    `${someOpponents(world, scope)} ${world.one(effects(world, scope))}`,
  );

const opponentLostAction = onOpponents(() => ["loses next action"]);

const always = () => true;
const inCombat = (scope) => scope.combat;
const mayChangeCards = (scope) => scope.cards.length > 0;
const maySell = (scope, { has }) => !has("shops") || mayChangeCards(scope);

/** By feature: where its simple statement may stand, and how it is written. */
export const EFFECTS = {
  flags: [always, flag],
  counter: [always, counter],
  harm: [
    always,
    (world, scope) =>
      changing(world, "stamina", `${someHeroes(world, scope)} ${staminaChange(world, scope)}`),
  ],
  wealth: [always, wealth],
  fate: [always, wealth],
  partyGold: [always, partyGold],
  skills: [always, skillChange],
  variables: [always, variable],
  cards: [mayChangeCards, cardChange],
  handOver: [(scope) => scope.cards.includes("key"), handOver],
  companion: [always, companion],
  shops: [maySell, shop],
  training: [maySell, shop],
  interlude: [
    (scope, { interlude }) =>
      scope.mayPlay &&
      !scope.ended &&
      (scope.hero || !interlude.hero) &&
      !(scope.combat && interlude.fights),
    () => ["play rest"],
  ],
  combat: [
    inCombat,
    onOpponents((world, scope) => [`loses ${rolled(world, scope)} stamina`, "is defeated"]),
  ],
  healers: [
    inCombat,
    onOpponents((world, scope) => [`gains ${amount(world, scope)} stamina`, "regains all stamina"]),
  ],
  withdrawal: [inCombat, onOpponents(() => ["withdraws", "returns"])],
  opponentCards: [
    (scope) => scope.combat && scope.mayPlay,
    onOpponents((world) => [
      `loses ${world.has("losesAll") ? "all " : ""}ward`,
      `gains ward${duration(world)}`,
    ]),
  ],
  lostActions: [
    inCombat,
    (world, scope) =>
      world.odds(50)
        ? opponentLostAction(world, scope)
        : [`${someHeroes(world, scope)} loses next action`],
  ],
  reinforcements: [inCombat, reinforcements],
  endCombat: [inCombat, () => ["end combat"]],
};

/** A simple statement of the feature or, if that may not stand here, of any that may. */
export function effect(world, scope, feature = null) {
  const fitting = Object.keys(EFFECTS).filter(
    (name) => world.has(name) && EFFECTS[name][0](scope, world),
  );
  const name = fitting.includes(feature) ? feature : world.one(["flags", ...fitting]);
  return EFFECTS[name][1](world, scope);
}
