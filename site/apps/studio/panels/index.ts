export { Panels } from "./panels.tsx";
export type { PanelProps } from "./props.ts";
