export const OPPONENTS: string = `
opponent giant-rat "Giant Rat"
  > The size of a terrier, and bitter about terriers.
  icon rat
  attack 2 vs reflexes, damage 1 "Nip"
  defense 2, stamina 1
  horde

opponent bandit "Bandit"
  > Was told that there would be more singing and less rain.
  icon bandit
  attack 3 vs toughness, damage 1 "Cudgel"
  defense 2, stamina 3

opponent wolf "Wolf"
  > Has already decided which of you is the slowest.
  icon wolf-head
  attack 3 vs reflexes, damage 2 "Bite"
  defense 3, stamina 2
  targets weakest

opponent skeleton "Skeleton"
  > All that is left of a sentry whom nobody came to relieve.
  icon skeleton
  attack 4 vs toughness, damage 1 "Rusty halberd"
  defense 3, stamina 2

opponent ghost "Ghost"
  > It has one thing to say, and has had a long time to rehearse.
  icon ghost
  attack 4 vs willpower, damage 2 "Cold hand"
  defense 4, stamina [heroes]
  targets start player
`;
