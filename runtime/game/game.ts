import type { Listener } from "./events.ts";
import type { Question } from "./questions.ts";
import type { Script } from "./script.ts";
import type { State } from "./state.ts";

/** A script and a state, for functions that read a game and do not change it. */
export interface Position {
  readonly script: Script;
  readonly state: State;
}

export interface Observers {
  /** Called with each event as it happens. The state is then as the event left it. */
  listener?: Listener | undefined;
  /** Called with each statement and block of the IR that play reaches. */
  trace?: ((node: object) => void) | undefined;
  /** If true, the listener gets no `text` or `shown` events, and no placeholder is filled in. */
  wordless?: boolean | undefined;
  /** For the prover: a party that would lose by being down is healed, and this is called. */
  spare?: (() => void) | undefined;
}

/** A game in progress. `answer` changes it in place. */
export interface Game extends Position, Observers {
  question: Question;
}
