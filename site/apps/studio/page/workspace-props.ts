import type { OpenProject } from "../open-project.ts";
import type { Studio } from "../studio.ts";

export interface WorkspaceProps {
  studio: Studio;
  open: OpenProject;
}
