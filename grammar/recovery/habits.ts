import { SKILLS, stat } from "../../ir/terms.ts";

// What newcomers write by habit, from plain English or from other games. The patterns see a line
// that did not parse, with single spaces and with each title as `""`.

const STAT = `(?:${stat.options.join("|")})`;
const SKILL = `(?:${SKILLS.map((skill) => skill.replace("-", "[ -]")).join("|")})`;
const NAME = String.raw`\p{L}[\p{L}\p{M}\p{N}_-]*`;
const TERM = String.raw`(?:(?:number|stamina) of )?(?:${NAME}|\d+)`;
const SIGN = "(?:[<>!=]=|[<>=≤≥≠])";
const JOINED = String.raw`[^[\]]* (?:and|or) [^[\]]*`;
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const GROUP = "(?:the )?(?:heroes|party|players|group)";
const PERSONAL = "stamina|fate|xp|damage|health|hp|hit points?|life";
const COUNTED = `(?:${STAT}|damage|dice|die|times)`;

const pattern = (source: string): RegExp => new RegExp(source, "iu");

/** Replacements, applied in this order. The result is offered as soon as it parses. */
export const REWORDINGS: readonly [RegExp, string][] = (
  [
    [String.raw`(?<=\S) ?[.;]$| then$`, ""],
    [String.raw`^(\S+|close combat|ranged combat): `, "$1 "],
    ["^(?=(?:heroes|party) (?:gain|lose) )", "the "],
    [String.raw`^all(?: the)? (?:heroes|players) `, "each hero "],
    // The group shares gold and things, but each of them is hurt or healed.
    [String.raw`^${GROUP} (?=.* (?:${PERSONAL})\b(?! (?:and|,)))`, "each hero "],
    ["^(?:every hero|each player|everyone|everybody) ", "each hero "],
    ["^a hero ", "one hero "],
    ["^(?=(?:gain|lose|regain)s? )", "the hero "],
    [String.raw` (?:takes?|suffers?) (\d+|\[.*\]) damage$`, " loses $1 stamina"],
    [String.raw` (?:heals?|regains?|recovers?) (?=[\d[])`, " gains "],
    [" (?:gain|gets?|receives?|earns?|finds?) ", " gains "],
    [" (?:lose|pays?|spends?) ", " loses "],
    [String.raw`(?<=[\d\]]| (?:${NUMBERS.join("|")})) (?:health|hp|hit points?|life)$`, " stamina"],
    [` (?:points? of )?(${STAT})(?: points?)?$`, " $1"],
    [` (gains|loses|gives|has) (?:an?|the) (?=${NAME})`, " $1 "],
    [String.raw` (gains|loses) ([+-] ?)(?<=gains \+ ?|loses - ?)`, " $1 "],
    [String.raw`(?<=(?:gains|loses|add|take|fight|damage|to) )\d*d\d+ ?[-+x*] ?\d+`, "[$&]"],
    ...NUMBERS.map((word, at) => [
      String.raw`(?<= )${word}(?= (?:${COUNTED}|${SKILL})\b)`,
      `${at + 1}`,
    ]),
    ...NUMBERS.map((word, at) => [String.raw`(?<=^(?:act|fight|add|take) )${word}\b`, `${at + 1}`]),
    ...NUMBERS.map((word, at) => [`(?<=^pick .*)\\b${word}(?= (?:to|.*heroes))`, `${at + 1}`]),
    [
      " loses (?:everything|(?:every|each) item|all (?:of )?(?:their|the|his|her) items)$",
      " loses all items",
    ],
    [
      ` loses (?:every(?: copy of)?|each|all (?:copies of|of)(?: the| their)?|all the|all their) (?!${STAT}$)(?=${NAME}$)`,
      " loses all ",
    ],
    [
      String.raw`\b(?:(?:the )?(?:heroes|party) came|coming|comes?|arrived|arriving) from (?!turn\b)`,
      "came from ",
    ],
    ["^pick (?:each|every) ", "for each "],
    ["^secret choice ", "narrator choice "],
    [`^((?:given|narrator sets) ${NAME}) (?:is|=) `, "$1 "],
    [`^draw ${NAME} `, "draw "],
    [`( like ${NAME}) ""$`, ' ""$1'],
    [`(?<=(?:immune to|hurt only by) [^,]*), (?=(?:${NAME}|${SKILL})$)`, " or "],
    [String.raw`^(for .* heroes):? (\d+)$`, "$2 $1"],
    [String.raw`(?<= for \d) ?(?:\+|or more) (?=heroes$)`, " to 8 "],
    ["^pick up to ", "pick 1 to "],
    [`^(pick )?(?:(?:one|the|any) )?random (?=${NAME})`, "$1a random "],
    ["^pick (?:one|an?) (.*) (?:at random|randomly)$", "pick a random $1"],
    ["^pick (?:an? |any )?(?=hero$|hero with|other |conscious )", "pick one "],
    ["^only (?:the heroes|(?:the |each )?hero|those) (?=with)", "only heroes "],
    ["^(?:hidden|secretly) (?=roll|challenge)", "secret "],
    ["^(roll|challenge) (?:secret|hidden|secretly) ", "secret $1 "],
    ["^((?:roll|challenge) .*?) (?:secretly|in secret|secret)$", "secret $1"],
    [
      `^set (${NAME}) (?:randomly|random|to (?:a )?random (?!(?:.* )?hero\\b).*|to random)$`,
      "set $1 at random",
    ],
    ["(?<=^set .* at random),? (?:but not|other than|not) ", " except "],
    ["(?<=^set .* except .*)(?:,? and|,) ", " or "],
    ['^expect (?:read not|unread|not to read) (?="")', "expect not read "],
    [`\\b(${NAME}) is not (?=${NAME})`, "not $1 is "],
    [
      `(?<=\\b(?:if|when|whenever|needs|unless|expect|and|or|not) )(${NAME}) (?:was )?visited\\b`,
      "visited $1",
    ],
    [`^(number ${NAME}) ?(?:=|:|is) ?`, "$1 "],
    [String.raw`^(number .*) between (\d+) and (\d+)$`, "$1 from $2 to $3"],
    [
      String.raw`^(counter .*?),? (?:starts?|starting|=)(?: (?:at|with|from))? (?=[\d[])`,
      "$1, starts at ",
    ],
    ["(?<=^(?:play|interlude) .* with .*),? and ", ", "],
    ["(?<=^play .* with .*) ?[=:] ?", " "],
    ["(?<=^(?:hero|companion|opponent) .*),? (?:is like|extends|based on) ", " like "],
    [String.raw`(?<=^(?:option|ask|action) .*)\brequires\b`, "needs"],
    [String.raw`\b(?:only hurt by|hurt by only)\b`, "hurt only by"],
    [String.raw`\bimmune (?:against|from)\b`, "immune to"],
    ["(?<=(?:immune to|hurt only by) [^,]*) and ", " or "],
    [String.raw`\btargets (?:(?:a|one) random hero|random hero|at random)`, "targets random"],
    [String.raw`\b(?:the party(?:['’]s)? gold|party['’]s gold|gold of the party)\b`, "party gold"],
    [String.raw`(?<=\bfor \S+ |\] )(?:of party gold|gold (?:from|of) the party)\b`, "party gold"],
    ["^(?:every|each) time(?: that)? ", "whenever "],
    ["^when(?:ever)? (.*?),? (?:every|each) time$", "whenever $1"],
    ["^ends whenever ", "ends when "],
    ['(?<=^ask "",? )(?:each time|always|again|repeatable)\\b', "every time"],
    [String.raw`(?<=^\d+(?: ?(?:-|to) ?\d+)?),? (?:only once|once only|\(once\)|once)$`, " once"],
    ["^(?:repeat )?while (?!.* (?:and|or) )", "repeat until not "],
    ["^(?:loop|repeat) ?(?:forever)?$", "repeat"],
    ["^(?:return|go to (?:the )?(?:previous|last) (?:scene|room))$", "go back"],
    ["^go back to ", "go to "],
    ['^(?:image|portrait|illustration) (?="")', "picture "],
    ["^npc ", "character "],
    [`^(?:give|hand out|show) (?:the |handout |map )(?=${NAME}$)`, "show "],
    ["^repeat twice$", "repeat 2 times"],
    [String.raw`^repeat (\d+|\d*d\d+|\[.*\])$`, "repeat $1 times"],
    ['^end (?:neutral|draw) (?="")', "end "],
    ['^expect (?:end|neutral) (?="")', "expect ending "],
    [`(?<=^pick ${NAME}(?:, ${NAME})*),? and `, ", "],
    [String.raw`(?<=\d),(?=\d{3}\b)`, ""],
    ["^(the hero gives .*) to (?:one|one other|a|any|any other) hero", "$1 to another hero"],
    ["^(?:goto|jump to|go to (?:scene|the))(?: scene)? ", "go to "],
    ["^otherwise", "else"],
    [`^unless (?=${NAME}$)`, "if not "],
    ["^(?:elif|elseif|elsif) ", "else if "],
    ["^(?:subtract|remove) ", "take "],
    ["^unset ", "clear "],
    [`^set (${NAME}) ?= ?`, "set $1 to "],
    ["^(?:on|if) (?=(?:success|failure)$)", ""],
    [String.raw`^challenge (.*?) ?\((.*)\)$`, "challenge $1 [$2]"],
    [String.raw`^challenge (\[.*\]|\d+) (.*)`, "challenge $2 $1"],
    [String.raw`^roll (\d*d\d+)(?: ?(?:\+|plus) ?${NAME})?$`, "roll $1 + skill"],
    [
      String.raw`^roll (?:under (\d*d\d+)|(\d*d\d+) (?:under|below|<=?) ?(?:${NAME})?)$`,
      "roll $1$2 under skill",
    ],
    [String.raw`(?<=^(?:secret )?challenge .*) dc ?(?=[\d[])`, " "],
    [String.raw`(?<=^|, )(?:ac|armou?r class) (?=[\d[])`, "defense "],
    [String.raw`(?<=^|, )(?:hp|hit points) (?=[\d[])`, "stamina "],
    ["^(?:stats|attributes|abilities) ", "skills "],
    [String.raw`^((?:boost )?[+-]\d+) to (?=${NAME}$)`, "$1 on "],
    ["=>", ">="],
    ["=<", "<="],
    ["÷", "/"],
    [String.raw`(?<=[[+] ?)\((${TERM} ?/ ?${TERM})\) ?(?=rounded)`, "$1 "],
    [String.raw`\((${TERM} ?/ ?${TERM})\) ?(rounded (?:down|up))`, "($1 $2)"],
    [String.raw`, ?(?=rounded )`, " "],
    [String.raw`\[(${TERM} ?/ ?${TERM})\] ?(rounded (?:down|up))`, "[$1 $2]"],
    [String.raw`\[(${TERM})\] ?(${SIGN}) ?(\d+)`, "[$1 $2 $3]"],
    // Beside other conditions, what stood in one pair of brackets must stay together.
    [String.raw`(?<=\b(?:not|and|or) )\[${JOINED}\]|\[${JOINED}\](?= (?:and|or)\b)`, "($&)"],
    [String.raw`\[([^[\]]*${SIGN}[^[\]]*?) (and|or) ([^[\]]*${SIGN})`, "[$1] $2 [$3"],
    [
      String.raw`(?<=\b(?:if|when|whenever|expect|and|or|not) )(${TERM}) ?(${SIGN}) ?(${TERM})(?=$| and | or )`,
      "[$1 $2 $3]",
    ],
    [
      String.raw`\b(?:(?:no hero|no one|nobody) has|(?:the )?party (?:has no|lacks|does not have)) `,
      "not any hero has ",
    ],
    [String.raw`\b(?:the )?(?:party|someone|anyone|a hero|one hero) has `, "any hero has "],
    [String.raw`\b(?:everyone has|each hero has|all heroes have) `, "every hero has "],
    [String.raw`\bthe hero (?:has no|lacks|does not have) `, "not the hero has "],
    [String.raw`\bany hero (?:has no|lacks|does not have) `, "not every hero has "],
    [`\\b(?:all|every|each) (${NAME}) (?:is |are )?defeated`, "$1 defeated"],
    [String.raw`^ends (?:after|at end of) turn (\d+)$`, "ends when [turn > $1]"],
    ["^at (?=turn )", "at start of "],
    ["^at the ", "at "],
    [String.raw`(?<= (?:of|per|from) )(?:the )?(?:round|turn)\b`, "turn"],
    [String.raw`\btargets (?:each hero|all heroes|all the heroes)`, "targets every hero"],
    [String.raw`^([+-]\d+) (?:to |on )?(?=${SKILL}$)`, "$1 dice on "],
    [String.raw`^((?:boost )?[+-]\d+ (?:dice|die)) (?:to|for|in) `, "$1 on "],
    [String.raw`^(\S+ rolls \d+) success(?:es)?\b`, "$1"],
    [String.raw`^(expect|given) (\S+) has (\d+) (${STAT})$`, "$1 $2 $4 $3"],
    [String.raw`^expect (${NAME}) (\d+)$`, "expect [$1 = $2]"],
  ] as const
).map(([from, to]) => [pattern(from), to]);

/** What authors often try that no single line can say: a pattern, the message and its hint. */
export const UNSUPPORTED: readonly [RegExp, string, string][] = (
  [
    [
      String.raw`^set ${NAME} to (?:the|an?|one|another|random)(?: ${NAME})* hero\b`,
      "A variable holds one of its own values, and cannot hold a hero.",
      "Mark the hero with a card, as in `a random hero gains traitor`. Put `secret` under the card to keep it from the players.",
    ],
    [
      String.raw`^${GROUP} \S+ .*\b(?:gold|coins?)$`,
      "It is unclear whether this is the sum for all, or what each hero gets or pays.",
      "For a sum, write `the party gains 200 gold` or `the party loses 200 gold`. Otherwise start the line with `each hero`.",
    ],
    [
      String.raw`^${GROUP} (?:gain|lose|get|find|receive)s? `,
      "It is unclear whether this is for one hero or for each.",
      "Start the line with `one hero` or `each hero`.",
    ],
    [
      `^variable ${NAME}(?! ""$| like\\b)[ :=]`,
      "A variable's values need lines of their own.",
      'Write each one under this line, indented, as in `moss "Mrs Moss"`.',
    ],
    [
      `^(?:variable|number) ${NAME} ""`,
      "This declaration takes no title.",
      "Remove it. The players never see the name of a number or a variable.",
    ],
    [
      "^only (?!(?:heroes with(?:out)?|the hero)\\b)",
      "`only` takes those who hold a card, those who do not, or `the hero`.",
      "Under `pick 2 heroes`, write `the hero gains CARD`. Then write `only heroes with CARD`.",
    ],
    [
      String.raw`^(?:play|interlude) ${NAME}(?: "")? ?\(`,
      "Parameters follow `with`, and have no parentheses.",
      "Declare `interlude lock with difficulty, prize`, and write `play lock with difficulty 4, prize lamp`.",
    ],
    [
      String.raw`^play ${NAME} (?:[\d[]|with (?:[\d[]|${NAME}(?:,|$)))`,
      "Each value of a `play` follows the name of its parameter.",
      "Write `play lock with difficulty 4, prize lamp`.",
    ],
    [
      String.raw`^(?:pick )?\d+ random `,
      "The console draws one at a time.",
      "Write `pick a random hero`, and under it `pick a random other hero` for a second.",
    ],
    [
      `^(?:scene|item|ability|condition) ${NAME}(?: "")? (?:with|like) ${NAME}(?:, ${NAME})*$`,
      "Only an interlude takes parameters, and only a hero, a companion, an opponent or a variable can be `like` another.",
      "Write this one out in full. Scenes and cards can share lines by playing the same interlude.",
    ],
    [
      ` loses all (?:their )?${STAT}$`,
      "This line needs an amount, not `all`.",
      "Write a large one, as in `each hero loses 9999 gold`. Nobody goes below 0.",
    ],
    [
      String.raw`^the hero gives (?:\d+|\[.*\]) ${STAT}\b`,
      "Only an item can be given.",
      "Write `the hero loses 5 gold`, and then `one other hero gains 5 gold`.",
    ],
    [
      String.raw`^(?:(?:one|each)(?: \S+)? hero(?: with\S* \S+)?|start player) gives `,
      "Only `the hero` can give an item.",
      "Write `pick one hero with CARD`, and under it `the hero gives CARD to another hero`.",
    ],
    [
      String.raw` (?:gains|loses) (?:\S+ )?\S+(?: and|,) `,
      "A line gives or takes one thing.",
      "Write a line for each.",
    ],
    [
      String.raw`^(?:(?:success|failure|else):? \p{L}+ .|(?:success|failure|else|option ""|\d+(?:-\d+)?):? ?(?:>|go to ))(?<!^(?:else if|\S+ by) .)`,
      "What happens here needs a line of its own.",
      "Move it to the next line, and indent it under this one.",
    ],
    [
      String.raw`^(?!.*/ ?(?:[\p{L}\p{N}_ -]+|\(.*\)) ?rounded).*\brounded (?:down|up)\b`,
      "`rounded` belongs to one division.",
      "Put it straight after the number that you divide by: `[heroes / 2 rounded down + 1]`.",
    ],
    [
      String.raw`^(?:scene|interlude|combat|conversation|opponent|item|ability|condition|hero|companion|action|ally|narrator action) ""$`,
      "This line has a title, but no id.",
      'Put one word of your own before the title, as in `scene well "The Old Well"` or `conversation maud "Aunt Maud"`. Other lines call it by that word.',
    ],
    [
      "^(?:end|leave|stop)(?: the)? conversation$",
      "A conversation ends by a condition, which still holds if the heroes come back.",
      "Write `set offended` here, and `ends when offended` under the `conversation`.",
    ],
    [
      "^(?:secret )?challenge .* if ",
      "A challenge takes no `if` on its own line.",
      "For a bonus, write a line such as `+2 dice if CONDITION` under it. To skip it, put it under an `if`.",
    ],
    [
      `^${NAME} says:? ""`,
      "What someone says needs a line of its own.",
      "Move it to the next line, indented, and start that with `>`.",
    ],
    [
      " is (?:captured|out of play|imprisoned|taken prisoner)$",
      "A hero is kept out of play by a card.",
      "Declare `condition captured` with `out of play` under it, and write `the hero gains captured`.",
    ],
    [
      String.raw`^sell (?:""|\d+ ${NAME}|\[)`,
      "A shop sells cards, one at a time.",
      'For a supply that is counted, use a `choice`: write `option "Buy a torch" for 1 gold`, and under it `add 1 to torches`.',
    ],
    [
      "^(?:if|when|on) (?:they|the (?:party|heroes)) (?:all )?(?:wins?|loses?|falls?|dies?)$",
      "A combat has no such line.",
      "What follows a win stands after the combat. For a loss, write `on party down` in the combat, with its lines under it.",
    ],
    [
      `^(?:toggle|flip) ${NAME}$`,
      "No one line turns a flag on if it is off, and off if it is on.",
      "Write `if FLAG` with `clear FLAG` under it, and then `else` with `set FLAG` under it.",
    ],
    [
      String.raw`\b(?:if|when|whenever|needs|unless|until|and|or|not) (?:at least |any )?(?:\d+|${NUMBERS.join("|")}) of `,
      "A condition cannot count flags.",
      "Declare `counter clues`, write `add 1 to clues` where each is found, and test `[clues >= 2]`.",
    ],
    [
      "^(?:break|stop|continue)$",
      "A `repeat` ends by a condition, or by a `go to`.",
      "Write `repeat until done`, and here `set done`.",
    ],
    [
      String.raw`^(?:weight|weighs|worth|value|bulk) \d+$`,
      "A card adds to a total that the script declares.",
      "Write `total weight` at the left margin, and `counts 5 as weight` here.",
    ],
    [
      String.raw`\b(?:if|when|whenever|needs|unless|expect|and|or|not) (?:asked|chose|chosen|picked) ""`,
      "No condition asks which question or option was taken.",
      "Write `set told` under that question or option, and test it with `if told`.",
    ],
    [
      '^(?:go to|play) ""$',
      "This needs the id, not the title.",
      'The id is the word before the title: `go to well` leads to `scene well "The Old Well"`.',
    ],
    [
      String.raw`^[+-]\d+ (?:dice|die) on .*(?:\bonce|\d times|\bfor \d+ ${STAT})\b`,
      "A bonus that is always on has no limit or price.",
      "Start the line with `boost`, which is offered after a short roll.",
    ],
    [
      String.raw`\bfor \S+ party (?:fate|xp)\b`,
      "The party shares only its gold.",
      "Leave out `party`, and one hero pays.",
    ],
    [
      String.raw`^\d+(?: ?(?:-|to) ?\d+)?(?: once)? if\b`,
      "A row of a table takes no `if`.",
      "Put the `if` on a line under the row. For a row that comes only once, write `3 once`.",
    ],
    [
      String.raw`^(?:roll|play) .* (?:twice|\S+ times)$`,
      "This line takes no number of times.",
      "Write `repeat 2 times`, and indent this line under it.",
    ],
    [
      String.raw`^result .* on natural \d+ ?(?:-|to|or|,) ?\d`,
      "A natural result is one number.",
      "Write a `result` line for each number, or go by the margin, as in `failure by 40`.",
    ],
    [
      String.raw`^result ${NAME}(?: "")?(?: on)? \d`,
      "A result goes by its margin over the target, and not by a range of scores.",
      "With `target 7`, 7 to 9 is `result weak success`, 10 or more is `result strong success by 3`, and the rest is `result miss failure`.",
    ],
    [
      String.raw`^damage [\d[]`,
      "Damage belongs on the line of its attack.",
      "Write it after a comma: `attack 4 vs reflexes, damage 2`.",
    ],
  ] as const
).map(([from, fault, hint]) => [pattern(from), fault, hint]);

/** Replacements for what stands between braces. The first that fits is offered. */
export const IN_BRACES_REWORDINGS: readonly [RegExp, string][] = (
  [
    [String.raw`^((?:else )?if) (${NAME} ?${SIGN} ?\d+)$`, "$1 [$2]"],
    ["^(?:elif|elseif|elsif) ", "else if "],
    [`^unless (?=${NAME}$)`, "if not "],
    [`^(${NAME}) '?(${NAME})'?, ?'?(${NAME})'?$`, '$1 "$2", "$3"'],
  ] as const
).map(([from, to]) => [pattern(from), to]);
