import { expect, test } from "vitest";
import { compileText } from "../../compiler/compile.ts";
import { ICON_NAMES } from "../../compiler/icon-names.ts";
import { standardIcon } from "../../compiler/standard/icons.ts";
import { STANDARD_SETS } from "../../compiler/standard/index.ts";
import { plainText } from "../../runtime/game/reading.ts";
import { versionsOf } from "../../site/book/versions.ts";
import { conditionText } from "../../site/phrasing/condition.ts";
import { phrasing } from "../../site/phrasing/phrasing.ts";
import { withoutScripts } from "../../site/publish/svg.ts";
import { compileSource, sourceWith } from "../support/scripts.ts";

test.each(["", ...STANDARD_SETS.keys()])(
  "all of `use standard %s` has icons, outside the IR",
  (set) => {
    const { adventure } = compileText(
      `adventure "A"\nuse standard ${set}\nscene a\n  end victory\n`,
    );
    const all = [...adventure.heroes, ...adventure.cards, ...adventure.opponents];
    expect(all.filter((one) => one.icon || !ICON_NAMES.has(standardIcon(one)))).toEqual([]);
  },
);

test("an opponent has the icon of the one that it is like", () => {
  const { opponents } = compileSource(sourceWith("use standard\nopponent cub like wolf"));
  expect(opponents.at(-1).icon).toEqual({ name: "wolf-head" });
});

function printedVersions(text) {
  const adventure = compileSource(
    sourceWith(`
      variable who
        vane "Vane"
        moss "Moss"
      counter hour
      handout note
        > ${text}`),
  );
  const words = phrasing(adventure, { secrets: true });
  return versionsOf(adventure, adventure.handouts[0].prose).map(
    ({ condition, prose }) =>
      `${plainText(prose)}|${condition ? conditionText(words, condition) : ""}`,
  );
}

test.each([
  ["Come.", ["Come.|"]],
  ["{who}{if who is vane}, Bart{end}", ["Vane, Bart|“who” is Vane", "Moss|“who” is Moss"]],
  [
    "{if [hour > 2]}Late{else}Early{end}",
    ["Late|“hour” is above 2", "Early|not (“hour” is above 2)"],
  ],
  ['In {hour "day", "days"}', ["In  days|"]],
])("the handout %j prints in each of its versions", (text, versions) =>
  expect(printedVersions(text)).toEqual(versions),
);

test("a handout prints in 16 versions at most", () =>
  expect(
    printedVersions([..."abcdefgh"].map((flag) => `{if f${flag}}x{end}`).join("")),
  ).toHaveLength(16));

const svg = (inside, attributes = "") =>
  new TextEncoder().encode(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"${attributes}>${inside}</svg>`,
  );

test("a plain drawing is published as it is", () => {
  const file = svg('<desc>A description</desc><path id="a" d="M0 0h1"/><use href="#a"/>');
  expect(withoutScripts(file)).toBe(file);
});

test.each([
  svg("<script>1</script>"),
  svg('<s:script xmlns:s="http://www.w3.org/2000/svg">1</s:script>'),
  svg("", ' onload="1"'),
  svg('<a href="javascript:1"><path/></a>'),
  svg('<a><set attributeName="href" to="javascript:1"/></a>'),
  svg('<foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>'),
  svg("<unclosed>"),
])("anything more is published as a picture inside a drawing of the same size", (file) =>
  expect(new TextDecoder().decode(withoutScripts(file))).toMatch(
    /^<svg [^>]*viewBox="0 0 4 3"><image [^>]*href="data:image\/svg\+xml;base64,[\w+/=]+"\/><\/svg>$/,
  ),
);
