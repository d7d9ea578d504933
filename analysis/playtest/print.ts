import { quote } from "../../grammar/quotes.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Formula } from "../../ir/formula.ts";
import type { Expectation, Playtest, Setting, Step } from "../../ir/playtest.ts";

type Word = string | number | false | null;

const granted = (dice: number): string => (dice === 1 ? "advantage" : `${dice} dice`);

function line(...words: Word[]): string {
  return words.filter((word) => word !== false && word !== null).join(" ");
}

/** An id as a script writes it: `close combat` for `close-combat`. */
export function spaced(id: string): string {
  return id.replaceAll("-", " ");
}

export function printFormula(formula: Formula, nested = false): string {
  if (typeof formula === "number") return String(formula);
  switch (formula.kind) {
    case "counter":
      return formula.counter;
    case "hero-stat":
      return `${formula.stat} of the hero`;
    case "hero-skill":
      return `${spaced(formula.skill)} of the hero`;
    case "copies":
      return `number of ${formula.card}`;
    case "total":
      return formula.total;
    case "hero-total":
      return `${formula.total} of the hero`;
    case "named":
      return formula.number;
    case "dice":
      return `${formula.dice}d${formula.sides}`;
    case "party-gold":
      return "party gold";
    case "companion-stamina":
      return `stamina of ${formula.companion}`;
    case "number-of":
    case "stamina-of":
      return `${spaced(formula.kind)} ${formula.opponent}`;
    case "min":
    case "max":
      return `${formula.kind}(${printFormula(formula.left)}, ${printFormula(formula.right)})`;
  }
  if (!("left" in formula)) return formula.kind;
  const text = line(
    printFormula(formula.left, true),
    formula.kind === "/down" ? "/" : formula.kind,
    printFormula(formula.right, true) + (formula.kind === "/down" ? " rounded down" : ""),
  );
  return nested ? `(${text})` : text;
}

export function printCondition(condition: Condition, nested = false): string {
  switch (condition.kind) {
    case "flag":
      return condition.flag;
    case "compare":
      return `[${line(printFormula(condition.left), condition.operator, printFormula(condition.right))}]`;
    case "hero-has":
      return `${condition.which} hero has ${condition.card}`;
    case "opponent-has":
      return `${condition.which} ${condition.opponent ?? "opponent"} has ${condition.card}`;
    case "defeated":
      return condition.which === "any"
        ? `any ${condition.opponent ?? "opponent"} defeated`
        : `${condition.opponent ?? "all"} defeated`;
    case "companion-defeated":
      return `${condition.companion} defeated`;
    case "companion-here":
      return `${condition.companion} is here`;
    case "against":
      return `against ${condition.opponent}`;
    case "same-target":
      return "same target";
    case "variable":
      return `${condition.variable} is ${condition.value}`;
    case "same-value":
      return `${condition.variable} is ${condition.other}`;
    case "visited":
      return `visited ${condition.scene}`;
    case "came-from":
      return `came from ${condition.scene}`;
    case "not":
      return `not ${printCondition(condition.operand, true)}`;
    case "and":
    case "or": {
      const text = condition.operands
        .map((operand) => printCondition(operand, true))
        .join(` ${condition.kind} `);
      return nested ? `(${text})` : text;
    }
  }
}

/** What follows `given`, `narrator sets` or `expect`. */
export function printFact(fact: Setting | Expectation): string {
  switch (fact.kind) {
    case "value":
      return line(fact.who, spaced(fact.name), fact.value);
    case "card":
      return line(fact.who, fact.held ? "has" : "lacks", fact.card);
    case "opponent-stamina":
      return line(fact.opponent, fact.number, "stamina", fact.value);
    case "opponent-card":
      return line(fact.opponent, fact.number, fact.held ? "has" : "lacks", fact.card);
    case "flag":
      return line(!fact.value && "not", fact.flag);
    case "counter":
      return line(fact.counter, fact.value);
    case "variable":
      return line(fact.variable, fact.value);
    case "visited":
      return line(!fact.value && "not", "visited", fact.scene);
    case "narrator-fate":
      return line(fact.kind, fact.value);
    case "start-player":
      return line("start player", fact.who);
    case "mode":
      return line("mode", fact.mode);
    case "condition":
      return printCondition(fact.condition);
    case "scene":
      return line("scene", fact.scene);
    case "ending":
      return line(
        fact.result === null || fact.result === "neutral" ? "ending" : fact.result,
        fact.title !== null && quote(fact.title),
      );
    case "read":
      return line("read", quote(fact.words));
    case "not-read":
      return line("not read", quote(fact.words));
    case "shown":
      return line(fact.denied && "not", "shown", fact.name);
    case "offer":
      return line(fact.denied && "not", fact.status, quote(fact.title));
    case "stuck":
      return "stuck";
  }
}

const labelled = (word: string, value: string | number | null): Word =>
  value !== null && `${word} ${value}`;

function printAnswer(step: Step): string {
  switch (step.kind) {
    case "roll":
      return line(
        step.who,
        "rolls",
        step.successes,
        labelled("of", step.of),
        labelled("on", step.skill && spaced(step.skill)),
      );
    case "push":
      return line(step.who, "pushes", step.successes);
    case "use":
      return line(
        step.who,
        "uses",
        step.card,
        step.title !== null && quote(step.title),
        labelled("line", step.line),
        labelled("rolling", step.rolling),
      );
    case "attack":
      return line(
        step.who,
        "attacks",
        step.opponent,
        step.number,
        labelled("with", step.card ?? (step.skill && spaced(step.skill))),
        labelled("line", step.line),
      );
    case "do":
      return line(step.who, "does", step.action);
    case "revive":
    case "wait":
    case "leave":
      return `${step.who} ${step.kind}s`;
    case "give":
      return line(step.who, "gives", step.card, "to", step.to);
    case "pick":
      return line("pick", step.name, step.number);
    case "pick-several":
      return line("pick", step.names.join(", ") || "nobody");
    case "draw":
      return line("draw", step.value);
    case "choose":
    case "ask":
      return line(step.kind, quote(step.title), step.nth > 1 && step.nth);
    case "die":
      return line("die", step.value);
    case "take":
      return line("narrator takes", step.action);
    case "mercy":
      return line("mercy", step.opponent);
    case "buy":
      return line(step.who, "buys", step.card, labelled("for", step.currency));
    case "train":
      return line(step.who, "trains", spaced(step.skill), labelled("for", step.currency));
    case "pass":
      return "pass";
    case "improvise":
      return line(step.who, "improvises", spaced(step.skill), `[${step.target}]`);
    case "grant":
      return line("narrator grants", granted(step.dice));
    case "charge":
      return line("narrator charges", step.amount, step.stat);
    case "add-dice":
      return line(step.who, "adds", granted(step.dice));
    case "set":
      return line("narrator sets", printFact(step.setting));
    case "jump":
      return line("narrator jumps to", step.scene);
    case "join":
      return line(step.hero, "joins", labelled("at seat", step.seat));
    case "expect":
      return line("expect", printFact(step.expectation));
  }
}

export function printStep(step: Step): string {
  return line(printAnswer(step), "now" in step && step.now && "now");
}

/** A playtest as an author would write it. */
export function printPlaytest({ title, party, mode, start, givens, steps }: Playtest): string {
  const lines = [
    `party ${party.join(", ")}`,
    ...(mode === "standard" ? [] : [`mode ${mode}`]),
    ...(start === null ? [] : [`start at ${start}`]),
    ...givens.map((given) => `given ${printFact(given)}`),
    ...steps.map(printStep),
  ];
  return `playtest ${quote(title)}\n${lines.map((text) => `  ${text}\n`).join("")}`;
}
