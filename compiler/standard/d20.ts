export const D20: string = `
rules "Tableread d20"
  > When the outcome is in doubt, roll a twenty-sided die and add a skill. A 20 on the die always succeeds, and a 1 always fails.
  skills might, agility, grit, wits, senses, charm
  roll d20 + skill
  target 12
  result critical "Critical success" success on natural 20
  result fumble "Fumble" failure on natural 1
  attack with might or agility, damage d6
  call stamina "Hit Points"
  no fate

hero hild "Hild Anvers"
  > Shod horses for a regiment until the regiment ran away. She kept the hammer.
  icon warhammer
  stamina 14, damage d8
  might 4, agility 0, grit 3, wits 0, senses 1, charm 1
  has shield-wall
  has second-wind

hero tam "Tam Lightfinger"
  > It is a family name, he says, and gives you back your purse.
  icon hooded-figure
  stamina 10
  might 0, agility 4, grit 1, wits 2, senses 2, charm 1
  has low-blow
  has born-lucky

hero isaura "Isaura of the Ninth Stair"
  > Left the college of magic in her final year, along with part of its roof.
  icon pointy-hat
  stamina 9, damage d4
  might -1, agility 1, grit 1, wits 4, senses 2, charm 2
  has spark
  has fan-of-flame

hero odo "Brother Odo"
  > Keeps bees and the sick, and is firm with both.
  icon beehive
  stamina 12
  might 2, agility 0, grit 3, wits 2, senses 1, charm 2
  has mending-prayer
  has good-example

hero senna "Senna Farwalk"
  > Has been to the edge of the map, and has some corrections.
  icon compass
  stamina 11, damage d8
  might 1, agility 3, grit 2, wits 0, senses 4, charm -1
  has trailwise

hero florian "Florian Quill"
  > Sings for his supper. Has also been paid to stop.
  icon lyre
  stamina 10
  might 0, agility 2, grit 1, wits 2, senses 1, charm 4
  has cutting-remark
  has flourish

ability shield-wall "Shield Wall"
  > Anyone who wants your friends must go through the door that you are carrying.
  icon shield-echoes
  guard once per turn

ability second-wind "Second Wind"
  > You have had worse from a mule.
  icon lungs
  action once per act
    the hero gains d8 stamina

ability low-blow "Low Blow"
  > Nobody said that there were rules.
  icon boot-kick
  attack with agility, damage 2d6, once per combat

ability born-lucky "Born Lucky"
  > The loose stair is always the next one.
  icon clover
  reroll on all once per act

ability spark "Spark"
  > The first spell that they teach, and the one that they most regret.
  icon spark-spirit
  attack with wits, damage d8

ability fan-of-flame "Fan of Flame"
  > Stand behind her. Further.
  icon fire-wave
  attack with wits, damage d6, on each opponent, once per act

ability mending-prayer "Mending Prayer"
  > It is short, and mostly an instruction to hold still.
  icon prayer
  action 2 times per act
    one hero gains d8 stamina

ability good-example "Good Example"
  > It is hard to give up in front of him.
  icon flying-flag
  +1 on grit for party

ability trailwise "Trailwise"
  > You notice what has stopped making a noise.
  icon trail
  advantage on senses

ability cutting-remark "Cutting Remark"
  > It will still hurt next week.
  icon talk
  attack with charm, damage d6

ability flourish "Flourish"
  > If it is done grandly enough, it was meant.
  icon sword-spin
  boost +4 on all 2 times per act

item healing-draught "Healing Draught"
  > Tastes of pennies.
  icon health-potion
  action "Drink" once
    the hero gains 2d4 stamina

item greatsword "Greatsword"
  > Needs two hands and a high ceiling.
  icon two-handed-sword
  damage d10

item mail-shirt "Mail Shirt"
  > Eleven thousand rings, and every one of them cold.
  icon chain-mail
  +2 on defence

item lockpicks "Lockpicks"
  > Sold as a set for cleaning pipes.
  icon lockpicks
  +2 on agility

condition heartened "Heartened"
  > This is going to work.
  icon heart-plus
  advantage on all

condition shaken "Shaken"
  > Your hands have their own opinion.
  icon despair
  disadvantage on all

opponent goblin "Goblin"
  > Brave in company, and counting the company all the time.
  icon goblin-head
  attack 11 vs agility, damage d4 "Rusty knife"
  defense 10, stamina 4

opponent brigand "Brigand"
  > Calls it a toll.
  icon bandit
  attack 12 vs agility, damage d6 "Hatchet"
  defense 12, stamina 7

opponent barrow-wight "Barrow Wight"
  > Buried with everything it owned, and keeps a list.
  icon crowned-skull
  attack 13 vs grit, damage d6 "Grave chill"
  defense 13, stamina 10
  targets weakest

opponent ogre "Ogre"
  > Thinks of people as a kind of fruit.
  icon ogre
  attack 13 vs agility, damage 2d4 "Gatepost"
  defense 11, stamina [heroes x 8]
`;
