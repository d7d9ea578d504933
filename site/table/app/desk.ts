import type { Adventure } from "../../../ir/adventure.ts";
import type { Answer } from "../../../runtime/game/answers.ts";
import { sceneNamed } from "../../../runtime/game/journey.ts";
import { memberName } from "../../../runtime/game/party.ts";
import type { Setup } from "../../../runtime/game/start.ts";
import type { Fault } from "../../../runtime/saves/format.ts";
import type { Guests } from "../../../runtime/saves/guests.ts";
import { packHeroes } from "../../../runtime/saves/hero-file.ts";
import {
  logOf,
  newSession,
  openSession,
  play,
  type Session,
} from "../../../runtime/saves/session.ts";
import { keepHeroes } from "../storage/carried.ts";
import { download } from "../storage/files.ts";
import { newSlot, setOpenKey } from "../storage/shelf.ts";
import { Slot, type Trouble } from "../storage/slot.ts";
import type { TableOptions } from "./options.ts";
import { TapGuard } from "./tap-guard.ts";

export type Refusal = Fault | "other-adventure" | "illegal" | "no-further";

/** Dice that were thrown on the screen. */
export interface Throw {
  faces: number[];
  /** A pool counts successes; otherwise the faces are added up. */
  pool: boolean;
  sides: number;
}

/** All that the app knows, and all that changes it. */
export class Desk {
  readonly options: TableOptions;
  readonly guard = new TapGuard();
  adventure: Adventure;
  view: "menu" | "setup" | "play" | "players" = "menu";
  session: Session | null = null;
  slot: Slot | null = null;
  /** Goes up whenever the session changes. */
  step = 0;
  thrown: Throw | null = null;
  trouble: Trouble | null = null;
  refusal: Refusal | null = null;
  crash: string | null = null;
  update: (() => void) | null = null;
  private readonly draw: () => void;

  constructor(options: TableOptions, draw: () => void) {
    this.options = options;
    this.adventure = options.adventure;
    this.draw = draw;
  }

  set(changes: Partial<Desk>): void {
    Object.assign(this, changes);
    this.draw();
  }

  fail(error: unknown): void {
    this.set({ crash: String(error) });
  }

  safely(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
  }

  go(view: Desk["view"]): void {
    this.guard.arm();
    // A game that is safely stored is let go of, so that another tab may take it up.
    if (view === "menu" && !this.trouble) {
      this.set({ slot: null, session: null });
      this.options.onChange?.(null);
    }
    setOpenKey(this.options.namespace, view === "menu" ? "" : (this.slot?.key ?? ""));
    this.set({ view, refusal: null, crash: null });
  }

  start(setup: Setup, guests: Guests | undefined = this.options.guests): void {
    const { parts } = this.options;
    this.safely(() =>
      this.adopt(newSession(this.adventure, { ...setup, paced: true }, parts, guests)),
    );
  }

  /** Makes a session a new stored game. */
  adopt(session: Session): void {
    this.slot = newSlot(this.options.namespace);
    this.commit(session);
    this.go("play");
  }

  private check(data: unknown): Session | null {
    const opened = openSession(this.adventure, data, this.options.parts);
    if ("session" in opened) return opened.session;
    this.set({ refusal: opened.fault });
    return null;
  }

  import(data: unknown): void {
    if (data === undefined) return this.set({ refusal: "damaged" });
    const session = this.check(data);
    if (session) this.adopt(session);
  }

  open(key: string): void {
    const slot = new Slot(key);
    const read = slot.read();
    this.view = "menu";
    if ("fault" in read) return this.set({ refusal: read.fault });
    const session = this.check(read.data);
    if (!session) return;
    slot.holds(session.save);
    this.set({ slot, trouble: null });
    this.show(session);
    this.go("play");
  }

  close(): void {
    this.trouble = null;
    this.go("menu");
  }

  swap(adventure: Adventure): void {
    this.set({ adventure, crash: null });
    if (!this.session) return;
    const session = this.check(this.session.save);
    if (session) this.show(session);
    else this.close();
  }

  act(answer: Answer, thrown: Throw | null = null): void {
    this.guard.arm();
    this.change((session) => play(session, answer), "illegal", thrown);
  }

  /** Takes one step of any kind, or says why not. */
  change(
    move: (session: Session) => Session | null,
    refusal: Refusal = "no-further",
    thrown: Throw | null = null,
  ): void {
    this.safely(() => {
      if (!this.session || this.trouble === "conflict") return;
      const next = move(this.session);
      if (next) this.commit(next, thrown);
      else this.set({ refusal });
    });
  }

  private commit(session: Session, thrown: Throw | null = null): void {
    const { game, save } = session;
    const { state } = game;
    const ended = game.question.kind === "ended";
    if (this.slot) {
      this.trouble = this.slot.write(save, {
        saved: Date.now(),
        place: state.ending?.title ?? sceneNamed(game, state.scene).title,
        party: state.seats.map((who) => memberName(state, who)).join(", "),
        ended,
      });
      if (ended && !this.options.setup?.party) keepHeroes(this.slot.key, packHeroes(game).file);
    }
    this.show(session, thrown);
  }

  private show(session: Session, thrown: Throw | null = null): void {
    this.set({ session, thrown, step: this.step + 1, refusal: null, crash: null });
    this.options.onChange?.(session);
    if (session.game.question.kind === "ended") this.options.onEnd?.(session, logOf(session));
  }

  export(): void {
    if (this.session) download(this.adventure.id, this.session.save);
  }
}
