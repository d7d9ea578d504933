import type { Setup } from "../../../ir/saga/setup.ts";
import { cardOf, characterOf, enlist, heroOf, present, type Book } from "../book.ts";
import { nameOf, type Named } from "../events.ts";
import { asKit, bareHero, checkSetup, equipped, learnt, veteranOf } from "../setup-rules.ts";
import { elixirAbility } from "../shadow-rules.ts";
import { doNext, notAsked, tell, type Draft, type Stage } from "../stage.ts";
import type { Journey } from "../state.ts";

/** Answered by `begin`; `setupOptions` has the candidates. A veteran may also `retire`. */
export interface SetupQuestion {
  kind: "setup";
  /** The hero has won a saga, and keeps their character, people and cards. */
  veteran: boolean;
}

export function elixirName(book: Book, { elixir }: Journey): Named {
  return nameOf(elixir.kind === "artifact" ? cardOf(book, elixir.card) : elixir.ability);
}

function journeyFrom(book: Book, setup: Setup): Journey | null {
  if (setup.shadow === null || setup.elixir === null) return null;
  const ability = elixirAbility(book, setup);
  return {
    act: 1,
    mentor: setup.mentor,
    shadow: { character: setup.shadow, cards: setup.shadowCards },
    elixir: ability ? { kind: "ability", ability } : { kind: "artifact", card: setup.elixir.id },
    won: [],
    previous: null,
  };
}

function begin(draft: Draft, player: number, setup: Setup): void {
  const { mentor, gift, shadow } = setup;
  const hero = equipped(present(bareHero(draft, player, setup)), setup);
  hero.hadGift ||= gift !== null;
  hero.journey = journeyFrom(draft, setup);
  if (mentor !== null) {
    enlist(hero, mentor).cards = [...learnt(hero, mentor), ...asKit(setup.mentorKit)];
  }
  present(draft.campaign.players[player]).hero = hero;
  tell(draft, player, {
    kind: "begun",
    number: hero.shadowsKilled.length + 1,
    mentor: mentor === null ? null : nameOf(characterOf(draft, mentor)),
    gift: gift === null ? null : nameOf(cardOf(draft, gift)),
    shadow: shadow === null ? null : nameOf(characterOf(draft, shadow)),
    elixir: hero.journey && elixirName(draft, hero.journey),
  });
}

export const setup: Stage<"setup", SetupQuestion> = {
  ask: (book, { player }) => ({ kind: "setup", veteran: veteranOf(book, player) !== null }),
  take(draft, { player }, answer) {
    if (answer.kind === "retire" && veteranOf(draft, player)) {
      heroOf(draft, player).status = "retired";
      tell(draft, player, { kind: "retired" });
      doNext(draft, { kind: "epilogue", player });
      return [];
    }
    if (answer.kind !== "begin") return notAsked();
    const refusals = checkSetup(draft, player, answer.setup);
    if (refusals.length === 0) begin(draft, player, answer.setup);
    return refusals;
  },
};
