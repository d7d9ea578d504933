// Plays one game in WebKit, with a reload half-way. It needs Debian's webkit2gtk-driver and a display:
// xvfb-run -a node scripts/webkit.ts [SCREENSHOT.png]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { planVictory } from "../tests/support/plan.ts";
import { adventureAt, enterWith, seating, type Hands } from "../tests/support/table.ts";
import { withBuiltSite } from "./built-site.ts";

const PATH = "adventures/overdue/adventure.adv";
const PARTY = ["bruna", "wick"];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

const port = await freePort();

async function command<Value>(path: string, body?: object, method?: string): Promise<Value> {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: method ?? (body ? "POST" : "GET"),
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(120_000),
  });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`${path} ${JSON.stringify([body, value])}`);
  return value;
}

async function playGame(session: string, url: string): Promise<string> {
  const run = <Value>(script: string, ...args: unknown[]): Promise<Value> =>
    command(`${session}/execute/sync`, { script, args });
  const hands: Hands = {
    sees: (selector) =>
      run("return !!document.querySelector(arguments[0])?.offsetParent", selector),
    async press(value) {
      const found = await command<object>(`${session}/element`, { using: "css selector", value });
      await command(`${session}/element/${Object.values(found)[0]}/click`, {});
      // The driver's clicks on one spot count as a double click if they come any faster.
      await sleep(320);
    },
  };
  const steps = planVictory(adventureAt(PATH), PARTY, (all) =>
    all.some(({ answer }) => answer.kind === "attack"),
  );
  await command(`${session}/timeouts`, { implicit: 10_000 });
  await command(`${session}/url`, { url: `${url}play.html` });
  for (const selector of seating(PARTY)) await hands.press(selector);
  for (const [index, { answer }] of steps.entries()) {
    if (index === steps.length >> 1) await command(`${session}/refresh`, {});
    if (answer.kind === "attack" && process.argv[2])
      writeFileSync(process.argv[2], await command<string>(`${session}/screenshot`), "base64");
    await enterWith(hands, answer);
  }
  if (!(await hands.sees(".ending.victory"))) throw new Error("The game did not end in victory.");
  return `Won in ${steps.length} steps, in ${await run<string>("return navigator.userAgent")}`;
}

await withBuiltSite({ path: PATH }, async (url) => {
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "inherit" });
  try {
    await once(driver, "spawn");
    for (let tries = 0; tries < 100 && !(await command("/status").catch(() => null)); tries++)
      await sleep(100);
    const { sessionId } = await command<{ sessionId: string }>("/session", { capabilities: {} });
    const session = `/session/${sessionId}`;
    console.log(await playGame(session, url).finally(() => command(session, {}, "DELETE")));
  } finally {
    driver.kill();
  }
});
