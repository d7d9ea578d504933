import type { JSX } from "preact";
import type { Notice } from "../open-project.ts";
import { daysWithoutCopy } from "../safety/history.ts";
import type { Studio } from "../studio.ts";
import { WORDS } from "../words.ts";

/** What stays on the screen for as long as it is true. */
function standingNotices(studio: Studio): Notice[] {
  const { open, opening, unsaved } = studio;
  const action = (label: string, run: () => unknown): Notice["action"] => ({
    label,
    run: () => studio.attempt(run),
  });
  const copying = (key: string): Notice["action"] =>
    action(WORDS.downloadCopy, () => studio.downloadCopy(key));
  const notices: Notice[] = unsaved.map(({ key, title, failure }) => ({
    text: WORDS.unsaved[failure ?? "refused"](title),
    isError: true,
    action: copying(key),
  }));
  if (opening)
    notices.push({ text: WORDS.opening, action: action(WORDS.stop, () => opening.abort()) });
  if (!open)
    return studio.isRefused && unsaved.length === 0
      ? [...notices, { text: WORDS.storageRefused, isError: true }]
      : notices;
  const { project, folder: sync } = open;
  const days = project.stored && !project.failure ? daysWithoutCopy(project.stored, Date.now()) : 0;
  if (days > 0) notices.push({ text: WORDS.makeCopy(days), action: copying(project.key) });
  if (project.isShared)
    notices.push({
      text: WORDS.shared,
      action: action(WORDS.keepCopy, () => studio.create(project.files)),
    });
  const name = sync.folder?.name ?? "";
  if (sync.trouble === "permission")
    notices.push({ text: WORDS.folderAsks(name), action: action(WORDS.allow, () => sync.allow()) });
  else if (sync.trouble)
    notices.push({ text: WORDS.folderFails(name, sync.trouble.message), isError: true });
  return notices;
}

function Bar({ notice, dismiss }: { notice: Notice; dismiss?: () => void }): JSX.Element {
  const { text, isError, action } = notice;
  return (
    <div class={`studio-notice ${isError ? "error" : ""}`} role={isError ? "alert" : undefined}>
      <p>{text}</p>
      {action && (
        <button class="studio-button" onClick={() => (dismiss?.(), action.run())}>
          {action.label}
        </button>
      )}
      {dismiss && (
        <button class="studio-button quiet" aria-label={WORDS.close} onClick={dismiss}>
          ✕
        </button>
      )}
    </div>
  );
}

export function Notices({ studio }: { studio: Studio }): JSX.Element {
  return (
    <div aria-live="polite">
      {standingNotices(studio).map((notice) => (
        <Bar key={notice.text} notice={notice} />
      ))}
      {studio.notice && <Bar notice={studio.notice} dismiss={() => studio.tell(null)} />}
    </div>
  );
}
