import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Files } from "../projects/files.ts";
import { shareLink } from "../projects/share-link.ts";
import { WORDS } from "../words.ts";
import { Dialog } from "./controls.tsx";

const LONG_LINK = 8_000;

export function ShareDialog({ files, close }: { files: Files; close(): void }): JSX.Element {
  const link = useMemo(() => shareLink(files), [files]);
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const copy = async (text: string): Promise<void> => {
    field.current?.select();
    await navigator.clipboard.writeText(text);
    setOutcome(WORDS.linkCopied);
  };
  return (
    <Dialog title={WORDS.share} close={close}>
      <p>{link ? WORDS.shareHelp : WORDS.shareNeedsText}</p>
      {link && (
        <>
          {/^(localhost|127\.0\.0\.1|)$/.test(location.hostname) && <p>{WORDS.shareLocal}</p>}
          {link.length > LONG_LINK && <p>{WORDS.shareLong}</p>}
          <label class="studio-field">
            {WORDS.link}
            <input type="text" readOnly value={link} ref={field} />
          </label>
          <button
            class="studio-button primary"
            onClick={() => void copy(link).catch(() => setOutcome(WORDS.copyByHand))}
          >
            {WORDS.copyLink}
          </button>{" "}
          <span role="status">{outcome}</span>
        </>
      )}
    </Dialog>
  );
}
