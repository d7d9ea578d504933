import { type Span, spanOf } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { nearWords } from "../diagnostics/spelling.ts";
import { describePlace, describeTerminals } from "./describe.ts";
import type { BlockKind } from "./form.ts";
import { FORMS, formsIn, PROSE_BLOCKS } from "./forms/index.ts";
import type { Place } from "./layout.ts";
import { type Match, match, type Mismatch, mismatch } from "./match.ts";
import { isQuote } from "./quotes.ts";
import { type Insertion, insertions, respell, salvage } from "./repair.ts";
import { fits, isKeyword, type Token } from "./token.ts";
import { isProse, type Line } from "./tree.ts";
import { SKILL_WORDS } from "./words.ts";

const SKILLS: string[] = SKILL_WORDS.map((skill) => skill.replace("-", " "));
const BLOCKS = [...new Set(FORMS.flatMap((form) => form.in))];

/** The tokens that the grammar reads: a colon at the end means nothing. */
export function significant({ tokens }: Line): Token[] {
  return tokens.length > 1 && tokens.at(-1)?.terminal === ":" ? tokens.slice(0, -1) : tokens;
}

/** Whether a line that is no statement reads as a sentence. */
function looksLikeProse({ tokens, text, indent }: Line, failure: Mismatch): boolean {
  const words = text.slice(indent.length);
  if (/^[\p{Lu}\p{Lo}]/u.test(words) && /[.!?…。！？]["”“»«*_]?$/.test(words)) return true;
  if (failure.at > 1) return false;
  if (/^(["“„«»{*_#—…]|!\[|- )/.test(words)) return tokens.length > 1 || /[.!?…].$/.test(words);
  const plain = tokens.filter((token) => token.terminal === "NAME").length;
  return (
    plain >= 3 ||
    (failure.at === 0 &&
      plain >= 1 &&
      /^\p{Lu}.*\p{Ll}.* |[.!?…]$/u.test(words) &&
      !tokens.some((token) => fits(token, "TEXT") || fits(token, "NUMBER")))
  );
}

/** Of several ways to mend a line, those under which most of its block makes sense. */
function likeliest(found: Insertion[], { below }: Place): Insertion[] {
  const scores = found.map(({ match: { form } }) => {
    const { opens } = form;
    if (opens === undefined) return below.length === 0 ? 0 : -1;
    const fitting = below
      .slice(0, 10)
      .filter(({ line }) =>
        isProse(line) ? PROSE_BLOCKS.has(opens) : match(opens, significant(line)) !== null,
      );
    return fitting.length;
  });
  return found.filter((_, index) => scores[index] === Math.max(...scores));
}

function gapAt(tokens: readonly Token[], at: number, line: Line): Span {
  const column = tokens[at - 1]?.endColumn ?? line.column;
  return { ...spanOf(line), column, endColumn: column };
}

function reportGap(found: Insertion[], tokens: Token[], line: Line, reporter: Reporter): void {
  const [first] = found;
  if (first === undefined) return;
  const { at, terminal } = first;
  const gap = gapAt(tokens, at, line);
  if (terminal === "]" || terminal === ")") {
    reporter.report("unclosed-bracket", gap, terminal);
    return reporter.offerFix(terminal);
  }
  const wanted = describeTerminals(found.map((insertion) => insertion.terminal));
  reporter.report(
    "missing-word",
    gap,
    wanted,
    tokens[at - 1]?.image ?? null,
    first.match.form.usage,
  );
  if (found.length === 1 && isKeyword(terminal)) {
    reporter.offerFix(at === 0 ? `${terminal} ` : ` ${terminal}`);
  }
}

function reportFailure(failure: Mismatch, tokens: Token[], line: Line, reporter: Reporter): void {
  const token = tokens[failure.at];
  const wanted = describeTerminals(failure.expected);
  const usage = failure.forms[0]?.usage ?? "";
  const before = tokens.slice(0, failure.at);
  const quote = tokens.find(({ image }) => isQuote(image) || image === "'" || image === "‘");
  if (token === undefined) {
    const gap = gapAt(tokens, failure.at, line);
    reporter.report("missing-word", gap, wanted, before.at(-1)?.image ?? null, usage);
  } else if (failure.expected.includes("TEXT") && (quote || fits(token, "NAME"))) {
    reporter.report("unquoted-title", spanOf(token, line), usage);
  } else if (
    wanted.length === 1 || wanted.length === 4
      ? wanted.includes("a skill") && fits(token, "NAME")
      : false
  ) {
    reporter.report(
      "unknown-skill",
      token,
      token.image,
      nearWords(token.value, SKILLS)[0] ?? null,
      SKILLS,
    );
  } else if (
    before.some(({ terminal }, at) => at > 1 && terminal === "if") &&
    [",", "for", "once", "until", "from"].includes(token.terminal)
  ) {
    reporter.report("if-not-last", token);
  } else {
    reporter.report("unexpected-word", token, token.image, wanted, usage);
  }
}

/** Reports what is wrong with a line that fits nowhere nearby, and gives the best guess at it. */
export function diagnose(place: Place, block: BlockKind, reporter: Reporter): Match | null {
  const { line } = place;
  const tokens = significant(line);
  const failure = mismatch(block, tokens);
  if (looksLikeProse(line, failure)) {
    const words = line.text.slice(line.indent.length);
    reporter.report("unmarked-prose", { ...spanOf(line), endColumn: line.text.length + 1 });
    reporter.offerFix(`> ${words}`);
    return null;
  }
  const elsewhere = BLOCKS.map((other) => match(other, tokens)).find((found) => found !== null);
  if (elsewhere && failure.at === 0 && tokens[0]?.terminal !== "NAME") {
    const here = describePlace(block);
    reporter.report("misplaced-line", line, here, describePlace(elsewhere.form.in[0] ?? "file"));
    return elsewhere;
  }
  const mended = respell(block, tokens);
  if (mended) {
    for (const { token, word } of mended.slips) {
      if (SKILLS.includes(word.replace("-", " "))) {
        reporter.report("unknown-skill", token, token.image, word, SKILLS);
      } else reporter.report("misspelt-word", token, token.image, word);
      reporter.offerFix(word);
    }
    return match(block, mended.tokens) ?? salvage(block, mended.tokens);
  }
  const found = likeliest(insertions(block, tokens, failure), place);
  if (found[0]) {
    reportGap(found, tokens, line, reporter);
    const opens = new Set(found.map((insertion) => insertion.match.form.opens));
    return opens.size === 1 ? found[0].match : null;
  }
  if (elsewhere) {
    const here = describePlace(block);
    reporter.report("misplaced-line", line, here, describePlace(elsewhere.form.in[0] ?? "file"));
    return elsewhere;
  }
  if (failure.at > 0) {
    reportFailure(failure, tokens, line, reporter);
    return salvage(block, tokens);
  }
  const usages = formsIn(block).map(({ usage }) => usage);
  reporter.report(
    "unknown-line",
    tokens[0] ?? line,
    tokens[0]?.image ?? "",
    describePlace(block),
    usages,
  );
  return null;
}
