export { type Adventure, IR_VERSION } from "./ir/adventure.ts";
