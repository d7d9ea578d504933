// What the play page's bundle has in place of zod/mini, which would take an eighth of its budget.
// It runs the same schemas, and says only whether they fit. A test holds it to zod's verdicts.

type Check = (value: never) => boolean;
type Shape = Record<string, Schema>;
type Fields = Record<string, unknown>;

interface Schema {
  /** A copy without unknown fields, or `MISFIT`. */
  read(value: unknown): unknown;
  parse(value: unknown): unknown;
  check(...checks: Check[]): Schema;
  shape: Shape;
}

const MISFIT = Symbol();

/* @__NO_SIDE_EFFECTS__ */
function schema(read: Schema["read"], shape: Shape = {}): Schema {
  return {
    read,
    shape,
    parse(value) {
      const result = read(value);
      if (result === MISFIT) throw new TypeError("The data does not fit its schema.");
      return result;
    },
    check: (...checks) =>
      schema((value) => {
        const result = read(value);
        return result !== MISFIT && checks.every((one) => one(result as never)) ? result : MISFIT;
      }),
  };
}

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const allOf = (items: unknown[]): unknown => (items.includes(MISFIT) ? MISFIT : items);

/* @__NO_SIDE_EFFECTS__ */
export function custom(fits: (value: unknown) => boolean): Schema {
  return schema((value) => (fits(value) ? value : MISFIT));
}

export const string = (): Schema => custom((value) => typeof value === "string");
export const boolean = (): Schema => custom((value) => typeof value === "boolean");
export const int = (): Schema => custom(Number.isSafeInteger);

/* @__NO_SIDE_EFFECTS__ */
export function literal(allowed: unknown): Schema & { values: unknown[] } {
  const values = [allowed].flat();
  return { ...custom((value) => values.includes(value)), values };
}
export { literal as enum };

/* @__NO_SIDE_EFFECTS__ */
export function nullable(inner: Schema): Schema {
  return schema((value) => (value === null ? null : inner.read(value)));
}

export function optional(inner: Schema): Schema {
  return schema((value) => (value === undefined ? value : inner.read(value)));
}

/* @__NO_SIDE_EFFECTS__ */
export function lazy(make: () => Schema): Schema {
  let made: Schema | undefined;
  return schema((value) => (made ??= make()).read(value));
}

/* @__NO_SIDE_EFFECTS__ */
export function array(item: Schema): Schema {
  return schema((value) => (Array.isArray(value) ? allOf(Array.from(value, item.read)) : MISFIT));
}

export function tuple(items: Schema[]): Schema {
  return schema((value) =>
    Array.isArray(value) && value.length === items.length
      ? allOf(items.map((item, index) => item.read(value[index])))
      : MISFIT,
  );
}

/* @__NO_SIDE_EFFECTS__ */
export function object(shape: Shape): Schema {
  const fields = Object.entries(shape);
  return schema((value) => {
    if (!isFields(value)) return MISFIT;
    const result: Fields = {};
    for (const [key, field] of fields) {
      const read = field.read(value[key]);
      if (read === MISFIT) return MISFIT;
      if (read !== undefined) result[key] = read;
    }
    return result;
  }, shape);
}

/** Every key of the enum, and no other. */
export function record({ values }: { values: string[] }, field: Schema): Schema {
  const { read } = object(Object.fromEntries(values.map((key) => [key, field])));
  return schema((value) =>
    isFields(value) && Object.keys(value).length === values.length ? read(value) : MISFIT,
  );
}

/* @__NO_SIDE_EFFECTS__ */
export function union(options: Schema[]): Schema {
  return schema((value) => {
    for (const option of options) {
      const result = option.read(value);
      if (result !== MISFIT) return result;
    }
    return MISFIT;
  });
}

/** Options with the wrong tag are passed over unread, or nested data would take exponential time. */
/* @__NO_SIDE_EFFECTS__ */
export function discriminatedUnion(tag: string, options: Schema[]): Schema {
  return union(
    options.map((option) =>
      schema((value) =>
        isFields(value) && option.shape[tag]?.read(value[tag]) !== MISFIT
          ? option.read(value)
          : MISFIT,
      ),
    ),
  );
}

export const minimum = (least: number) => (value: number) => value >= least;
export const maximum = (most: number) => (value: number) => value <= most;
export const minLength = (least: number) => (value: unknown[]) => value.length >= least;
export const maxLength = (most: number) => (value: unknown[]) => value.length <= most;
