import { provided } from "./lines.ts";

const STORY_FEATURES = [
  "counter",
  "formulas",
  "challenges",
  "choices",
  "groups",
  "tables",
  "conversations",
  "shops",
  "training",
  "narrator",
  "interlude",
  "acts",
  "loops",
  "jumps",
  "handlers",
  "endingBlocks",
  "companion",
  "harm",
  "fate",
  "wealth",
  "cards",
  "copies",
  "handOver",
  "durations",
  "hooks",
  "cardActions",
  "bonuses",
  "boosts",
];

const COMBAT_FEATURES = [
  "horde",
  "several",
  "twoKinds",
  "targets",
  "secondDefence",
  "onHit",
  "allies",
  "events",
  "phases",
  "endsWhen",
  "specialActions",
  "reinforcements",
  "withdrawal",
  "healers",
  "lostActions",
  "endCombat",
  "opponentCards",
  "combatHooks",
  "adrenaline",
  "specialAttacks",
  "guards",
  "damage",
];

const CHANCE_AND_SPLIT_FEATURES = [
  "numbers",
  "dice",
  "secrets",
  "skills",
  "randomPicks",
  "variables",
  "visits",
  "triggers",
  "triggers",
  "pickSeveral",
  "splits",
  "splits",
  "partyGold",
  "locks",
  "neutral",
  "whenever",
  "whenever",
  "repeats",
  "onceRows",
  "partyPrices",
  "everyTime",
  "interviews",
  "repeatUntil",
  "goBack",
  "totals",
  "modifiers",
  "partyBoosts",
  "handouts",
  "outOfPlay",
];

const CHANCE_AND_SPLIT_COMBAT_FEATURES = [
  "immunities",
  "immunities",
  "dice",
  "randomPicks",
  "triggers",
  "splits",
  "whenever",
  "wheneverInCombat",
  "partyPrices",
  "soleOpponents",
];

/** What a feature needs if it is to have any effect. */
const NEEDS = {
  shops: ["cards", "wealth"],
  training: ["wealth", "challenges"],
  handlers: ["harm"],
  fate: ["challenges", "harm"],
  copies: ["cards"],
  handOver: ["cards"],
  durations: ["cards"],
  hooks: ["cards"],
  cardActions: ["cards"],
  bonuses: ["cards", "challenges"],
  boosts: ["cards", "challenges"],
  combatHooks: ["cards"],
  specialAttacks: ["cards"],
  guards: ["cards"],
  damage: ["cards"],
  numbers: ["counter"],
  dice: ["counter"],
  secrets: ["challenges"],
  skills: ["challenges"],
  splits: ["cards", "harm"],
  partyGold: ["wealth"],
  locks: ["choices"],
  neutral: ["jumps"],
  whenever: ["triggers", "counter"],
  wheneverInCombat: ["phases", "events", "counter"],
  onceRows: ["tables", "repeats"],
  partyPrices: ["partyGold", "wealth", "choices"],
  everyTime: ["conversations"],
  interviews: ["conversations"],
  goBack: ["jumps", "choices"],
  outOfPlay: ["cards", "harm"],
  losesAll: ["cards", "copies"],
  cameFrom: ["jumps", "choices", "loops"],
  bargains: ["conversations", "shops", "cards", "wealth"],
  totals: ["cards", "formulas"],
  modifiers: ["challenges"],
  partyBoosts: ["boosts", "cards", "challenges"],
  soleOpponents: ["events"],
};

/** Features that are switched on together half of the time, because one affects the other. */
const PARTNERS = {
  companion: ["acts", "acts", "targets", "harm"],
  acts: ["companion", "hooks", "harm", "durations", "cardActions"],
  jumps: ["groups", "hooks", "handlers"],
  handlers: ["interlude", "jumps", "groups", "acts"],
  durations: ["hooks", "bonuses", "acts"],
  hooks: ["acts", "durations", "jumps"],
  handOver: ["hooks", "cardActions", "copies"],
  wealth: ["choices", "cardActions", "specialActions"],
  boosts: ["wealth"],
  specialAttacks: ["wealth", "horde"],
  guards: ["wealth", "companion"],
  damage: ["wealth"],
  targets: ["companion", "cards"],
  dice: ["harm", "wealth", "loops"],
  secrets: ["tables", "fate", "bonuses"],
  skills: ["training", "companion", "splits"],
  visits: ["loops", "triggers", "jumps"],
  triggers: ["jumps", "groups", "harm", "cards", "splits", "handlers", "cardActions"],
  pickSeveral: ["cards", "jumps", "splits"],
  splits: ["handlers", "triggers", "jumps", "groups", "durations", "partyGold", "interlude"],
  partyGold: ["choices", "triggers"],
  locks: ["conversations", "specialActions", "wealth"],
  immunities: ["specialAttacks", "cards"],
  whenever: ["repeats", "loops", "groups", "harm", "cards", "splits", "handlers", "partyGold"],
  repeats: ["dice", "formulas", "jumps", "triggers"],
  onceRows: ["secrets", "loops"],
  repeatUntil: ["jumps", "triggers", "harm", "splits"],
  goBack: ["loops", "hooks", "groups", "triggers", "acts", "interlude"],
  totals: ["copies", "copies", "handOver", "triggers", "splits", "durations"],
  outOfPlay: ["acts", "handlers", "splits", "durations", "adrenaline", "fate", "groups"],
  modifiers: ["cards", "secrets", "companion"],
  partyBoosts: ["wealth", "splits", "harm"],
  partyPrices: ["shops", "shops", "specialActions", "splits", "triggers"],
};

function featuresOf({ roll, odds, one, shuffled }, hasChanceAndSplits, wanted) {
  const fights = odds(hasChanceAndSplits ? 40 : 50);
  const chosen = hasChanceAndSplits
    ? [
        ...shuffled(CHANCE_AND_SPLIT_FEATURES).slice(0, fights ? 1 : 2 + roll(2)),
        one(STORY_FEATURES),
        ...(fights ? [one(CHANCE_AND_SPLIT_COMBAT_FEATURES), one(COMBAT_FEATURES)] : []),
      ]
    : [
        ...shuffled(STORY_FEATURES).slice(0, fights ? 1 + roll(3) : 3 + roll(2)),
        ...shuffled(COMBAT_FEATURES).slice(0, fights ? 2 + roll(2) : 0),
      ];
  const partners = chosen
    .flatMap((name) => (PARTNERS[name] && odds(50) ? one(PARTNERS[name]) : []))
    .concat(wanted.filter(() => odds(50)))
    .filter((name) => fights || !COMBAT_FEATURES.includes(name));
  const all = [...chosen, ...partners].flatMap((name) => [name, ...(NEEDS[name] ?? [])]);
  return new Set(["flags", ...provided(fights, "combat"), ...all]);
}

function partyOf({ one }, has) {
  if (
    ["handOver", "adrenaline", "splits", "pickSeveral", "partyBoosts", "outOfPlay"].some(has) ||
    (has("guards") && !has("companion"))
  )
    return has("combat") ? [2, 2] : [2, one([2, 2, 3])];
  const sizes = has("combat") ? "11 11 11 11 11 12 22 22 22 33" : "11 11 12 12 22 22 22 23 33 13";
  return [...one(sizes.split(" "))].map(Number);
}

/** The features of one adventure and the names that it declares, with the means to draw from chance. */
export function newWorld(random, hasChanceAndSplits, wanted) {
  const { odds, one } = random;
  const features = featuresOf(random, hasChanceAndSplits, wanted);
  const has = (name) => features.has(name);
  const [fewest, most] = partyOf(random, has);
  const firstCard = has("copies") || has("handOver") ? "key" : one(["key", "key", "hex", "knack"]);
  const firstKind = has("horde") ? "imp" : "ogre";
  let names = 0;
  return {
    ...random,
    has,
    party: { fewest, most },
    sheets: odds(most === 3 || (most === 2 && has("combat")) ? 8 : 35) ? ["ann", "bob"] : ["ann"],
    /** The cards that heroes can hold. `key` is an item, `hex` a condition, `knack` an ability. */
    cards: has("cards")
      ? [...new Set([firstCard, ...provided(odds(25) || has("outOfPlay"), "hex")])]
      : [],
    kinds: has("combat") ? [firstKind, ...provided(has("twoKinds"), "wolf")] : [],
    currencies: [
      ...provided(has("partyGold"), "gold"),
      ...provided(has("wealth"), one(["gold", "gold", "xp", "fate"])),
      ...provided(has("fate") || has("adrenaline"), "fate"),
    ],
    /** The number of dice in most skills. */
    skill: has("combat") && most > 1 ? one([1, 1, 2]) : one([1, 2, 2]),
    /** The scenes before the one called `last`. */
    scenes: has("acts") || has("jumps") || odds(30) ? 2 : 1,
    /** What the interlude needs of a `play` line. */
    interlude: { hero: odds(25), fights: has("combat") && has("interlude") && odds(35) },
    /** What the lines so far change, so that later conditions can ask about it. */
    changed: [],
    newName: (prefix) => `${prefix}${names++}`,
  };
}

/** What may be written at a place in the script. */
export const newScope = (world, known = {}) => ({
  hero: false,
  opponent: false,
  /** Statements for combats are allowed, and a new combat is not. */
  combat: false,
  /** It is in an ending's block. */
  ended: false,
  /** It may run again and again, so nothing may pile up. */
  repeats: true,
  /** The scene has asked a question on the way here, so a jump back is no runaway. */
  asked: false,
  /** The index of the scene, if it is in one. */
  scene: null,
  /** The cards that may be gained, lost or handed over. */
  cards: world.cards,
  mayPlay: true,
  depth: 0,
  ...known,
});
