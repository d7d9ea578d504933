import { adventure } from "../../ir/adventure.ts";
import { formula } from "../../ir/formula.ts";
import { presentation } from "../../ir/presentation.ts";
import { prose } from "../../ir/prose.ts";
import { skill } from "../../ir/terms.ts";

// A case is something that the IR can say, such as `challenge`, `challenge.by = joint` or
// `boost.price is set`. The cases come from the schemas, so a new feature brings its own.

/** The fields and schemas that have no bearing on a proof. */
const IGNORED_FIELDS = [
  "title",
  "titleProse",
  "numbers",
  "author",
  "language",
  "goals",
  "playtests",
  "picture",
  "icon",
  "speaker",
  "characters",
  "handouts",
  "place",
  ...Object.keys(presentation.shape),
];
const IGNORED_SCHEMAS = [prose, skill];

/** A number has its case once it has had two values, since its default is not in the schema. */
const VARIES = "varies";

const defOf = (schema) => schema._zod.def;
const innerOf = (lazy) => lazy._zod.innerType;
const valuesOf = (schema) => [...schema._zod.values];

/** Every formula but a plain number. */
const formulaNodes = defOf(innerOf(formula)).options.find(
  (option) => defOf(option).type !== "number",
);

/** For each object schema, the first field in which it was found and the names of its kinds. */
const names = new Map();

const fieldsOf = (schema) =>
  Object.entries(defOf(schema).shape).filter(([field]) => !IGNORED_FIELDS.includes(field));

/** The name of a kind of node. Two nodes of one kind, such as the two `flag`s, are told apart. */
function nameOf(schema, kind, place) {
  if (!names.has(schema)) names.set(schema, { place, kinds: new Map() });
  const known = names.get(schema);
  if (kind === undefined) return known.place;
  if (!known.kinds.has(kind)) {
    const isTaken = [...names.values()].some(({ kinds }) => kinds.has(kind));
    known.kinds.set(kind, isTaken ? `${kind} (in ${known.place})` : kind);
  }
  return known.kinds.get(kind);
}

function listCases(schema, place, cases, seen) {
  if (IGNORED_SCHEMAS.includes(schema)) return;
  const def = defOf(schema);
  const list = (inner, at = place) => listCases(inner, at, cases, seen);
  if (schema === formula) {
    cases.add(`${place} is a formula`);
    return list(formulaNodes);
  }
  switch (def.type) {
    case "object":
      if (seen.has(schema)) return;
      seen.add(schema);
      for (const kind of def.shape.kind ? valuesOf(def.shape.kind) : [undefined]) {
        const name = nameOf(schema, kind, place);
        cases.add(name);
        for (const [field, inner] of fieldsOf(schema))
          if (field !== "kind") list(inner, `${name}.${field}`);
      }
      return;
    case "array":
      cases.add(`${place} is not empty`);
      return list(def.element);
    case "nullable":
    case "optional":
      cases.add(`${place} is set`).add(`${place} is not set`);
      return list(def.innerType);
    case "boolean":
      return void cases.add(`${place} = true`);
    case "enum":
      return valuesOf(schema).forEach((value) => cases.add(`${place} = ${value}`));
    case "number":
      return void cases.add(`${place} ${VARIES}`);
    case "union":
      return def.options.forEach((option) => list(option));
    case "lazy":
      return list(innerOf(schema));
    case "string":
    case "literal":
    case "record":
      return;
    default:
      throw new Error(`${place} has a schema of type ${def.type}, which has no cases yet.`);
  }
}

function fits(schema, value) {
  const def = defOf(schema);
  if (def.type === "union") return def.options.some((option) => fits(option, value));
  if (def.type === "object" && def.shape.kind) return def.shape.kind._zod.values.has(value.kind);
  return schema.safeParse(value).success;
}

function findCases(schema, value, place, found) {
  if (IGNORED_SCHEMAS.includes(schema)) return;
  const def = defOf(schema);
  const find = (inner) => findCases(inner, value, place, found);
  if (schema === formula) {
    if (typeof value === "number") return;
    found.push([`${place} is a formula`]);
    return find(formulaNodes);
  }
  switch (def.type) {
    case "object": {
      const name = nameOf(schema, value.kind, place);
      found.push([name]);
      for (const [field, inner] of fieldsOf(schema))
        findCases(inner, value[field], `${name}.${field}`, found);
      return;
    }
    case "array":
      if (value.length > 0) found.push([`${place} is not empty`]);
      return value.forEach((item) => findCases(def.element, item, place, found));
    case "nullable":
    case "optional":
      if (value === null || value === undefined) return void found.push([`${place} is not set`]);
      found.push([`${place} is set`]);
      return find(def.innerType);
    case "boolean":
    case "enum":
      return void found.push([`${place} = ${value}`]);
    case "number":
      return void found.push([`${place} ${VARIES}`, value]);
    case "union":
      return find(def.options.find((option) => fits(option, value)));
    case "lazy":
      return find(innerOf(schema));
  }
}

/** Keeps track of the cases that no adventure has shown so far. */
export function newCoverage() {
  const missing = new Set<string>();
  listCases(adventure, "adventure", missing, new Set());
  const firstNumbers = new Map();
  const newIn = (ir) => {
    const found = [];
    findCases(adventure, ir, "adventure", found);
    return found.filter(
      ([name, number]) =>
        missing.has(name) && (number === undefined || firstNumbers.get(name) !== number),
    );
  };
  return {
    missing,
    wouldGrow: (ir) => newIn(ir).length > 0,
    add(ir) {
      for (const [name, number] of newIn(ir)) {
        if (number !== undefined && !firstNumbers.has(name)) firstNumbers.set(name, number);
        else if (number === undefined || firstNumbers.get(name) !== number) missing.delete(name);
      }
    },
  };
}
