// `tableread import` as a whole process, on generated books in each format.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { freshenDist } from "../scripts/fresh.ts";
import { runNode, TABLEREAD, temporaryFolder } from "./parts/command.ts";
import { figure, median, printTable, verdict } from "./parts/results.ts";

const SIZES = [10_000, 100_000];
const RUNS = 3;
const LIMIT_MS = 5000;

type Line = [kind: "act" | "scene" | "aloud" | "text", words: string];

const WEATHER =
  "The road has been mended so often that little of it is left. Rain gathers in the ruts, and somebody has stocked the largest with trout.";
const ADVICE =
  "The carter knows the way but will not be hurried. Let the players talk to him for as long as they enjoy it, and then have the wheel come off.";

function sceneOf(number: number): Line[] {
  const fight: Line[] = [
    ["text", `The heroes must fight two band ${number} robbers.`],
    [
      "text",
      `Band ${number} Robber: Attack 3 (vs. Reflexes), Damage 1 (Cudgel), Defense 2, Stamina Number of heroes`,
    ],
    ["text", "Special action 1: Tip the cart. The hero must pass a Strength [4] challenge."],
    ["text", "At the start of turn 2, each hero loses 1 Stamina point."],
  ];
  return [
    ...(number % 20 === 1 ? [["act", `Act ${Math.ceil(number / 20)}`] as Line] : []),
    ["scene", `Milestone ${number}`],
    ["aloud", `You come to milestone ${number}. ${WEATHER} ${WEATHER}`],
    ["text", `${ADVICE} ${ADVICE}`],
    ["text", `Each hero must pass a Climbing [${2 + (number % 4)}] challenge.`],
    ["text", `Success: ${WEATHER}`],
    ["text", "Failure: The ditch is deeper than it looks. The hero loses 1 Stamina point."],
    ...(number % 5 === 0 ? fight : []),
  ];
}

function bookOf(words: number): Line[] {
  const lines: Line[] = [];
  for (let [number, count] = [1, 0]; count < words; number++) {
    const scene = sceneOf(number);
    lines.push(...scene);
    count += scene.flatMap(([, text]) => text.split(" ")).length;
  }
  return lines;
}

const marked = (lines: Line[], marks: Record<Line[0], string>): string =>
  lines.map(([kind, words]) => `${marks[kind]}${words}\n\n`).join("");

function asTwee(lines: Line[]): string {
  let count = 0;
  const passages = lines.map(([kind, words]) => {
    if (kind === "act") return "";
    return kind === "scene"
      ? `${count++ > 0 ? `[[${words}]]\n\n` : ""}:: ${words}\n`
      : `${words}\n\n`;
  });
  return passages.join("");
}

function asDocx(lines: Line[]): Uint8Array {
  const styles = { act: "Heading1", scene: "Heading2", aloud: "Normal", text: "Normal" };
  const paragraphs = lines.map(([kind, words]) => {
    const runs = words
      .split(/(?<=[.:] )/)
      .map(
        (part) =>
          `<w:r><w:rPr>${kind === "aloud" ? "<w:i/>" : ""}</w:rPr><w:t xml:space="preserve">${part}</w:t></w:r>`,
      );
    return `<w:p><w:pPr><w:pStyle w:val="${styles[kind]}"/></w:pPr>${runs.join("")}</w:p>`;
  });
  const document = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${paragraphs.join("")}</w:body></w:document>`;
  return zipSync({ "word/document.xml": strToU8(document) });
}

const FORMATS: Record<string, (lines: Line[]) => string | Uint8Array> = {
  "book.md": (lines) => marked(lines, { act: "# ", scene: "## ", aloud: "> ", text: "" }),
  "book.txt": (lines) => marked(lines, { act: "", scene: "", aloud: "    ", text: "" }),
  "book.docx": asDocx,
  "book.twee": asTwee,
};

await freshenDist();
const folder = temporaryFolder();

function time(name: string, lines: Line[]): number {
  rmSync(join(folder, "draft"), { recursive: true, force: true });
  const { ms, stdout } = runNode([TABLEREAD, "import", name, "--out", "draft"], folder);
  const challenges = lines.filter(([, words]) => words.endsWith("challenge.")).length;
  if (!stdout.includes(` ${challenges} challenges`))
    throw new Error(`Not every challenge of ${name} was found.`);
  return ms;
}

printTable(
  [
    "Whole process, ms",
    ...SIZES.map((words) => `${figure(words)} words`),
    `Under ${figure(LIMIT_MS)}`,
  ],
  Object.entries(FORMATS).map(([name, write]) => {
    const times = SIZES.map(bookOf).map((lines) => {
      writeFileSync(join(folder, name), write(lines));
      return median(Array.from({ length: RUNS }, () => time(name, lines)));
    });
    return [`\`${name}\``, ...times.map(figure), verdict(times.every((ms) => ms < LIMIT_MS))];
  }),
);
