import type { Listener } from "./events.ts";
import type { Question } from "./questions.ts";
import type { Script } from "./script.ts";
import type { State } from "./state.ts";

/** Enough to work anything out without changing it. */
export interface Position {
  readonly script: Script;
  readonly state: State;
}

export interface Observers {
  /** Is told each event as it happens. The state is then as the event left it. */
  listener?: Listener | undefined;
  /** Is told each statement and block of the IR that play reaches. */
  trace?: ((node: object) => void) | undefined;
  /** The listener gets no `text` events, which saves filling them in. */
  wordless?: boolean | undefined;
  /** For the proof: a party that would lose by being down is healed instead, and this is told. */
  spare?: (() => void) | undefined;
}

/** A game in progress. `answer` changes it in place. */
export interface Game extends Position, Observers {
  question: Question;
}
