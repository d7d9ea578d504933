import { itemAt } from "../../../runtime/game/script.ts";
import type { Budget } from "../budget.ts";
import { dealCards } from "./cards.ts";
import { exactly, type Grain, type Model } from "./graph.ts";
import { forgetHero } from "./hooks.ts";
import { sceneEntry, sceneScope } from "./journey.ts";
import { assign, inOrder, tagged } from "./pieces.ts";
import { fillPurses } from "./purse.ts";
import type { Draft } from "./scope.ts";
import type { Survey } from "./survey.ts";
import { sizeOf } from "./values.ts";
import { Variables } from "./variables.ts";
import { encode, seatCompanion } from "./vigour.ts";

export function modelOf(whole: Survey, grain: Grain, budget: Budget): Model {
  const finest = grain === "finest";
  const survey = finest ? { ...whole, watched: whole.notable } : whole;
  const vars = new Variables(survey, grain);
  const { scenes, companions } = survey.script.adventure;
  const draft: Draft = {
    ...survey,
    budget,
    fine: finest || grain === "fine",
    finest,
    vars,
    nodes: [],
    functions: new Map(),
    ids: new Map(),
    landmarks: new Map(),
    pending: [],
  };
  // The last scene is completed first, so that the order of the nodes is that of the script.
  for (const { id } of scenes) sceneEntry(draft, id);
  const scope = sceneScope(draft, itemAt(scenes, 0));
  const start = inOrder(
    tagged(scope, {}),
    assign(scope, vars.vigour, (read) => exactly(encode(scope, sizeOf(scope, read), vars.weakest))),
    forgetHero(scope),
    fillPurses(scope),
    dealCards(scope),
    ...companions.map((companion) => seatCompanion(scope, companion)),
  )(sceneEntry(draft, scope.place.scene.id));
  for (let complete = draft.pending.pop(); complete; complete = draft.pending.pop()) complete();
  const { size, mode, stamina } = vars;
  return {
    nodes: draft.nodes,
    start,
    variables: vars.all,
    size,
    mode,
    stamina,
    bulky: [vars.vigour, vars.ready, vars.blow],
  };
}
