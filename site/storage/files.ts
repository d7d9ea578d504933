export function download(name: string, content: string | Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([content as BlobPart], { type: "application/octet-stream" }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Downloads the data as a JSON file with today's date in its name. */
export function downloadJson(name: string, data: unknown): void {
  download(`${name}-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(data));
}

/** Opens the file picker. `onRead` gets undefined if the chosen file is not JSON. */
export function uploadJson(onRead: (data: unknown) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = ".json,application/json";
  input.hidden = true;
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    void input.files?.[0]
      ?.text()
      .then((text) => JSON.parse(text) as unknown)
      .then(onRead, () => onRead(undefined));
  };
  // Safari ignores the chosen file unless the input is in the document.
  document.body.append(input);
  input.click();
}
