import * as z from "zod/mini";
import { adventure, IR_VERSION } from "../ir/adventure.ts";

/** The published JSON Schema of the IR, made from the zod schema that the compiler obeys. */
export function irSchema(): string {
  const schema = z.toJSONSchema(adventure, { reused: "ref" });
  const title = `Tableread adventure, version ${IR_VERSION}`;
  return `${JSON.stringify({ title, ...schema }, null, 2)}\n`;
}
