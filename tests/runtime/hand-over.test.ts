import { expect, test } from "vitest";
import { passes, refusesLast } from "../support/scripts.ts";

const giving = (to = "another hero", before = "") => `
item flask
  action "Sip" 2 times
    the hero gains 1 gold
  when lost
    > {hero} lets go.
  when gained
    > {hero} takes it.
scene a
  ${before}
  pick one hero
    the hero gives flask to ${to}
    > {hero} is done.`;

test("`gives` runs `when lost` and then `when gained`, and the giver stays `the hero`", () => {
  passes(
    giving(),
    `party ann, ben, cat; given ann has flask; pick ann; pick cat
    expect read "Ann lets go. Cat takes it. Ann is done."; expect ann lacks flask; expect cat has flask`,
  );
});

test("An item that is given keeps its uses", () => {
  passes(
    giving(),
    "given ann has flask; ann uses flask; pick ann; ben uses flask; expect ben gold 1; expect ben lacks flask",
  );
});

test("One copy is given, and the other stays", () => {
  const script = giving("another hero", "start player gains flask");
  passes(script, "given ann has flask; pick ann; expect ann has flask; expect ben has flask");
});

test("Without the item, nobody is picked", () => {
  refusesLast(giving(), "party ann, ben, cat; given ben has flask; pick ann; pick cat");
});

test("An item that is handed over while the pick is open is not given a second time", () => {
  passes(
    giving(),
    `party ann, ben, cat; given ann has flask; pick ann; ann gives flask to ben
    expect scene rest; expect ben has flask; expect cat lacks flask`,
  );
});

test.each([
  ["another conscious hero", "given ben stamina 0"],
  ["another hero without flask", "given ben has flask"],
])("With no candidate for `%s`, the item stays", (to, given) => {
  const { state } = passes(
    giving(to),
    `given ann has flask; ${given}; pick ann; expect scene rest`,
  );
  expect(state.members[0].cards).toHaveLength(1);
});
