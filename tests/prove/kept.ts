/** A second success would open the door, but the first one closes the action. */
const ONE_SUCCESS = `adventure "Winch"
  for 1 heroes
hero ann
  stamina 1, fate 0, skills 1
counter turns max 2
opponent door
  defense 9, stamina 1
scene gate
  combat winching
    fight 1 door
    action wind until success
      challenge strength [1]
        success
          add 1 to turns
    ends when [turns = 2]
  end victory
`;

/** A second coin would win, but a question gives only the first time. */
const ASKED_AGAIN = `adventure "Alms"
  for 1 heroes
hero ann
  stamina 1, fate 0, skills 1
counter coins max 2
scene porch
  conversation verger
    ask "A coin?"
      add 1 to coins
  if [coins = 2]
    end victory
  choice "Again?"
    option "Yes"
      go to porch
    option "No"
      end defeat
`;

/** The one option that wins stays locked. */
const LOCKED_OPTION = `adventure "Gate"
  for 1 heroes
hero ann
  stamina 1, fate 0, skills 1
scene gate
  clear invited
  choice "In?"
    option "Enter" needs invited
      end victory
    option "Leave"
      end defeat
`;

/** The one special action that wins stays locked. */
const LOCKED_ACTION = `adventure "Lever"
  for 1 heroes
hero ann
  stamina 1, fate 0, skills 1
scene gate
  clear oiled
  combat pulling
    action pull needs oiled
      end victory
    ends when [turn = 2]
  end defeat
`;

/** Nothing but gold makes the block of the margin due. */
const GOLD_SETS_OFF = `adventure "Purse"
  for 1 heroes
hero ann
  stamina 1, fate 0, gold 0, skills 1
when [party gold >= 2]
  end victory
scene market
  choice "Work?"
    option "Yes"
      the party gains 2 gold
    option "No"
  end defeat
`;

/** The combat ends only if its `whenever` runs twice. */
const SECOND_BELL = `adventure "Bell"
  for 1 heroes
hero ann
  stamina 1, fate 0, skills 1
counter rings max 2
scene tower
  combat ringing
    action pull
      set pulled
    whenever pulled
      clear pulled
      add 1 to rings
    ends when [rings = 2]
  end victory
`;

/** The win needs a question to be asked twice. */
const ASKED_TWICE = `adventure "Cook"
  for 1 heroes
hero ann
  stamina 1, fate 0, skills 1
counter tries max 2
scene kitchen
  conversation cook
    ask "Please?" every time
      add 1 to tries
  if [tries = 2]
    end victory
  end defeat
`;

/** Several blocks of the margin are due at once, and one of them ends the game. */
const FIRST_WHEN_JUMPS = `adventure "Mixed"
  for 1 to 3 heroes
hero ann
  stamina 2, fate 1, gold 0, xp 0
  skills 1
scene s0
  > It begins.
  each hero loses 1 fate
  narrator choice "Which?"
    option "O0" needs [heroes = 1]
      one hero loses 1 fate
      go to last
    option "O1" unwise unless f0 needs f0
  choice "Which?"
    option "O2" needs not [heroes != 1]
      set f0
    option "O3" once if [heroes <= 1]
scene s1
  > It goes on.
  start player gains 2 fate
  challenge strength [1]
    success by 1
      set f0
    failure by 2
      one other hero loses 1 fate
  each conscious hero loses 2 stamina
when [heroes < 2]
  start player loses 1 stamina
when [conscious < 1]
  each conscious hero loses 1 fate
  set f1
when f0
  set f1
  end "E4"
scene last
  for each hero
    if [fate >= heroes] and [fate > 2]
      set seen5
  for each hero
    if not [stamina <= 2]
      set seen6
  if not seen5
    end victory "Early"
  if seen6
    end victory "Seen"
  end victory "Home"
`;

/** Only a skill that is lost twice, by one line, opens the way. */
const LOST_TWICE = `adventure "Rust"
  for 1 heroes
hero ann
  stamina 1, fate 0, skills 2
scene rain
  choice "Stay out?"
    option "Yes"
      each hero loses 1 strength
      go to rain
    option "No"
  pick one hero
    if [strength of the hero = 0]
      end victory
  end defeat
`;

/** Heroes with some skills, who roll a d3 and add to it. */
const withSum = (title, heroes, skills, lines) => `adventure "${title}"
  for ${heroes} heroes
rules "Sum"
  roll d3 + skill
${skills.map((skill, at) => `hero h${at}\n  stamina 1, fate 0, skills ${skill}\n`).join("")}scene trial
${lines.map((line) => `  ${line}\n`).join("")}  end defeat
`;

const SUMS = [
  withSum("No total", 2, [0], ["challenge joint strength [4]", "  success", "    end victory"]),
  withSum(
    "Below 0",
    1,
    [0],
    ["each hero loses 3 strength", "challenge strength [1]", "  success", "    end victory"],
  ),
  withSum(
    "Too good to fail",
    1,
    [0, 1],
    ["challenge strength [2]", "  failure", "    end victory"],
  ),
  withSum(
    "One score",
    1,
    [0],
    ["challenge joint strength [0]", "  best", "    if [score = 2]", "      end victory"],
  ),
];

/** The win needs a question to be paid for, a ware to sell out, and a search on the way from the shop. */
const SEARCHED = `adventure "Search"
  for 1 heroes
hero ann
  stamina 1, fate 0, gold 3, skills 1
item rope
scene market
  conversation porter
    ask "Tip" once, for 1 gold
  shop
    sell rope for 1 gold once
scene gate
  each hero loses all items
  if [party gold = 0]
    end defeat
  if came from market and [party gold = 1] and not any hero has rope
    end victory
  end "Turned away"
`;

/**
 * Seeds and scripts that have shown a fault in the model, or that a mutation of a rule needs, and that
 * the first seeds do not cover.
 */
export const KEPT = [
  ONE_SUCCESS,
  ASKED_AGAIN,
  LOCKED_OPTION,
  LOCKED_ACTION,
  GOLD_SETS_OFF,
  SECOND_BELL,
  ASKED_TWICE,
  LOST_TWICE,
  SEARCHED,
  ...SUMS,
  170,
  202,
  908,
  4260,
  11961,
  13298,
  FIRST_WHEN_JUMPS,
];
