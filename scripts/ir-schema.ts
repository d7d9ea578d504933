import * as z from "zod/mini";
import { adventure, IR_VERSION } from "../ir/adventure.ts";
import { saga, SAGA_VERSION } from "../ir/saga/saga.ts";

const FORMATS = { adventure: [adventure, IR_VERSION], saga: [saga, SAGA_VERSION] } as const;

/** The published JSON Schema of the IR, made from the zod schema that the compiler obeys. */
export function irSchema(format: keyof typeof FORMATS = "adventure"): string {
  const [shape, version] = FORMATS[format];
  const schema = z.toJSONSchema(shape, { reused: "ref" });
  const title = `Tableread ${format}, version ${version}`;
  return `${JSON.stringify({ title, ...schema }, null, 2)}\n`;
}
