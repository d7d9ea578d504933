import { type Span, spanOf } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { describeTerminals } from "./describe.ts";
import { type BlockKind, BLOCKS } from "../blocks.ts";
import { FORMS, formsIn } from "../forms/index.ts";
import type { Indented } from "../layout.ts";
import { isAnyWord, type Match, match, type Mismatch, mismatch } from "../match.ts";
import { isQuote } from "../quotes.ts";
import {
  type Insertion,
  insertions,
  inventsSkill,
  isStandardSkill,
  respell,
  guessRest,
} from "./repair.ts";
import { reword, whyUnsupported } from "./reword.ts";
import { fits, isKeyword, type Terminal, type Token } from "../token.ts";
import { isProse, type Line, significant } from "../tree.ts";

const BLOCK_KINDS = [...new Set(FORMS.flatMap((form) => form.in))];
/** In these blocks any word can be a line, so one that fits there says nothing of where it belongs. */
const OF_NAMES: BlockKind[] = ["table", "variable"];
const CLAUSE_STARTS: Terminal[] = [",", "for", "once", "until", "from", "needs", "unwise"];
const CLAUSE_WORDS: Terminal[] = [...CLAUSE_STARTS.slice(1), "every", "up", "worth", "if"];
const ARTICLES = ["the", "a", "an"];
const SENTENCE = /^["“„«»*_{]?[\p{Lu}\p{Lo}].*[.!?…。！？]["”“»«*_]?$/u;

/** For a line that no single mistake explains: whether it is more like text than like a statement. */
function resemblesProse({ tokens, text, indent }: Line): boolean {
  if (/^(["“„«»{*_#—…]|!\[|- |\p{Lu}\p{Ll}* )|[.!?…]$/u.test(text.slice(indent.length)))
    return true;
  return tokens.filter((token) => token.terminal === "NAME" && !isStandardSkill(token)).length >= 3;
}

function reportProse(line: Line, reporter: Reporter): null {
  reporter.report("unmarked-prose", { ...spanOf(line), endColumn: line.text.length + 1 });
  reporter.offerFix(`> ${line.text.slice(line.indent.length)}`);
  return null;
}

function reportHabit(block: BlockKind, line: Line, reporter: Reporter): Match | null {
  const reworded = reword(block, line);
  if (!reworded) return null;
  reporter.report("other-wording", line, reworded.text);
  reporter.offerFix(reworded.text);
  return reworded.match;
}

function reportUnsupported(line: Line, reporter: Reporter): boolean {
  const unsupported = whyUnsupported(line);
  if (unsupported) reporter.report("needs-another-way", line, ...unsupported);
  return unsupported !== null;
}

/** Of several ways to mend a line, those under which most of its block makes sense. */
function likeliest(found: Insertion[], { below }: Indented): Insertion[] {
  const scores = found.map(({ match: { form } }) => {
    const { opens } = form;
    if (opens === undefined) return below.length === 0 ? 0 : -1;
    const fitsBlock = ({ line }: Indented): boolean =>
      isProse(line) ? BLOCKS[opens].prose === true : match(opens, significant(line)) !== null;
    return below.slice(0, 10).filter(fitsBlock).length;
  });
  return found.filter((_, index) => scores[index] === Math.max(...scores));
}

function reportGap(
  line: Line,
  at: number,
  possible: Terminal[],
  usage: string,
  reporter: Reporter,
): void {
  // Any word alone could follow `icon`, which is hardly ever what was left out.
  const wanted = possible.filter((terminal) => terminal !== "icon" || possible.length === 1);
  const before = line.tokens[at - 1];
  const column = before?.endColumn ?? line.column;
  const gap: Span = { ...spanOf(line), column, endColumn: column };
  const [only] = wanted.length === 1 ? wanted : [];
  if (only === "]" || only === ")") {
    reporter.report("unclosed-bracket", gap, only);
    return reporter.offerFix(only);
  }
  reporter.report("missing-word", gap, describeTerminals(wanted), before?.image ?? null, usage);
  if (only && isKeyword(only)) reporter.offerFix(before ? ` ${only}` : `${only} `);
}

/** Where entries share a line with commas between, the usage of the one that is at fault. */
function entryUsage(block: BlockKind, tokens: readonly Token[], at: number): string | undefined {
  const start = tokens.findLastIndex(({ terminal }, index) => terminal === "," && index < at) + 1;
  if (start === 0 || start === at) return undefined;
  const alone = mismatch(block, tokens.slice(start));
  return start + alone.at === at ? alone.forms[0]?.usage : undefined;
}

/** Whether the line is whole without one token. An article would parse as a name, but is not one. */
function isSpare(block: BlockKind, tokens: readonly Token[], at: number): boolean {
  const followsArticle = ARTICLES.includes(tokens[at - 1]?.value ?? "");
  return !followsArticle && match(block, tokens.toSpliced(at, 1)) !== null;
}

function reportFailure(
  block: BlockKind,
  { at, expected, forms }: Mismatch,
  line: Line,
  reporter: Reporter,
): void {
  const tokens = significant(line);
  const token = tokens[at];
  // The first form is the most general, except after `the`, where `the hero gives` comes first.
  const general = forms.at(tokens[0]?.terminal === "the" ? -1 : 0);
  const usage = entryUsage(block, tokens, at) ?? general?.usage ?? "";
  if (token === undefined) return reportGap(line, at, expected, usage, reporter);
  const word = fits(token, "NAME");
  const afterIf = tokens.slice(2, at).some(({ terminal }) => terminal === "if");
  if (expected.includes("TEXT") && (word || isQuote(token.image) || /['‘]/.test(token.image))) {
    reporter.report("unquoted-title", spanOf(token, line), usage);
  } else if (afterIf && CLAUSE_STARTS.includes(token.terminal)) {
    reporter.report("if-not-last", token);
  } else {
    const wanted = describeTerminals(expected);
    reporter.report(
      "unexpected-word",
      token,
      token.image,
      wanted,
      usage,
      isSpare(block, tokens, at),
    );
  }
}

/** Reports a clause that only other kinds of line take, and gives the line up to there. */
function reportClause(
  block: BlockKind,
  { at, expected }: Mismatch,
  line: Line,
  reporter: Reporter,
): Match | null {
  const tokens = significant(line);
  const token = tokens[at];
  const allowed = expected.filter((terminal) => CLAUSE_WORDS.includes(terminal));
  if (!token || !CLAUSE_WORDS.includes(token.terminal) || expected.includes(token.terminal))
    return null;
  const before = expected.includes(",") && allowed.length > 0 && match(block, tokens.slice(0, at));
  if (!before) return null;
  reporter.report("clause-not-allowed", token, token.image, describeTerminals(allowed));
  return before;
}

/** Reports what is wrong with a line that fits nowhere nearby, and gives the best guess at it. */
export function diagnose(indented: Indented, block: BlockKind, reporter: Reporter): Match | null {
  const { line } = indented;
  const tokens = significant(line);
  if (SENTENCE.test(line.text.slice(line.indent.length))) {
    // "Each hero loses 1 Stamina." is meant to happen; "The hero gains confidence." is not.
    const hasAmount = tokens.some(({ terminal }) => terminal === "NUMBER");
    const habit = hasAmount ? reportHabit(block, line, reporter) : null;
    if (habit || (hasAmount && reportUnsupported(line, reporter))) return habit;
    return reportProse(line, reporter);
  }

  const unseen = tokens.find(({ image }) => /^\p{C}$/u.test(image));
  if (unseen) {
    const point = (unseen.image.codePointAt(0) ?? 0).toString(16).toUpperCase();
    reporter.report("invisible-character", unseen, point.padStart(4, "0"));
    reporter.offerFix("");
    return match(
      block,
      tokens.filter((token) => token !== unseen),
    );
  }

  const habit = reportHabit(block, line, reporter);
  if (habit) return habit;

  const failure = mismatch(block, tokens);
  const elsewhere = BLOCK_KINDS.filter(
    (other) => !(OF_NAMES.includes(other) && fits(tokens[0], "NAME")),
  )
    .map((other) => match(other, tokens))
    .find((found) => found !== null && !isAnyWord(found) && !inventsSkill(found, tokens));
  const misplaced = (found: Match): Match => {
    const home = BLOCKS[found.form.in[0] ?? "file"].where;
    reporter.report("misplaced-line", line, BLOCKS[block].where, home);
    return found;
  };
  if (elsewhere && failure.at === 0 && isKeyword(tokens[0]?.terminal ?? "NAME"))
    return misplaced(elsewhere);

  if (reportUnsupported(line, reporter)) return guessRest(block, tokens);
  const withoutClause = reportClause(block, failure, line, reporter);
  if (withoutClause) return withoutClause;
  const mended = respell(block, tokens);
  if (mended) {
    for (const { token, word } of mended.misspellings) {
      reporter.report("misspelt-word", token, token.image, word);
      reporter.offerFix(word);
    }
    return match(block, mended.tokens) ?? guessRest(block, mended.tokens);
  }
  const found = likeliest(insertions(block, tokens, failure), indented);
  const [first] = found;
  if (first) {
    const wanted = found.map(({ terminal }) => terminal);
    const usage = entryUsage(block, tokens, first.at) ?? first.match.form.usage;
    reportGap(line, first.at, wanted, usage, reporter);
    return found.every(({ match }) => match.form.opens === first.match.form.opens)
      ? first.match
      : null;
  }
  if (elsewhere) return misplaced(elsewhere);
  const isBarelyRead = failure.at === 0 || (failure.at === 1 && failure.expected.join() !== "TEXT");
  if (isBarelyRead && indented.below.length === 0 && block !== "playtest" && resemblesProse(line)) {
    return reportProse(line, reporter);
  }
  if (failure.at > 0) {
    reportFailure(block, failure, line, reporter);
    return guessRest(block, tokens);
  }
  const usages = formsIn(block).map(({ usage }) => usage);
  const [start] = tokens;
  reporter.report("unknown-line", start ?? line, start?.image ?? "", BLOCKS[block].where, usages);
  return null;
}
