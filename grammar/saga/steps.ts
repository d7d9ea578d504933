import { form } from "../form.ts";
import { BENEFIT } from "./declarations.ts";
import { lines, shortLines } from "./phrase.ts";

export const SAGA_PLAYTEST = form(
  { usage: 'playtest saga "Title"', in: ["file"], opens: "saga-playtest" },
  ($) => ({
    kind: "saga-playtest",
    title: $.take("TEXT").value,
  }),
);

export const SAGA_STEPS = [
  SAGA_PLAYTEST,
  ...lines(["saga-playtest"], { begin: "begin [OPENING]" }, "setup"),
  ...lines(["saga-playtest"], { muster: "muster" }, "muster"),
  ...lines(
    ["saga-playtest"],
    { report: "report victory|defeat", reportFrom: 'report from "Title"' },
    "report",
  ),
  ...lines(["saga-playtest"], {
    players: "players PLAYER,PLAYER",
    play: "play SCENARIO",
    freeBattle: "free battle",
    pass: "pass",
    stakeNothing: "stake nothing",
    stake: "stake CARD,CARD",
    dice: "dice 3,4",
    spend: "spend 2 xp",
    shadowGains: "shadow gains CARD",
    buy: "buy CARD [for CHARACTER]",
    done: "done",
    pick: `pick ${BENEFIT} bonus`,
    retire: "retire",
    newHero: "new hero",
    standDown: "stand down",
    expectValue: "expect xp|act|resurrections|bonus|cost|army 6 [for PLAYER]",
    expectHolds: "expect CHARACTER has|lacks CARD [for PLAYER]",
    expectCost: "expect CARD costs 11 [for PLAYER]",
    expectStatus: "expect CHARACTER is dead|living|retired [for PLAYER]",
    expectOpen: "expect SCENARIO is open|closed [for PLAYER]",
    expectTurn: "expect turn [for PLAYER]",
    expectRefusal: "expect refusal RULE",
  }),

  ...shortLines(["muster"], {
    followers: "followers 40 ap",
    bring: "bring CHARACTER [with 20 ap]",
    alone: "alone",
    enemies: "enemies 100 ap",
    armies: "armies 150 [against 200] ap",
    rivalJoins: "rival joins",
    last: "last before act 3",
  }),
  ...lines(["muster"], { carry: "carry CARD,CARD", rivalCarries: "rival carries CARD,CARD" }),

  ...shortLines(["report", "rival-report"], {
    enemies: "enemies 47 ap",
    friends: "friends 50 ap",
    woundsGiven: "wounds given 1",
    woundsTaken: "wounds taken 1",
    unwounded: "unwounded|wounded",
    heroesKilled: "heroes killed 1",
    killed: "killed [by a character]",
    survives: "survives",
    takes: "takes CARD",
    recovers: "recovers ARTIFACT",
  }),
  ...lines(["report"], {
    shadowKilled: "shadow killed by hero|another",
    shadowLives: "shadow lives",
    companionKilled: "CHARACTER is killed",
    companionTakes: "CHARACTER takes CARD",
  }),
  ...lines(["report"], { rival: "rival" }, "rival-report"),
];
