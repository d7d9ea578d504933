import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../jobs/use-job.ts";
import type { PanelProps } from "../props.ts";
import { Tool } from "../status.tsx";
import { WORDS } from "../words.ts";
import { BOOK, COVER, PreviewDialog } from "./preview.tsx";
import { SamplesLeft } from "./samples-left.tsx";
import type { Address } from "./site-page.ts";

const words = WORDS.publish;

interface PreviewToolProps extends PanelProps {
  title: string;
  about: string;
  action: string;
  first: Address;
}

/** A button that makes the site, and opens it at a page. */
function PreviewTool(props: PreviewToolProps): JSX.Element {
  const { title, about, action, first, edit, goTo } = props;
  const job = useJob("preview", props, { keepWorker: true });
  const [isOpen, setOpen] = useState(false);
  const preview = job.last?.result;
  const open = async (): Promise<void> => {
    const made = await job.run(undefined);
    if (made?.files.has(first.path)) setOpen(true);
  };
  const onClose = (): void => {
    setOpen(false);
    job.stop();
  };
  return (
    <Tool
      {...{ title, about, action, goTo }}
      job={{ ...job, isStale: false }}
      run={() => void open()}
      summary={
        preview && !preview.files.has(first.path) && <p class="panel-notice">{words.noBook}</p>
      }
    >
      {isOpen && preview && <PreviewDialog {...{ job, preview, first, onClose, edit, goTo }} />}
    </Tool>
  );
}

function DownloadTool(props: PanelProps): JSX.Element {
  const job = useJob("zip", props);
  const zip = job.last?.result;
  const run = async (): Promise<void> => {
    const made = await job.run(undefined);
    if (made) props.download(made.name, made.content);
  };
  return (
    <Tool
      title={words.share}
      about={words.shareAbout}
      help={`${props.root}manual/publishing.html`}
      job={job}
      action={words.download}
      run={() => void run()}
      goTo={props.goTo}
      summary={
        zip &&
        !job.setback && <p class="panel-verdict good">{words.downloaded(zip.name, zip.files)}</p>
      }
    >
      {words.hosts.map(({ title, steps }) => (
        <details>
          <summary>{title}</summary>
          <ol>
            {steps.map((step) => (
              <li>{step}</li>
            ))}
          </ol>
        </details>
      ))}
    </Tool>
  );
}

export function PublishTab(props: PanelProps & { isShown: boolean }): JSX.Element {
  return (
    <>
      {props.isShown && <SamplesLeft {...props} />}
      <PreviewTool
        {...props}
        title={words.look}
        about={words.lookAbout}
        action={words.preview}
        first={COVER}
      />
      <DownloadTool {...props} />
      <PreviewTool
        {...props}
        title={words.paper}
        about={words.paperAbout}
        action={words.print}
        first={BOOK}
      />
    </>
  );
}
