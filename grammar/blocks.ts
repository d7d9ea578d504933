interface BlockRules {
  /** Where a message says that the block is. */
  where: string;
  /** Whether it may hold `>` and `!` lines. */
  prose?: true;
}

const RULES = {
  file: { where: "at the left margin" },
  adventure: { where: "under `adventure`", prose: true },
  credits: { where: "under `credits`", prose: true },
  rules: { where: "under `rules`", prose: true },
  statements: { where: "in a scene, or in a block such as `success` or `option`", prose: true },
  challenge: { where: "under `challenge`" },
  choice: { where: "under `choice`" },
  table: { where: "under `roll`" },
  conversation: { where: "under `conversation`", prose: true },
  shop: { where: "under `shop`", prose: true },
  combat: { where: "under `combat`", prose: true },
  hero: { where: "under `hero`", prose: true },
  companion: { where: "under `companion`", prose: true },
  card: { where: "under `ability`, `item` or `condition`", prose: true },
  "special-attack": { where: "under a card's `attack`" },
  opponent: { where: "under `opponent`", prose: true },
  attack: { where: "under an opponent's `attack`" },
  defence: { where: "under `or defend with`" },
  number: { where: "under `number`" },
  variable: { where: "under `variable`" },
  phrase: { where: "under `phrase`", prose: true },
  handout: { where: "under `handout`", prose: true },
  map: { where: "under `map`", prose: true },
  speech: { where: "under `says`", prose: true },
  playtest: { where: "under `playtest`" },

  saga: { where: "under `saga`", prose: true },
  setup: { where: "under `opening` or `begin`", prose: true },
  character: { where: "under `character`", prose: true },
  experience: { where: "under `experience`", prose: true },
  artifact: { where: "under `artifact`", prose: true },
  spell: { where: "under `spell`", prose: true },
  service: { where: "under `service`", prose: true },
  scenario: { where: "under `scenario`", prose: true },
  "scenario-text": { where: "under a scenario's `victory` or `defeat`", prose: true },
  casting: { where: "under a scenario's `adventure`" },
  "saga-playtest": { where: "under a saga's `playtest`" },
  muster: { where: "under `muster`" },
  report: { where: "under `report`" },
  "rival-report": { where: "under `rival`" },
} satisfies Record<string, BlockRules>;

/** A block is the lines indented under one line. Its kind decides which forms may stand in it. */
export type BlockKind = keyof typeof RULES;

export const BLOCKS: Record<BlockKind, BlockRules> = RULES;
