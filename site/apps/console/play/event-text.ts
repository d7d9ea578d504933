import { isSecretCard } from "../../../../ir/card.ts";
import { findPlace } from "../../../../ir/handout.ts";
import type { Setting } from "../../../../ir/playtest.ts";
import { isPool } from "../../../../ir/rules.ts";
import { findOpponent } from "../../../../runtime/game/combat/opponents.ts";
import type { GameEvent, Subject } from "../../../../runtime/game/events.ts";
import type { Game } from "../../../../runtime/game/game.ts";
import { findMember } from "../../../../runtime/game/party.ts";
import { capitalised, type Phrasing } from "../../../phrasing/phrasing.ts";
import { resultTitle } from "../../../phrasing/rules.ts";
import {
  diceText,
  grantText,
  numberText,
  rolledText,
  standingText,
} from "../../../phrasing/throw.ts";
import { valueTitle } from "../../../phrasing/variable.ts";
import type { GameContextValue } from "../context.ts";

export const isHero = (subject: Subject): subject is number => typeof subject === "number";

/** Whether the narrator must keep an event's line from the players. */
export function isSecret({ script }: Game, event: GameEvent): boolean {
  const about = event.kind === "set" ? event.setting : event;
  if ("card" in about && about.card !== null) return isSecretCard(script.cards.get(about.card));
  if (event.kind === "set") return event.setting.kind === "variable";
  return (
    event.kind === "variable" ||
    event.kind === "drawn" ||
    ("secret" in event && event.secret === true)
  );
}

/** `culprit: Mrs Moss`. An edit of the script may have removed the variable or its value. */
function variableText(
  phrasing: Phrasing,
  { variable, value }: { variable: string; value: string },
): string {
  return `${variable}: ${valueTitle(phrasing, variable, value)}`;
}

/** A value that the narrator has set, such as `Ada Thorn, Stamina 3` or `Ada Thorn gains Lamp`. */
function settingText(
  { game, words, phrasing, nameOf }: GameContextValue,
  setting: Setting,
  subjectName: (subject: Subject) => string,
): string {
  const who =
    "who" in setting
      ? nameOf(findMember(game.state, setting.who))
      : "opponent" in setting
        ? subjectName(setting)
        : "";
  switch (setting.kind) {
    case "value":
    case "opponent-stamina": {
      const name = "name" in setting ? setting.name : "stamina";
      const terms = new Map(
        Object.entries({ ...words.rules.stat, "max-stamina": words.console.maxStamina }),
      );
      return `${who}, ${terms.get(name) ?? words.rules.skill(name)} ${numberText(words, setting.value)}`;
    }
    case "card":
    case "opponent-card":
      return `${who} ${words.phrases[setting.held ? "gains" : "loses"](phrasing.name("cards", setting.card))}`;
    case "flag":
      return `${setting.flag} ${setting.value ? "✓" : "✗"}`;
    case "counter":
      return `${phrasing.name("counters", setting.counter)} ${setting.value}`;
    case "variable":
      return variableText(phrasing, setting);
    case "visited":
      return `${phrasing.name("scenes", setting.scene)}, ${words.log.visited} ${setting.value ? "✓" : "✗"}`;
    case "narrator-fate":
      return `${words.rules.narratorFate} ${setting.value}`;
    case "start-player":
      return `${words.rules.startPlayer} ${who}`;
    case "mode":
      return words.rules.mode[setting.mode];
  }
}

/** The line for an event, or for `times` alike events. Null if other lines say it already. */
export function eventText(
  context: GameContextValue,
  event: GameEvent,
  times: number,
): string | null {
  const { game, words, phrasing, nameOf } = context;
  const { log, board, rules, phrases } = words;
  const { roll, narratorFate } = game.script.rules;
  const subjectName = (subject: Subject): string => {
    if (isHero(subject))
      return times > 1 ? capitalised(phrases.heroes(true, false, false)) : nameOf(subject);
    if (times > 1) return `${times}× ${phrasing.name("opponents", subject.opponent)}`;
    const several = subject.number > 1 || findOpponent(game.state, { ...subject, number: 2 }) >= 0;
    return phrasing.name("opponents", subject.opponent) + (several ? ` ${subject.number}` : "");
  };
  const subject = "subject" in event ? event.subject : "who" in event ? event.who : null;
  const who = subject === null ? "" : subjectName(subject);
  const card = "card" in event && event.card !== null ? phrasing.name("cards", event.card) : "";
  switch (event.kind) {
    case "text":
      return null;
    case "scene":
    case "interlude":
    case "conversation":
    case "shop":
    case "combat":
      return event.title;
    case "shown":
      return words.handouts.shown(game.script.handouts.get(event.handout)?.title ?? event.handout);
    case "revealed": {
      const found = !event.here && findPlace(game.script.adventure.handouts, event.place);
      return found ? words.handouts.revealed(found.place.title) : null;
    }
    case "turn":
      return board.turn(event.turn);
    case "stat":
    case "skill": {
      const what = event.kind === "stat" ? rules.stat[event.stat] : rules.skill(event.skill);
      const change = phrases[event.change > 0 ? "gains" : "loses"];
      const line = `${who} ${change(`${Math.abs(event.change)} ${what}`)}`;
      return times > 1 ? line : `${line} (${log.now} ${numberText(words, event.value)})`;
    }
    case "card-gained":
      return `${who} ${phrases.gains(card)}`;
    case "card-lost":
      return `${who} ${phrases.loses(card)}`;
    case "card-used":
      return `${who} ${log.uses} ${card}`;
    case "gave":
      return log.gave(who, card, nameOf(event.to));
    case "trained":
      return `${who} ${log.trains} ${rules.skill(event.skill)} (${log.now} ${numberText(words, event.value)})`;
    case "fell":
      return `${who} ${isHero(event.subject) ? log.fell : log.down}`;
    case "counter":
      return `${phrasing.name("counters", event.counter)}: ${event.value}`;
    case "variable":
      return variableText(phrasing, event);
    case "drawn":
      return `${log.drawn}: ${who}`;
    case "split": {
      const names = (heroes: number[]): string => heroes.map(nameOf).join(", ");
      return event.away.length > 0
        ? log.split(names(event.present), names(event.away))
        : log.together;
    }
    case "rolled": {
      const { skill, dice, successes: score, shown = score } = event;
      return `${who}, ${skill ? rules.skill(skill) : rules.attack} (${diceText(words, { roll, dice })}): ${rolledText(words, { roll }, shown, score)}`;
    }
    case "raised": {
      const { dice, successes: shown, score, again } = event;
      const source = `${who}, ${card || log.push}`;
      if (dice === 0 && !again)
        return score === undefined
          ? source
          : `${source}: ${words.dice.score(numberText(words, score))}`;
      return `${source} (${diceText(words, { roll, dice })}): ${rolledText(words, { roll }, shown, again ? (score ?? shown) : shown)}`;
    }
    case "result": {
      const { test, success, successes, target } = event;
      if (test === "attack" && success) return null;
      const [failed, succeeded] =
        test === "attack" || test === "defence" ? log[test] : log.challenge;
      const title = resultTitle(phrasing, event.result);
      const verdict = title === undefined ? ` ${success ? succeeded : failed}` : `: ${title}`;
      const isNatural =
        !isPool(roll) && roll.naturals.length > 0 && success !== successes >= target;
      const standing = isNatural
        ? words.dice.natural
        : standingText(words, { roll }, successes, target);
      return `${who || log.party}${verdict} (${standing})`;
    }
    case "die": {
      const line = `${log.die(event.dice, event.sides)}: ${event.value}${event.again ? ` (${log.usedUp})` : ""}`;
      return event.secret ? `${log.secretRoll}, ${line}` : line;
    }
    case "chose":
    case "asked":
    case "ally":
    case "action-opened":
    case "combat-ended":
      return `${log[event.kind]}: ${event.title}`;
    case "special":
      return `${who}: ${event.title}`;
    case "narrator-action":
      return event.title + (narratorFate ? ` (+${event.worth} ${rules.narratorFate})` : "");
    case "act-ended":
      return log.actEnded(event.act);
    case "arrived":
      return `${log.arrived}: ${event.count}× ${phrasing.name("opponents", event.opponent)}`;
    case "guarded":
      return log.guarded(who, nameOf(event.instead));
    case "hit":
      return log.hits(who, subjectName(event.foe), event.damage);
    case "unhurt":
      return log.unhurt(who, subjectName(event.foe));
    case "struck":
      return log.hits(subjectName(event.foe), who, event.damage);
    case "mercy":
      return `${log.mercy}: ${phrasing.name("opponents", event.opponent)}, −1 ${rules.attack}`;
    case "granted":
      return `${log.granted}: ${grantText(words, { roll }, event.dice)}`;
    case "set":
      return `${log.set}: ${settingText(context, event.setting, subjectName)}`;
    case "party-down":
      return event.split ? log.presentDown : log.partyDown;
    case "ended":
      return rules.result[event.result] + (event.title ? `: ${event.shown ?? event.title}` : "");
    default:
      return `${who} ${log[event.kind]}`;
  }
}
