import type { Adventure } from "../../../ir/adventure.ts";
import type { Answer } from "../../../runtime/game/answers.ts";
import { sceneNamed } from "../../../runtime/game/scenes.ts";
import { allSeats, memberName } from "../../../runtime/game/party.ts";
import type { Setup } from "../../../runtime/game/start.ts";
import type { Guests } from "../../../runtime/saves/guests.ts";
import { packHeroes } from "../../../runtime/saves/hero-file.ts";
import {
  newSession,
  openSession,
  play,
  replayEnding,
  type Session,
} from "../../../runtime/saves/session.ts";
import type { ThrownDice } from "../../../runtime/views/thrown.ts";
import { removeHeroes, storeHeroes } from "../../storage/carried-heroes.ts";
import type { GameStore, StorageProblem } from "../../storage/game-store.ts";
import { AppController, type AppOptions } from "../../ui/app/controller.ts";
import { redoWithDraws, undoWithDraws, withDraws } from "./draws.ts";

export interface ConsoleOptions extends AppOptions {
  adventure: Adventure;
  /** A fixed party for every game. The menu is then skipped: the last game opens, or one starts. */
  party?: Setup["party"];
  /** The address of the players' screen, if there is one. */
  screenUrl?: string;
  /** Called after each step, and when a game is opened or closed. */
  onChange?(session: Session | null): void;
}

export class ConsoleController extends AppController<Session, ConsoleOptions> {
  adventure: Adventure = this.options.adventure;
  /** The dice of the last step, if they were rolled on the screen. */
  thrown: ThrownDice | null = null;

  contentId(): string {
    return this.adventure.id;
  }

  contentTitle(): string {
    return this.adventure.title;
  }

  undo(): void {
    this.change(undoWithDraws);
  }

  redo(): void {
    this.change(redoWithDraws);
  }

  start(setup: Setup, guests?: Guests): void {
    this.safely(() =>
      this.storeAsNew(
        withDraws(newSession(this.adventure, { ...setup, paced: true }, guests), Math.random),
      ),
    );
  }

  replaceAdventure(adventure: Adventure): void {
    this.adventure = adventure;
    this.set({ crash: null });
    if (!this.session) return;
    const session = this.openSave(this.session.save);
    if (session) this.setSession(replayEnding(session));
    else this.close();
  }

  showUnstored(session: Session | null): void {
    this.setStore(null);
    this.setSession(session);
    this.set({ view: session ? "play" : "menu", storageProblem: null });
    if (!session) this.reopen();
  }

  answer(answer: Answer, thrown: ThrownDice | null = null): void {
    this.takeStep((session) => play(session, answer));
    if (!this.refusal) this.thrown = thrown;
  }

  /** Takes a step, and then the draws that it leads to, before anything is stored or shown. */
  takeStep(step: (session: Session) => Session | null): void {
    this.tapGuard.arm();
    this.change((session) => {
      const next = step(session);
      return next && withDraws(next, Math.random);
    }, "illegal");
  }

  protected openSave(data: unknown): Session | null {
    const opened = openSession(this.adventure, data);
    if ("session" in opened) return opened.session;
    this.set({ refusal: opened.fault });
    return null;
  }

  protected write(store: GameStore, { game, save }: Session): StorageProblem | null {
    const { state } = game;
    const ended = game.question.kind === "ended";
    const problem = store.write(save, {
      saved: Date.now(),
      place: state.ending?.shown ?? state.ending?.title ?? sceneNamed(game, state.scene).title,
      party: allSeats(state)
        .map((who) => memberName(state, who))
        .join(", "),
      ended,
    });
    if (!ended && problem !== "conflict") removeHeroes(store.key);
    if (problem || !ended || this.options.party) return problem;
    return storeHeroes(store.key, packHeroes(game).file);
  }

  protected override setSession(session: Session | null): void {
    this.thrown = null;
    super.setSession(session);
    this.options.onChange?.(session);
  }
}
