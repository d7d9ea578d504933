import { below, type Chance } from "../../runtime/odds/dice.ts";
import { asAdventure, asInk, type storyOf } from "./story.ts";

/** Plays from the start to the end, choosing at random, and gives all the text with the number of choices. */
export type Playthrough = (chance: Chance) => { text: string; choices: number };

export interface Engine {
  write(story: ReturnType<typeof storyOf>): string;
  /** From text to something that is ready to play. */
  compile(source: string): Playthrough;
}

async function tableread(): Promise<Engine> {
  const { compileText } = await import("../../compiler/compile.ts");
  const { answer, loadScript, renderDiagnostics, startGame } = await import("../../index.ts");
  const { plainText } = await import("../../runtime/game/reading.ts");
  return {
    write: asAdventure,
    compile(source) {
      const { adventure, diagnostics } = compileText(source);
      if (!adventure) throw new Error(renderDiagnostics(diagnostics, new Map()));
      const script = loadScript(adventure);
      return (chance) => {
        const lines: string[] = [];
        const game = startGame(
          script,
          { party: ["reader"] },
          { listener: (event) => event.kind === "text" && lines.push(plainText(event.prose)) },
        );
        let choices = 0;
        for (; game.question.kind === "choice"; choices++)
          answer(game, { kind: "choose", option: below(chance, game.question.options.length) });
        return { text: lines.join("\n"), choices };
      };
    },
  };
}

async function inkjs(): Promise<Engine> {
  const { Compiler, CompilerOptions } = await import("inkjs/full");
  return {
    write: asInk,
    compile(source) {
      // Counting every visit is off, which is the quicker way, and nothing is written out as JSON.
      const story = new Compiler(source, new CompilerOptions(null, [], false)).Compile();
      return (chance) => {
        story.ResetState();
        const lines = [story.ContinueMaximally()];
        let choices = 0;
        for (; story.currentChoices.length > 0; choices++) {
          story.ChooseChoiceIndex(below(chance, story.currentChoices.length));
          lines.push(story.ContinueMaximally());
        }
        return { text: lines.join(""), choices };
      };
    },
  };
}

/** Loaded only when asked for, so that neither's code counts towards the other's memory. */
export const ENGINES = { tableread, inkjs };
