/** The keywords that only sagas have. */
// prettier-ignore
export const SAGA_WORDS = [
  "a", "abilities", "acts", "alone", "armies", "army", "artifact", "as", "battle", "be", "before",
  "begin", "bonus", "bring", "buy", "carries", "carry", "character", "closed", "core", "cost",
  "costs", "courage", "dead", "deploy", "discipline", "done", "effect", "elixir", "enemies",
  "entrenchment", "experience", "exploit", "figure", "follower", "followers", "free", "friends",
  "gift", "held", "holds", "hunt", "incarnation", "intensity", "itself", "killed", "last", "lives",
  "living", "mana", "mentor", "mercenary", "must", "muster", "new", "nothing", "objective", "open",
  "opening", "ordinary", "outflanking", "overwhelmed", "people", "players", "price", "rank",
  "recovers", "recovery", "refusal", "report", "requires", "resurrection", "resurrections",
  "retire", "retired", "reward", "rival", "rounds", "saga", "sale", "scenario", "service", "shadow",
  "siege", "spell", "spend", "stake", "stand", "stateless", "survives", "trait", "traits",
  "unwounded", "won", "wounds",
] as const;
