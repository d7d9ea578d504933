import type { JSX } from "preact";
import type { Findings } from "../../analysis/simulate/findings.ts";
import { itemAt, type Script } from "../../runtime/game/script.ts";
import { percent } from "../../runtime/odds/percent.ts";
import type { Exit } from "./exits.ts";
import { layOutPart, SCENES_PER_PART, type Label } from "./map-layout.ts";
import { PartView } from "./map-part.tsx";
import { LeftOut } from "./table.tsx";

const MAX_PARTS = 5;

function labelFor({ scenes, endings, games }: Findings, exit: Exit): Label {
  if (typeof exit !== "number") {
    const { result, title } = exit;
    const count = endings.find((each) => each.result === result && each.title === title)?.games;
    return { kind: result, title, detail: `${result} in ${percent((count ?? 0) / games)}` };
  }
  const { title, reached, defeats } = itemAt(scenes, exit);
  const lost = defeats > 0 ? `, ${percent(defeats / games)} lost` : "";
  return {
    kind: reached > 0 ? "scene" : "unreached",
    title,
    detail: `${percent(reached / games)} reach${lost}`,
  };
}

export function StoryMap({
  script,
  findings,
}: {
  script: Script;
  findings: Findings;
}): JSX.Element {
  const count = findings.scenes.length;
  const parts = Math.min(MAX_PARTS, Math.ceil(count / SCENES_PER_PART));
  return (
    <>
      <p class="note">
        Each scene with the games that reach it and are lost there. A dashed scene was never
        reached. What the adventure's own <code>when</code> and <code>on party down</code> blocks
        lead to has no arrow.
      </p>
      {Array.from({ length: parts }, (_, index) => {
        const first = index * SCENES_PER_PART;
        const name = `Scenes ${first + 1} to ${Math.min(count, first + SCENES_PER_PART)}`;
        return (
          <>
            {parts > 1 && <h3>{name}</h3>}
            <PartView
              part={layOutPart(script, first, (exit) => labelFor(findings, exit))}
              name={`${name}, and where each leads`}
              id={`arrow-${index}`}
            />
          </>
        );
      })}
      <LeftOut count={count - parts * SCENES_PER_PART} />
    </>
  );
}
