export const ROLL_UNDER: string = `
rules "Tableread Roll-Under"
  > To do something dangerous, roll a twenty-sided die. You succeed if it shows your skill or less, so low is good.
  skills body, hands, mind, cool
  roll d20 under skill
  result perfect "Perfect" success on natural 1
  result disaster "Disaster" failure on natural 20
  attack with body or hands, damage d6
  call stamina "Health"
  call gold "Credits"
  no fate

hero imre "Captain Imre Dask"
  > Owns a third of the ship, and knows which third.
  icon captain-hat-profile
  stamina 10
  body 11, hands 10, mind 11, cool 14
  has steady-voice

hero juno "Juno Petrakis"
  > An engineer. Can tell what is wrong with a pump from the next deck, and with a person from further.
  icon monkey-wrench
  stamina 10
  body 10, hands 14, mind 13, cool 9
  has percussive-repair

hero moss "Moss"
  > Came aboard with the cargo and turned out to be better at moving it.
  icon cargo-crate
  stamina 14, damage d8
  body 15, hands 10, mind 8, cool 11
  has bulkhead

hero yevgenia "Yevgenia Oyelaran"
  > A medic, two examinations short of being a doctor. They were on feet.
  icon medical-pack
  stamina 9
  body 9, hands 12, mind 14, cool 11
  has field-dressing

hero pilot-nine "Pilot Nine"
  > The other eight are alive and well. It is a large family.
  icon astronaut-helmet
  stamina 9
  body 9, hands 15, mind 10, cool 12
  has quick-draw

hero abel "Abel Strand"
  > Surveys dead worlds, and prefers them.
  icon ringed-planet
  stamina 11
  body 12, hands 9, mind 13, cool 12
  has checklist

ability steady-voice "Steady Voice"
  > It sounds as though this were in the manual.
  icon old-microphone
  +1 on cool for party

ability percussive-repair "Percussive Repair"
  > The skill is in knowing where.
  icon hammer-nails
  reroll on hands or mind once per act

ability bulkhead "Bulkhead"
  > You fill the corridor.
  icon closed-doors
  guard once per turn

ability field-dressing "Field Dressing"
  > Glue, tape and a confident manner.
  icon arm-bandage
  action 2 times per act
    one hero gains d6 stamina

ability quick-draw "Quick Draw"
  > It is over before the rest of you has decided.
  icon ray-gun
  attack with hands, damage 2d6, once per combat

ability checklist "Checklist"
  > Item forty: do not panic yet.
  icon checklist
  boost +3 on all 2 times per act

item medkit "Medkit"
  > The seal has been broken and stuck down again.
  icon first-aid-kit
  action "Patch someone up" once
    one hero gains 2d4 stamina

item cutting-torch "Cutting Torch"
  > Not to be pointed at anything that you need.
  icon flamethrower
  damage d8

item hard-suit "Hard Suit"
  > Smells of everyone who has ever been frightened in it.
  icon space-suit
  +2 on defence

item toolkit "Toolkit"
  > Every size but one.
  icon toolbox
  +2 on hands

condition focused "Focused"
  > Everything has gone slow and clear.
  icon on-target
  advantage on all

condition panicked "Panicked"
  > You can hear your own breath, and nothing else.
  icon screaming
  disadvantage on all

opponent drone "Maintenance Drone"
  > It has classed you as a stain.
  icon delivery-drone
  attack 0 vs hands, damage d4 "Scraper"
  defense 0, stamina 4

opponent scavenger "Scavenger"
  > Got here first, and feels strongly about it.
  icon gas-mask
  attack 1 vs body, damage d6 "Pry bar"
  defense 1, stamina 6

opponent thing-in-the-ducts "Thing in the Ducts"
  > Longer than you thought. Still longer.
  icon alien-bug
  attack 2 vs cool, damage 2d4 "Coils"
  defense 2, stamina [heroes x 6]
  targets random
`;
