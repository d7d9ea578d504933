export const ITEMS: string = `
item healing-draught "Healing Draught"
  > You get better so as not to need a second one.
  icon health-potion
  action "Drink it, or pour it into a friend" once
    one hero regains all stamina

item bandages "Bandages"
  > Clean, and until lately a tablecloth.
  icon bandage-roll
  action "Bind a wound" 3 times
    one hero gains 1 stamina

item meat-pie "Meat Pie"
  > The baker would not be drawn further.
  icon pie-slice
  action "Eat the pie" once
    the hero gains 2 stamina

item storm-lantern "Storm Lantern"
  > Shows you what you are about to walk into.
  icon old-lantern
  +1 die on perception

item rope-and-hook "Rope and Hook"
  > Forty feet of rope. Most drops are forty-five.
  icon grapple
  +1 die on climbing for party

item crowbar "Crowbar"
  > The key to a surprising number of doors.
  icon crowbar
  +2 dice on strength

item felt-slippers "Felt Slippers"
  > Nobody hears you coming, which is as well, in those.
  icon slippers
  +2 dice on stealth

item almanac "Almanac"
  > Tides, kings, poisons and when to plant leeks.
  icon book-cover
  +2 dice on knowledge

item splendid-hat "Splendid Hat"
  > People agree with it before you have spoken.
  icon top-hat
  +2 dice on charisma

item lucky-penny "Lucky Penny"
  > It has had nine owners, all briefly very lucky.
  icon two-coins
  reroll on all once

item quilted-coat "Quilted Coat"
  > Armour, for those who also feel the cold.
  icon moncler-jacket
  +1 die on defence

item breastplate "Breastplate"
  > One careful owner, and one careless moment.
  icon breastplate
  -1 damage taken once per combat
  -1 die on stealth

item pot-lid-shield "Pot-lid Shield"
  > Big enough for you, a friend and eleven gallons of soup.
  icon round-shield
  guard once per combat

item keen-blade "Keen Blade"
  > Keener, some mornings, than you are.
  icon stiletto
  +1 die on close combat

item yew-bow "Yew Bow"
  > Cut in a churchyard, and has been sending it custom ever since.
  icon pocket-bow
  +1 die on ranged combat

item sextons-spade "Sexton's Spade"
  > The dead remember it, and know what it is for.
  icon spade
  +1 damage dealt if against ghost or against skeleton

item firecrackers "Firecrackers"
  > Light the string and retire, if you can afford to.
  icon firework-rocket
  attack with 12 dice on each opponent once

item war-drum "War Drum"
  > Good for one battle, if you hit it as it deserves.
  icon drum
  action "Beat the drum" once
    each hero gains roused until end of combat
`;
