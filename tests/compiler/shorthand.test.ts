import { expect, test } from "vitest";
import { CAST, codesOf, irOf } from "./script.ts";

const withGoal = (goal) => `adventure "A"\n  balance ${goal}\n${CAST}\nscene a\n  end victory`;

test.each([
  ["at least 65% for 2 heroes, mode gentle", "65% to 100% for 2 to 2 heroes, mode gentle"],
  ["at most 40%", "0% to 40%"],
])("`balance %s` is `balance %s`", (short, long) => {
  expect(irOf(withGoal(short)).goals).toEqual(irOf(withGoal(long)).goals);
});

test.each(["at least 101%", "at most 101%"])("`balance %s` is out of range", (goal) => {
  expect(codesOf(withGoal(goal))).toEqual(["out-of-range"]);
});
