import { type Card, isSecretCard } from "../../ir/card.ts";
import { type Illustrated, illustrationOf } from "../../ir/illustration.ts";
import type { Prose } from "../../ir/prose.ts";
import type { Skill } from "../../ir/terms.ts";
import { asHero, holderAt } from "../game/cards.ts";
import type { Context } from "../game/frames.ts";
import type { Game, Position } from "../game/game.ts";
import { allSeats, isAway, memberAt, memberName } from "../game/party.ts";
import { isDrawn } from "../game/questions.ts";
import { fillProse } from "../game/reading.ts";
import { known } from "../game/script.ts";
import { isOutOfPlay, lostPoints } from "../game/stats.ts";

/** What players see of a card. Its lines stay out, since their blocks hold secret text and targets. */
export interface CardView extends Illustrated {
  id: string;
  kind: Card["kind"];
  title: string;
  prose: Prose;
  copies: number;
}

export interface MemberView extends Illustrated {
  who: number;
  name: string;
  companion: boolean;
  stamina: number;
  maxStamina: number;
  /** Null under `no fate`. */
  fate: number | null;
  gold: number;
  xp: number;
  startPlayer: boolean;
  stunned: boolean;
  boosted: boolean;
  /** Whether the hero is outside the `only` block that is being played. */
  away: boolean;
  outOfPlay: boolean;
  lostSkills: { skill: Skill; points: number }[];
  /** Whether the open question is about this member alone. */
  acting: boolean;
  cards: CardView[];
}

/** The holder's public cards or, for the narrator, the secret ones. */
export function cardViews(position: Position, holder: Context, secret = false): CardView[] {
  const held = holderAt(position.state, holder)
    .cards.map(({ card }) => card)
    .filter((id) => isSecretCard(known(position.script.cards, id)) === secret);
  return [...new Set(held)].map((id) => {
    const card = known(position.script.cards, id);
    const { kind, title, prose } = card;
    const copies = held.filter((card) => card === id).length;
    return {
      id,
      kind,
      title,
      prose: fillProse(position, prose, holder),
      copies,
      ...illustrationOf(card),
    };
  });
}

function actorOf({ question }: Game): number | undefined {
  if (isDrawn(question)) return undefined;
  if (question.kind === "roll")
    return question.slots.length === 1 ? question.slots[0]?.who : undefined;
  return "who" in question ? question.who : undefined;
}

/** The heroes in seat order, and then the companions who are with them. */
export function partyView(game: Game): MemberView[] {
  const { state } = game;
  const companions = state.members.flatMap(({ companion, present }, who) =>
    companion && present ? [who] : [],
  );
  return [...allSeats(state), ...companions].map((who) => {
    const member = memberAt(state, who);
    const { companion, stamina, maxStamina, fate, gold, xp, stunned, boosted } = member;
    return {
      who,
      name: memberName(state, who),
      ...illustrationOf(
        (companion ? game.script.companions : game.script.heroes).get(member.sheet),
      ),
      companion,
      stamina,
      maxStamina,
      fate: game.script.rules.fate ? fate : null,
      gold,
      xp,
      startPlayer: who === state.startPlayer,
      stunned,
      boosted,
      away: isAway(state, who),
      outOfPlay: isOutOfPlay(game.script, member),
      lostSkills: Object.keys(member.skills).flatMap((skill) => {
        const points = lostPoints(member, skill);
        return points ? [{ skill, points }] : [];
      }),
      acting: who === actorOf(game),
      cards: cardViews(game, asHero(who)),
    };
  });
}
