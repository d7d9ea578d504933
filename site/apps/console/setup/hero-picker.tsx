import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Adventure } from "../../../../ir/adventure.ts";
import type { Card } from "../../../../ir/card.ts";
import type { Hero } from "../../../../ir/cast.ts";
import { rulesOf, skillsOf } from "../../../../ir/rules.ts";
import type { Entrant } from "../../../../runtime/game/answers.ts";
import { plainText } from "../../../../runtime/game/reading.ts";
import { itemAt } from "../../../../runtime/game/script.ts";
import { withGuests, type Guests } from "../../../../runtime/saves/guests.ts";
import {
  type HeroFile,
  readHeroFile,
  rulesMismatch,
  rulesOfFile,
  welcome,
} from "../../../../runtime/saves/hero-file.ts";
import { bestSkills } from "../../../phrasing/rules.ts";
import { storedHeroes, type CarriedParty } from "../../../storage/carried-heroes.ts";
import { uploadJson } from "../../../storage/files.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Portrait } from "../../../ui/illustration.tsx";
import { useRoot, useWords } from "../../../ui/page-context.ts";
import { useConsole } from "../context.ts";

/** Of the finished games under other rules, only the newest are named. */
const MAX_KEPT_OUT = 3;

export interface PickedHero {
  hero: Hero;
  entrant: Entrant;
  /** The sheet and cards of a hero who comes from another adventure. */
  guests?: Guests;
}

interface PickerProps {
  adventure: Adventure;
  /** The ids of the heroes who are seated. */
  party: string[];
  full: boolean;
  pick(pick: PickedHero): void;
}

function HeroButton(props: PickerProps & { option: PickedHero; cards: Card[] }): JSX.Element {
  const words = useWords();
  const { id, title, prose, stamina, fate, gold, xp, cards } = props.option.hero;
  const seated = props.party.filter((hero) => hero === id).length;
  const rules = rulesOf(props.adventure);
  return (
    <button
      class={`tile ${seated > 0 ? "selected" : ""}`}
      data-hero={id}
      disabled={props.full}
      onClick={() => props.pick(props.option)}
    >
      <span class="name">
        <Portrait of={props.option.hero} root={useRoot()} />
        {title} {seated > 0 && <Icon name="check" />}
        {seated > 1 && `×${seated}`}
      </span>{" "}
      <span class="vitals">
        <span class="stamina">
          <Icon name="heart" label={words.rules.stat.stamina} />
          {stamina}
        </span>{" "}
        {rules.fate && (
          <span class="fate">
            <Icon name="star" label={words.rules.stat.fate} />
            {fate}
          </span>
        )}
      </span>{" "}
      <i>{plainText(prose)}</i>{" "}
      <small>
        {[
          ...bestSkills(words.rules, skillsOf(rules), props.option.hero),
          ...(gold > 0 ? [`${gold} ${words.rules.stat.gold}`] : []),
          ...(xp > 0 ? [`${xp} ${words.rules.stat.xp}`] : []),
        ]
          .map((text) => text.replaceAll(" ", "\u00a0"))
          .join(" · ")}
      </small>{" "}
      <span class="tags">
        {cards.map((card) => (
          <span class="tag">{props.cards.find((one) => one.id === card)?.title} </span>
        ))}
      </span>
    </button>
  );
}

interface OfferedParty extends CarriedParty {
  options: PickedHero[];
  cards: Card[];
}

/** Adds each party to the adventure in turn, so that the ids of two parties cannot clash. */
function offersOf(adventure: Adventure, parties: CarriedParty[]): OfferedParty[] {
  let extended = adventure;
  return parties.map((party) => {
    const { guests, entrants } = welcome(extended, party.file);
    extended = withGuests(extended, guests);
    const options = guests.heroes.map((hero, index) => ({
      hero,
      entrant: itemAt(entrants, index),
      guests: { heroes: [hero], cards: guests.cards },
    }));
    return { ...party, options, cards: extended.cards };
  });
}

/**
 * Offers heroes of files and of finished games, the newest first, and then the adventure's own,
 * which often have the same names. Older parties are folded away, since there may be hundreds.
 */
export function HeroPicker(props: PickerProps): JSX.Element {
  const { controller, words } = useConsole();
  const { adventure } = props;
  const [stored] = useState(storedHeroes);
  const [imported, setImported] = useState<CarriedParty[]>([]);
  const [unfolded, setUnfolded] = useState(false);
  const [refused, setRefused] = useState<string | null>(null);
  const obstacle = (file: HeroFile): string | null => {
    const reason = rulesMismatch(adventure, file);
    return reason && words.menu.cannotJoin(file.from, rulesOfFile(file).title, reason);
  };
  const importHeroes = (data: unknown): void => {
    const result = data === undefined ? { fault: "damaged" as const } : readHeroFile(data);
    controller.set({ refusal: "fault" in result ? result.fault : null });
    setRefused("file" in result ? obstacle(result.file) : null);
    if ("file" in result && !obstacle(result.file))
      setImported([...imported, { file: result.file, saved: 0 }]);
  };
  const offers = useMemo(
    () =>
      offersOf(adventure, [...stored.filter(({ file }) => !obstacle(file)), ...imported]).reverse(),
    [adventure, imported],
  );
  const keptOut = new Set(stored.flatMap(({ file }) => obstacle(file) ?? []).reverse());
  const isFresh = ({ hero }: PickedHero): boolean =>
    controller.adventure.heroes.some(({ id }) => id === hero.id);
  const present = adventure.heroes.map((hero) => ({ hero, entrant: hero.id }));
  const guests = present.filter((option) => !isFresh(option));
  // The guests of a game are most often the newest party, which would then be shown twice.
  const shown = imported.length + (guests.length > 0 ? 0 : 1);

  const tiles = (options: PickedHero[], cards = adventure.cards): JSX.Element => (
    <div class="heroes">
      {options.map((option) => (
        <HeroButton {...props} option={option} cards={cards} />
      ))}
    </div>
  );
  const party = ({ file, saved, options, cards }: OfferedParty): JSX.Element => (
    <>
      <p class="label">
        {words.menu.carriedFrom(file.from)} {saved > 0 && `· ${words.menu.when(saved)}`}
      </p>
      {tiles(options, cards)}
    </>
  );
  return (
    <>
      <button class="plain" onClick={() => uploadJson(importHeroes)}>
        {words.menu.importHeroes}
      </button>
      {refused && (
        <p class="caution" role="alert">
          {refused}
        </p>
      )}
      {offers.slice(0, shown).map(party)}
      {guests.length > 0 && (
        <>
          <p class="label">{words.menu.guests}</p>
          {tiles(guests)}
        </>
      )}
      {offers.length > shown && (
        <button aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {words.menu.earlierParties(offers.length - shown)}
        </button>
      )}
      {unfolded && offers.slice(shown).map(party)}
      {[...keptOut].slice(0, MAX_KEPT_OUT).map((reason) => (
        <small class="kept-out">{reason}</small>
      ))}
      {offers.length + guests.length + keptOut.size > 0 && (
        <p class="label">{words.menu.freshHeroes}</p>
      )}
      {tiles(present.filter(isFresh))}
    </>
  );
}
