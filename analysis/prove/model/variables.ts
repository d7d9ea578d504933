import type { Card } from "../../../ir/card.ts";
import type { Price } from "../../../ir/formula.ts";
import type { Mode } from "../../../ir/terms.ts";
import { hasBit } from "../../../runtime/game/bits.ts";
import { clamp, MAX_VALUE } from "../../../runtime/game/limits.ts";
import { findCompanion, memberAt } from "../../../runtime/game/party.ts";
import { itemAt, known } from "../../../runtime/game/script.ts";
import type { Member, State } from "../../../runtime/game/state.ts";
import { remembered } from "../symbolic/layout.ts";
import type { Grain, Measure, Variable } from "./graph.ts";
import { boundsOf, type Survey } from "./survey.ts";

export const MODES: readonly Mode[] = ["standard", "gentle", "hardcore"];
export type Currency = Price["currency"];

/** Larger values are told apart only from smaller ones. */
const LARGEST = 255;
export const LARGEST_FINEST = 1023;
const LARGEST_STAMINA = 24;
const LARGEST_COPIES = 15;
const LARGEST_PURSE: Record<Currency, number> = { fate: 15, gold: 127, xp: 63 };

const heroesOf = (state: State): Member[] => state.seats.map((who) => memberAt(state, who));

/** The variables that outlast a combat. Each is made when it is first asked for. */
export class Variables {
  readonly all: Variable[] = [];
  readonly size: Variable;
  readonly mode: Variable;
  /** 0 if the party is down. Otherwise: at least so many heroes have at least so much Stamina. */
  readonly vigour: Variable;
  /** The Stamina of the weakest sheet and of the strongest. */
  readonly weakest: number;
  readonly strongest: number;
  /** 1 if `the hero` is known to be conscious. */
  readonly alert: Variable;
  /** 1 if `the hero` is known to have the `best` purse of gold. */
  readonly rich: Variable;
  /** 1 if a conscious hero is known to have it. */
  readonly saving: Variable;
  /** One card that `the hero` is known to hold or to lack. */
  readonly hand: Variable;
  /** In a combat: at least so many heroes are awake and still to act in this turn. */
  readonly ready: Variable;
  /** In a combat: at most so many heroes have lost their next action. */
  readonly stunned: Variable;
  /** The Stamina that is being lost or gained. */
  readonly blow: Variable;
  readonly stamina: Measure = {};
  private readonly survey: Survey;
  private readonly isFinest: boolean;
  private readonly named = new Map<unknown, Variable>();

  constructor(survey: Survey, grain: Grain) {
    this.survey = survey;
    this.isFinest = grain === "finest";
    const { party, heroes } = survey.script.adventure;
    const staminas = heroes.map(({ stamina }) => stamina);
    this.weakest = Math.min(grain === "rough" ? 1 : LARGEST_STAMINA, ...staminas);
    this.strongest = Math.max(...staminas);
    this.size = this.make(party.max, { local: true, observe: ({ seats }) => seats.length });
    this.mode = this.make(2, { local: true, observe: ({ mode }) => MODES.indexOf(mode) });
    this.vigour = this.make(party.max * this.weakest, { local: true });
    this.blow = this.make(Math.min(LARGEST_STAMINA, this.strongest), {
      local: true,
      max: MAX_VALUE,
    });
    this.ready = this.make(grain === "rough" ? 1 : party.max, { local: true });
    this.stunned = this.make(party.max, { local: true });
    this.alert = this.make(1, { local: true });
    this.rich = this.make(1, { local: true });
    this.saving = this.make(1);
    this.hand = this.make(2 * survey.watched.length, { local: true });
  }

  make(top: number, rest: Partial<Variable> = {}): Variable {
    const variable = { top, max: top, local: false, ...rest };
    this.all.push(variable);
    return variable;
  }

  /** A variable with no value in a real game, by a name of the caller's choosing. */
  note(name: unknown, top = 1, rest: Partial<Variable> = {}): Variable {
    return remembered(this.named, name, () => this.make(top, rest));
  }

  /** A number that is followed exactly as far as anything tells its values apart. */
  number(
    name: string,
    max: number,
    observe: Variable["observe"],
  ): Partial<Variable> & { top: number } {
    const largest = this.isFinest ? LARGEST_FINEST : LARGEST;
    return { top: Math.min(max, largest, this.survey.ceilings.get(name) ?? 0), max, observe };
  }

  flag(id: string): Variable {
    const index = known(this.survey.script.flags, id);
    return this.note(`flag ${id}`, 1, { observe: ({ flags }) => +hasBit(flags, index) });
  }

  mark(node: object): Variable {
    const index = known(this.survey.script.markNumbers, node);
    return this.note(node, 1, { observe: ({ marks }) => +hasBit(marks, index) });
  }

  counter(id: string): Variable {
    const { counters, adventure } = this.survey.script;
    const index = known(counters, id);
    const { max } = itemAt(adventure.counters, index);
    const name = `counter ${id}`;
    return this.note(name, 0, {
      ...this.number(name, max, (state) => state.counters[index]),
      leads: true,
    });
  }

  narratorFate(): Variable {
    const name = "narrator-fate";
    return this.note(
      name,
      0,
      this.number(name, MAX_VALUE, (state) => state.narratorFate),
    );
  }

  /** How many copies of a card the heroes hold between them. */
  copies({ id, kind }: Card): Variable {
    const observe = (state: State): number =>
      heroesOf(state).flatMap(({ cards }) => cards.filter(({ card }) => card === id)).length;
    const most = kind === "item" ? { top: LARGEST_COPIES, max: MAX_VALUE } : {};
    const leads = this.survey.script.adventure.heroes.some(({ cards }) => cards.includes(id));
    return this.note(`copies ${id}`, this.size.top, { observe, leads, ...most });
  }

  /** 1 if every hero is known to hold an item. */
  spread({ id }: Card): Variable {
    return this.note(`spread ${id}`);
  }

  /** Copies that are spent and about to go: none, one, or (2) any number. */
  spent({ id }: Card): Variable {
    return this.note(`spent ${id}`, 2);
  }

  /** Every hero has at least `least`, some hero at least `best`, and none more than `most`. */
  purse(currency: Currency, bound: "least" | "best" | "most"): Variable {
    const isSavedUp = this.isFinest && currency === "gold" && bound !== "most";
    const top = clamp(isSavedUp ? this.survey.dearest : 0, LARGEST_PURSE[currency], LARGEST_FINEST);
    return this.note(`${bound} ${currency}`, top, { max: MAX_VALUE });
  }

  companion(id: string): Record<"here" | "stamina" | "full", Variable> {
    const { script } = this.survey;
    const max = Math.max(1, boundsOf(script, known(script.companions, id).stamina)[1]);
    const member = (state: State): Member => memberAt(state, findCompanion(state, id));
    return {
      full: this.note(`full ${id}`, Math.min(max, LARGEST_STAMINA), { max }),
      here: this.note(`here ${id}`, 1, { observe: (state) => +member(state).present }),
      stamina: this.note(`stamina ${id}`, Math.min(max, LARGEST_STAMINA), {
        max,
        observe: (state) => member(state).stamina,
      }),
    };
  }
}
