export const HEROES: string = `
hero bruna "Bruna Stopgate"
  > Twenty years on the door of the worst inn on the coast. She has never started a fight, or missed the end of one.
  icon wooden-door
  stamina 5, fate 5
  close combat 12, ranged combat 8, toughness 13, reflexes 10
  charisma 10, climbing 9, knowledge 8, perception 11
  running 9, strength 12, stealth 8, willpower 12
  has step-in
  has thick-skin

hero wick "Wick Sallow"
  > Hired at six to keep the crows off a barley field. The crows still talk about it.
  icon bow-arrow
  stamina 4, fate 5
  close combat 9, ranged combat 13, toughness 10, reflexes 12
  charisma 8, climbing 11, knowledge 9, perception 13
  running 11, strength 9, stealth 11, willpower 10
  has steady-hand
  has tracker

hero ottoline "Doctor Ottoline Grieve"
  > A horse doctor. She will treat people, but finds that they talk.
  icon doctor-face
  stamina 5, fate 5
  close combat 11, ranged combat 9, toughness 11, reflexes 10
  charisma 9, climbing 8, knowledge 13, perception 12
  running 9, strength 11, stealth 8, willpower 12
  has patch-up
  has seen-worse
  has anatomy

hero cosmo "Cosmo Farthingale"
  > Sells ballads about famous battles, sometimes in advance.
  icon banjo
  stamina 4, fate 5
  close combat 10, ranged combat 11, toughness 9, reflexes 11
  charisma 13, climbing 9, knowledge 11, perception 10
  running 12, strength 8, stealth 10, willpower 11
  has good-company
  has rousing-chorus
  has silver-tongue

hero yeva "Yeva Squall"
  > A weather witch, asked to leave three parishes and one wedding.
  icon witch-face
  stamina 4, fate 5
  close combat 8, ranged combat 11, toughness 9, reflexes 11
  charisma 10, climbing 9, knowledge 12, perception 11
  running 10, strength 8, stealth 10, willpower 13
  has pocket-lightning
  has hailstorm
  has tailwind

hero nib "Nib Cinders"
  > A chimney sweep, who has often been found in chimneys that nobody asked to have swept.
  icon broom
  stamina 4, fate 5
  close combat 12, ranged combat 10, toughness 9, reflexes 13
  charisma 9, climbing 13, knowledge 8, perception 11
  running 11, strength 8, stealth 13, willpower 9
  has dark-sight
  has slippery
  has low-blow

hero perpetua "Dame Perpetua Spry"
  > Seventy-one, and unbeaten in forty duels. She sends the widows jam.
  icon fencer
  stamina 4, fate 5
  close combat 13, ranged combat 9, toughness 10, reflexes 12
  charisma 12, climbing 8, knowledge 11, perception 10
  running 9, strength 9, stealth 9, willpower 12
  has take-their-measure
  has flourish

hero dunstan "Brother Dunstan"
  > Rang the abbey's great bell until it came off. He has kept the clapper, and a vow of near silence.
  icon monk-face
  stamina 5, fate 5
  close combat 11, ranged combat 8, toughness 12, reflexes 9
  charisma 9, climbing 11, knowledge 10, perception 9
  running 10, strength 13, stealth 8, willpower 11
  has wide-swing
  has heave
`;
