// The words of the panels. Those that the command prints too are beside the code that they describe.
import { counted } from "../../../../diagnostics/counted.ts";
import { thousands } from "../../../../diagnostics/wording.ts";
import type { ThemeName } from "../../../../ir/presentation.ts";
import type { Place } from "./props.ts";

export const WORDS = {
  panels: "Play, check and publish",
  tabs: { play: "Play", map: "Map", test: "Test", balance: "Balance", publish: "Publish" },
  place: ({ file, line }: Place): string => `${file}, line ${line}`,
  sagaAdventure: "The saga’s adventure",
  help: "More in the manual",

  job: {
    starting: "Starting…",
    stop: "Stop",
    again: "Try again",
    stopped: "Stopped. Nothing was changed.",
    died: "The browser ended this work before it was done. Your text is safe.",
    failed: (error: string): string =>
      `This went wrong inside Tableread, and your text is safe. (${error})`,
    notFetched:
      "A part of the studio has not been fetched yet. Connect to the internet once, and try again.",
    stale: "The text has changed since this result.",
    faults: (count: number): string => `The script has ${counted(count, "error")} to mend first.`,
    sagaOnly: "This is for adventures, and the saga has none.",
    sagaHint: "Its playtests run under Test, and its campaign book opens under Publish.",
    noHero: "There is no hero to play it.",
    noHeroHint: "Declare a hero, or add the line `use standard`.",
    games: (done: number, total: number): string =>
      `${thousands(done)} of ${thousands(total)} games`,
    pages: (count: number): string => `${counted(count, "page")} made`,
  },

  play: {
    frame: "The game",
    earlier: "You are playing the last version that had none.",
    replay: "A recorded game",
    watch: "Step through it",
    start: (count: number): string => `At the start, with ${counted(count, "step")} to go`,
    step: (number: number, count: number): string => `Step ${number} of ${count}:`,
    misfit: "The next step does not fit the script as it is now.",
    noStart: "This game cannot start in the script as it is now.",
    previous: "Back",
    next: "Next step",
    last: "To the end",
    leave: "Return to my game",
  },

  map: {
    name: (first: number, last: number): string => `Scenes ${first} to ${last}`,
    advice: "Choose a scene to go to its text.",
    earlier: "This is the last version that had none.",
    checking: "Looking for traps and dead content…",
    clean: "Play can get stuck nowhere, and every part can be reached.",
    undecided: "The search for traps could not be finished. Test has the reasons.",
    marks: (count: number): string => `${counted(count, "finding")}, listed under the map.`,
    found: "Traps and dead content",
    scene: (number: number): string => `scene ${number}`,
    endings: { victory: "victory", defeat: "defeat", neutral: "ending" },
    dead: "never reached",
    trap: "a trap: play is stuck",
    deadParts: (count: number): string => `${counted(count, "part")} never reached`,
    scenesLeftOut: (count: number): string => `${counted(count, "more scene")} cannot be drawn.`,
  },

  prove: {
    title: "Look for dead ends",
    about: "Proves that every party can win, and that no game can get stuck.",
    run: "Prove",
    harder: "Try ten times as hard",
    cause: "After this line there is no way back:",
    noReturn: "Points of no return",
    dead: "Dead content",
    unreached: (kind: string, title: string): string => `No play reaches the ${kind} “${title}”.`,
    endings: "A way to each ending",
    noWitness: "No game was found that reaches it, though there may be one.",
  },

  playtests: {
    title: "Playtests and goals",
    about: "Plays each playtest in the script, and checks each balance goal.",
    run: "Run playtests",
    none: "There is no playtest yet. Play a game under Play, and choose “Make a playtest”.",
    summary: (passed: number, failed: number): string => `${passed} passed, ${failed} failed.`,
    passed: "Those that passed",
    failure: (expected: string, found: string): string =>
      `It expected ${expected}, and found ${found}.`,
    coverage: (reached: number, all: number): string =>
      `What no playtest reaches (${all - reached} of ${counted(all, "statement")})`,
  },

  simulate: {
    title: "How hard is it?",
    about: "Plays many games with each size of party in each mode, and shows how they went.",
    run: "Simulate",
    games: "Games of each kind",
    wins: (share: string): string => `The heroes win ${share} of their games in Standard mode.`,
    easy: "That is very easy. More opponents make it harder, and Tune, below, can work out how many.",
    hard: "That is hard. To make it easier, lower an opponent’s attack, damage or stamina, or a challenge’s target.",
    unfinished: (share: string): string =>
      `${share} of the games did not finish. The table of scenes shows where.`,
  },

  tune: {
    title: "Tune the numbers",
    about: "Finds the numbers that make it as hard as you want.",
    steps: [
      "Among the indented lines under `adventure`, write a goal: `balance 60% to 80%`",
      "At the left margin, name a number and its range: `number foes 1 from 1 to 30`",
      "In a combat, write that name in place of a figure: `fight foes opponent-1`",
    ],
    run: "Tune",
    holds: "Every goal holds with the numbers as they are.",
    found: "Every goal holds with these changes.",
    missed:
      "No values within the ranges meet every goal. Widen a range or a goal, or give another number a range.",
    nearest: "The nearest values",
    changes: "Changes",
    becomes: "becomes",
    broken: "These playtests need the old values, and fail with the new",
    accept: "Accept the changes",
    accepted: "The changes are in your script. Undo in the text takes them back.",
    outdated: "These numbers were found for an earlier text. Tune again to accept them.",
    note: "in the games that “Run playtests” plays",
    result: "Result",
    goal: "Party",
    number: "Number",
  },

  publish: {
    samplesLeft: "These lines still have the studio’s sample words, which your readers would see:",
    look: "See it as your readers will",
    lookAbout: "The whole site: its cover, the game, the book and the pages to print.",
    preview: "Preview the site",
    frame: "Preview of the site",
    theme: "Theme",
    themes: {
      classic: "Classic",
      storybook: "Storybook",
      dungeon: "Dungeon",
      noir: "Noir",
      starship: "Starship",
    } satisfies Record<ThemeName, string>,
    useTheme: "Use this theme",
    inUse: "Your adventure has this theme.",
    cover: "Cover",
    close: "Close",
    share: "Put it on the web",
    shareAbout: "One zip holds the whole site. Unzipped, it also plays from your own disk.",
    download: "Download the site",
    downloaded: (name: string, files: number): string =>
      `${name} is in your downloads. It holds ${counted(files, "file")}.`,
    hosts: [
      {
        title: "On itch.io",
        steps: [
          "Download the site. Leave the zip as it is.",
          "Sign in at itch.io, and choose “Upload new project”.",
          "Set “Kind of project” to HTML.",
          "Upload the zip, and tick “This file will be played in the browser”.",
          "Under “Embed options”, choose “Click to launch in fullscreen” and tick “Mobile friendly”.",
          "Save, look at the page, and set its visibility to Public.",
        ],
      },
      {
        title: "On another host",
        steps: [
          "Download the site, and unzip it.",
          "Upload all that is in the folder to any host of plain files, such as Netlify, Cloudflare Pages, Neocities or GitHub Pages.",
          "Give your narrators the address of index.html.",
          "Publish changes at the same address, so that their saved games stay.",
        ],
      },
      {
        title: "With no host",
        steps: [
          "Download the site, and send the zip to your narrator.",
          "They unzip it, and open index.html.",
        ],
      },
    ],
    paper: "Put it on paper",
    paperAbout: "The book can be played with no device. Your browser can also save it as a PDF.",
    print: "Print the book",
    noBook: "A saga has no book to print. Its campaign book prints its own pages.",
  },
};
