/** The blocks of a saga, and where an author would say that each is. */
export const SAGA_PLACES = {
  saga: "under `saga`",
  setup: "under `opening` or `begin`",
  character: "under `character`",
  experience: "under `experience`",
  artifact: "under `artifact`",
  spell: "under `spell`",
  service: "under `service`",
  scenario: "under `scenario`",
  "scenario-text": "under a scenario's `victory` or `defeat`",
  casting: "under a scenario's `adventure`",
  "saga-playtest": "under a saga's `playtest`",
  muster: "under `muster`",
  report: "under `report`",
  "rival-report": "under `rival`",
};
export type SagaBlock = keyof typeof SAGA_PLACES;

export const SAGA_PROSE_BLOCKS: SagaBlock[] = [
  "saga",
  "setup",
  "character",
  "experience",
  "artifact",
  "spell",
  "service",
  "scenario",
  "scenario-text",
];
