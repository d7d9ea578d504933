export const TWO_D6: string = `
rules "Tableread 2d6"
  > When you try something risky, roll two dice and add a skill. On 10 or more you get what you wanted. On 7 to 9 you get it at a price. On 6 or less, things get worse.
  skills brawn, nerve, sharp, smooth, sly
  roll 2d6 + skill
  target 7
  result strong "Strong hit" success by 3
  result weak "Weak hit" success
  result miss "Miss" failure
  push reroll for 1 fate
  attack with brawn or sly, damage 1
  call stamina "Health"
  call fate "Luck"
  acts give 1 fate
  no narrator fate

hero marguerite "Marguerite Ash"
  > Thirty years a headmistress. People confess to her in the street.
  icon spectacles
  stamina 4, fate 2
  brawn -1, nerve 2, sharp 1, smooth 1, sly 0
  has the-look

hero desmond "Desmond Okoro"
  > A reporter, between newspapers. He has one more question.
  icon newspaper
  stamina 5, fate 2
  brawn 0, nerve 0, sharp 2, smooth 1, sly 0
  has nose-for-it

hero kit "Kit Sparrow"
  > Used to take things out of houses. Now advises on keeping them in.
  icon domino-mask
  stamina 4, fate 2
  brawn 0, nerve 1, sharp 1, smooth -1, sly 2
  has old-habits

hero bram "Bram Tolliver"
  > Boxed at fairs under four names, and lost under only one.
  icon boxing-glove
  stamina 6, fate 2
  brawn 2, nerve 1, sharp -1, smooth 0, sly 1
  has take-it-on-the-chin
  has haymaker

hero lucinda "Lucinda Vale"
  > An actress, resting. She has never been asked for her invitation.
  icon drama-masks
  stamina 4, fate 2
  brawn -1, nerve 1, sharp 0, smooth 2, sly 1
  has from-the-top

hero anand "Doctor Anand Rao"
  > A ship's surgeon, ashore for his health. Nothing has surprised him since the Azores.
  icon stethoscope
  stamina 5, fate 2
  brawn 1, nerve 2, sharp 1, smooth 0, sly -1
  has black-bag

ability the-look "The Look"
  > Over the spectacles, for as long as it takes.
  icon eye-target
  attack with nerve
  boost +2 on nerve or smooth once per act

ability nose-for-it "A Nose for It"
  > Something here does not add up, and you are delighted.
  icon nose-side
  boost +1 on sharp 2 times per act

ability old-habits "Old Habits"
  > You have counted the windows without meaning to.
  icon skeleton-key
  reroll on sly once per act

ability take-it-on-the-chin "Take It on the Chin"
  > It has been broken before, and set harder.
  icon knockout
  guard once per turn

ability haymaker "Haymaker"
  > It can be seen coming from the next county, and that does not help.
  icon punch
  attack with brawn, damage 3, once per combat

ability from-the-top "From the Top"
  > That was the rehearsal.
  icon clapperboard
  reroll on smooth once per act

ability black-bag "Black Bag"
  > Iodine, catgut and a flask that is not for the patient.
  icon medical-pack-alt
  action 2 times per act
    one hero gains 2 stamina

item hip-flask "Hip Flask"
  > Engraved to somebody else.
  icon brandy-bottle
  boost +2 on nerve once

item reading-glass "Reading Glass"
  > Makes small things large and the holder look professional.
  icon magnifying-glass
  +1 on sharp

item stout-stick "Stout Stick"
  > For walking, mainly.
  icon wood-stick
  damage 2

condition forewarned "Forewarned"
  > You know what is coming.
  icon awareness
  +1 on all

condition rattled "Rattled"
  > You keep looking behind you.
  icon worried-eyes
  -1 on all

opponent tough "Hired Tough"
  > Paid by the hour, and in no hurry.
  icon brass-knuckles
  attack 7 vs brawn, damage 1 "Fist"
  defense 7, stamina 2

opponent guard-dog "Guard Dog"
  > Has waited years for someone to climb that wall.
  icon sniffing-dog
  attack 8 vs nerve, damage 1 "Teeth"
  defense 6, stamina 2
  targets weakest

opponent cornered-villain "Cornered Villain"
  > Has stopped explaining.
  icon cloak-dagger
  attack 8 vs sharp, damage 2 "Whatever is to hand"
  defense 8, stamina [heroes + 1]
`;
