export const ABILITIES: string = `
ability step-in "Step In"
  > Whatever they have to say to your friend, they can say to you.
  icon body-swapping
  guard once per turn

ability thick-skin "Thick Skin"
  > You have been hit with better furniture than that.
  icon leather-armor
  -1 damage taken once per combat

ability steady-hand "Steady Hand"
  > Breathe out. Think of crows.
  icon bullseye
  reroll on ranged combat once per combat

ability tracker "Tracker"
  > Everything that passed this way has left you a note.
  icon footprint
  boost +3 dice on perception or stealth once per act

ability patch-up "Patch Up"
  > A needle, a bottle and a firm word.
  icon sticking-plaster
  action "Patch someone up" for 1 fate
    one hero gains 3 stamina

ability seen-worse "Seen Worse"
  > Usually from the inside, and by candlelight.
  icon stitched-wound
  reroll on willpower or knowledge once per act

ability anatomy "Anatomy"
  > You know just where it would hurt a horse, and it is usually near enough.
  icon ribcage
  +1 die on attack

ability good-company "Good Company"
  > It is hard to despair while someone is trying to rhyme your name.
  icon three-friends
  +1 die on willpower for party

ability rousing-chorus "Rousing Chorus"
  > Nobody likes the song. Everybody knows the words.
  icon sing
  action "Strike up the chorus" for 1 fate, once per combat
    each hero gains roused until end of combat

condition roused "Roused"
  > You cannot get that tune out of your arm.
  icon rally-the-troops
  +2 dice on attack

ability silver-tongue "Silver Tongue"
  > That came out wrong. Luckily, you have more.
  icon convince
  reroll on charisma once per act

ability pocket-lightning "Pocket Lightning"
  > A spell, left over from a larger storm.
  icon lightning-arc
  attack with 16 dice for 1 fate

ability hailstorm "Hailstorm"
  > A spell. Very local showers, the size of eggs.
  icon snowing
  attack with 11 dice on each opponent for 1 fate, once per combat

ability tailwind "Tailwind"
  > The wind owes you a favour.
  icon windy-stripes
  boost +3 dice on running or climbing once per act

ability dark-sight "Dark Sight"
  > You see in the dark, and know just how much of it needs dusting.
  icon night-vision
  +1 die on perception

ability slippery "Slippery"
  > You are mostly elbows and soot, and neither gives a grip.
  icon dodging
  boost +3 dice on defence once per combat

ability low-blow "Low Blow"
  > There are rules against this. You have had them read to you.
  icon boot-kick
  +1 damage dealt once per combat

ability take-their-measure "Take Their Measure"
  > The first pass is only an introduction.
  icon measure-tape
  +2 dice on attack if same target

ability flourish "Flourish"
  > A figure of eight that leaves them looking for their buttons.
  icon sword-spin
  attack with 14 dice for 1 fate, once per combat
    on hit
      the opponent loses next action

ability wide-swing "Wide Swing"
  > Your friends have learnt to duck.
  icon axe-swing
  attack with 12 dice on each opponent for 1 fate, once per combat

ability heave "Heave"
  > Most things move, if asked twice.
  icon weight-lifting-up
  reroll on strength once per act
`;
