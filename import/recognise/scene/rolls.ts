import { quoted, statement, todo } from "../../draft/nodes.ts";
import { HERO, pattern } from "../../wording/amounts.ts";
import type { DieTable } from "../parts.ts";
import type { Place } from "./place.ts";
import type { Scene } from "./scene.ts";

const REPEATED =
  /\b((every|each) (?!hero|char|play)|whenever|twice|times|per|until|again|add|subtract|not|never|don't)\b/i;

export function readDieTable(
  scene: Scene,
  { dice, request, header, rows }: DieTable,
  place: Place,
): void {
  scene.offerExits(place);
  if (!request || REPEATED.test(request))
    place.nodes.push(
      todo("This table is now rolled on once, here. Check when and how often it should be."),
    );
  const roll = statement("roll", `roll ${dice}`);
  const isForEach = !place.hasHero && pattern`\b(each|every) ${HERO}\b`.test(request);
  place.nodes.push(
    ...quoted(header),
    isForEach ? statement("other", "for each hero", [roll]) : roll,
  );
  for (const { range, source, paragraphs } of rows) {
    const row = statement("part", range);
    const isSame = source.replace(/[–—]/, "-").replace(/\W+$/, "") === range;
    roll.body.push(...(isSame ? [] : quoted(source)), row);
    scene.readParts(
      paragraphs,
      scene.inner(place, row, isForEach ? { hasHero: true, isForEach } : {}),
    );
  }
}
