/** Text that the studio writes for the author to replace. Publish lists any that is left. */
export const SAMPLES = {
  blurb: "Say in a sentence or two what the adventure is about.",
  firstAloud: "A line that starts like this one is read aloud to the players.",
  firstNote: "A line that starts like this one is a note for the narrator.",
  scene: "A New Scene",
  arrival: "What the players see as they arrive.",
  aloud: "Words to read aloud.",
  note: "A note for the narrator.",
  firstResult: "What comes of it.",
  secondResult: "What comes of that.",
  outcome: "What happens on a",
  fight: "How the fight begins.",
  lost: "What becomes of the heroes if they all fall.",
  won: "What follows when they have won.",
  handout: "What it says.",
  picture: "What it shows",
} as const;
