import type { BlockKind, Form } from "../../grammar/form.ts";
import { formsIn } from "../../grammar/forms/index.ts";
import { lineParser } from "../../grammar/parser.ts";
import { fits, makeToken, type Terminal, type Token } from "../../grammar/token.ts";

const SAMPLES: Partial<Record<Terminal, string>> = {
  NAME: "name",
  NUMBER: "1",
  TEXT: '"…"',
  DIE: "d6",
  DICE: "2d6",
};
const MOST_TRIES = 60;

function tokenOf(terminal: Terminal): Token {
  const text = SAMPLES[terminal] ?? terminal;
  return makeToken(terminal, text, text, { file: "", line: 1 }, 1);
}

export function isWhole({ rule }: Form, tokens: readonly Token[]): boolean {
  return lineParser().run(rule, tokens) !== undefined;
}

/** What a form allows after these tokens. */
export function nextIn({ rule }: Form, tokens: readonly Token[]): Terminal[] {
  const { at, expected } = lineParser().explain(rule, [...tokens, tokenOf("STRAY")]);
  return at === tokens.length ? expected : [];
}

/** The forms that a line which starts so may become. A first word that is a keyword is read as one. */
export function formsAfter(block: BlockKind, tokens: readonly Token[]): Form[] {
  const agrees = (lead: Terminal[]): boolean =>
    lead.every((terminal, at) => at >= tokens.length || fits(tokens[at], terminal));
  const forms = formsIn(block).filter(({ leads }) => leads.some(agrees));
  const led = forms.filter(({ leads }) => leads.some(([first]) => first === tokens[0]?.terminal));
  return led.length > 0 ? led : forms;
}

/** Up to `most` of the shortest texts that finish a line after these tokens and a name. */
export function endingsAfterName(form: Form, tokens: readonly Token[], most: number): string[] {
  const endings: string[] = [];
  const tails: Token[][] = [[]];
  const seen = new Set<string>();
  for (const tail of tails) {
    const line = [...tokens, tokenOf("NAME"), ...tail];
    if (isWhole(form, line)) endings.push(tail.map(({ image }) => ` ${image}`).join(""));
    if (endings.length === most || seen.size === MOST_TRIES) break;
    // Two tails that allow the same things next lead to the same endings.
    const next = nextIn(form, line);
    const state = next.join();
    if (seen.has(state)) continue;
    seen.add(state);
    tails.push(...next.map((terminal) => [...tail, tokenOf(terminal)]));
  }
  return endings;
}
