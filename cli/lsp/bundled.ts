// The language server as the VS Code extension carries it.
import "../../editor/vscode/old-node.ts";
import "./serve.ts";
