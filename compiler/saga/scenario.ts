import { spanOf } from "../../diagnostics/diagnostic.ts";
import type { Terminal, Token } from "../../grammar/token.ts";
import type { Casting, Scenario } from "../../ir/saga/scenario.ts";
import { act as acts, deployment, type Act, type Deployment } from "../../ir/saga/terms.ts";
import type { StatementOf } from "../../ir/statement.ts";
import { Block, limitsIn, nameIn, numberIn, type Written } from "./block.ts";
import type { Face } from "./character.ts";
import { among, placed, refer, type SagaContext } from "./context.ts";

function deploymentOf(word: Terminal | undefined): Deployment {
  if (word === "overwhelmed") return "outflanking";
  return word === "defence" ? "defense" : (deployment.safeParse(word).data ?? "battle");
}

function onlyInAct(context: SagaContext, phrase: Written | undefined, act: Act, only: Act): void {
  if (!phrase || act === only) return;
  context.reporter.report("saga-wrong-act", spanOf(phrase.first, phrase.last), only);
}

function combatsIn(part: unknown): StatementOf<"combat">[] {
  if (typeof part !== "object" || part === null) return [];
  if ("kind" in part && part.kind === "combat") return [part as StatementOf<"combat">];
  return Object.values(part).flatMap(combatsIn);
}

function lowerCasting(context: SagaContext, phrase: Written, act: Act): Casting | null {
  const adventure = context.adventure(phrase.texts[0] ?? phrase.last);
  if (!adventure) return null;
  const block = new Block(context, phrase.line);
  const known = {
    hero: adventure.heroes,
    opponent: adventure.opponents,
    combat: combatsIn(adventure),
  };
  const inAdventure = (namespace: keyof typeof known, name: Token): string => {
    context.symbols.push({ namespace, id: name.value, role: "reference", span: spanOf(name) });
    return among(
      context,
      name,
      `${namespace} in that adventure`,
      known[namespace].map(({ id }) => id),
    );
  };
  const cast = new Set<string>();
  const standIn = (part: Written): string => {
    const id = inAdventure("hero", nameIn(part));
    if (cast.has(id)) context.reporter.report("saga-two-parts", nameIn(part), id);
    cast.add(id);
    return id;
  };
  const hero = block.needed("hero is HERO", "hero");
  const mentor = block.one("mentor");
  const shadow = act === 3 ? block.needed("shadow is OPPONENT", "shadow") : block.one("shadow");
  const rival = block.one("rival");
  onlyInAct(context, shadow, act, 3);
  const casting = {
    adventure: adventure.id,
    hero: hero ? standIn(hero) : "",
    mentor: mentor ? standIn(mentor) : null,
    allies: block.all("ally").map(standIn),
    followers: block.all("follower").map((each) => ({ hero: standIn(each), ap: numberIn(each) })),
    shadow: shadow ? inAdventure("opponent", nameIn(shadow)) : null,
    ...(rival && {
      rival: {
        combat: inAdventure("combat", nameIn(rival)),
        opponent: inAdventure("opponent", nameIn(rival, 1)),
      },
    }),
  };
  const [least, most] = [1 + casting.followers.length, cast.size];
  const { min, max } = adventure.party;
  if (hero && (least < min || most > max)) {
    context.reporter.report("saga-party-size", phrase.line, least, most, min, max);
  }
  return placed(context, casting, phrase.line);
}

export function lowerScenario(block: Block, face: Face): Scenario {
  const { context } = block;
  const act = acts.parse(block.number(block.needed("act 2", "act"), 1, 3) ?? 2);
  const [victory, defeat] = [block.one("victory"), block.one("defeat")];
  const [, hero, , shadow] = block.one("deploy")?.words ?? [];
  const armies = block.needed("armies 150 ap", "armies");
  const mustWin = block.one("mustWin");
  const adventure = block.one("adventure");
  onlyInAct(context, mustWin, act, 1);
  return {
    ...face,
    act,
    objective: block.needed('objective "Text"', "objective")?.texts[0]?.value ?? "",
    victory: victory ? context.prose(victory.line) : [],
    defeat: defeat ? context.prose(defeat.line) : [],
    victoryNumber: block.number(block.one("victoryNumber")),
    rounds: block.number(block.needed("rounds 3", "rounds")) ?? 0,
    deployments: { hero: deploymentOf(hero), shadow: deploymentOf(shadow) },
    limits: armies ? limitsIn(armies) : { hero: 0, shadow: 0 },
    requires: block
      .all("requires")
      .flatMap(({ names }) => names.map((name) => refer(context, "scenario", name))),
    mustWin: mustWin !== undefined,
    rewards: block
      .all("reward")
      .map((each) => refer(context, "saga-card", nameIn(each), "artifact")),
    casting: adventure ? lowerCasting(context, adventure, act) : null,
  };
}
