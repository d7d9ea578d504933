import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { smallAdventure } from "../support/adventures.ts";

test("the library bundles for a browser, and compiles and plays there without Node", async () => {
  const contents = `
    import { answer, compile, legalReplies, loadScript, memoryHost, startGame } from "tableread";
    const { adventure } = compile("a.adv", memoryHost({ "a.adv": script }));
    const game = startGame(loadScript(adventure), { party: ["ada"] });
    while (legalReplies(game).length > 0) answer(game, legalReplies(game)[0]);
    globalThis.gold = game.state.members[0].gold;`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    write: false,
    platform: "browser",
    conditions: ["worker"],
  });
  const script = smallAdventure({ lines: ["> *Coins!*", "each hero gains 7 gold"] });
  const scope = { script, TextDecoder, TextEncoder, gold: 0 };
  runInNewContext(outputFiles[0].text, scope);
  expect(scope.gold).toBe(7);
});
