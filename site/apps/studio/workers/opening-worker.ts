// The worker that unpacks a project's zip, or imports a document.
import { importBook, ImportError } from "../../../../import/index.ts";
import { readZip } from "../projects/archive.ts";
import { contentOf, endingOf } from "../projects/files.ts";
import type { Opened, OpeningAnswer, OpeningRequest } from "../projects/opening.ts";

async function open({ name, bytes, pictures }: OpeningRequest): Promise<Opened> {
  if (endingOf(name) === "zip") return readZip(bytes);
  // A browser tells the names of the chosen files, but not their folders.
  const { files, todos } = await importBook(name, bytes, {
    read: (path) => pictures.get(path.replace(/^.*\//, "")) ?? { failure: "missing" },
  });
  return {
    files: new Map([...files].map(([path, content]) => [path, contentOf(path, content)])),
    folder: "",
    todos: todos.length,
  };
}

function refusalOf(error: Error): OpeningAnswer {
  return {
    refusal: error instanceof ImportError ? `${error.message} ${error.hint}` : error.message,
  };
}

addEventListener("message", ({ data }: MessageEvent<OpeningRequest>) => {
  void open(data)
    .catch(refusalOf)
    .then((answer) => postMessage(answer));
});
