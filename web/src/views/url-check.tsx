import type { JSX } from "preact";
import type { Source } from "../engine/types";
import { useTexts } from "../i18n";
import { Card } from "../parts/controls";
import { UrlList } from "../parts/url-list";
import { Verdicts } from "../parts/verdicts";
import { isBlank, type ViewProps } from "../state";
import { AgentChooser } from "./agent-chooser";

interface Props extends ViewProps {
  file?: Source;
  /** What is said while there is no file. */
  waiting?: string;
  onShow: (line: number) => void;
}

/** The user's URLs, judged by `file` for the crawlers that they choose. */
export function UrlCheck({ file, waiting, onShow, ...props }: Props): JSX.Element {
  const { urls, agents } = props.state;
  return (
    <Card title={useTexts().test.urlsTitle}>
      <UrlList {...props} />
      {!isBlank(urls) && (
        <AgentChooser agents={agents} onChange={(agents) => props.update({ agents })} />
      )}
      {!file && <p class="help">{waiting}</p>}
      {file && !isBlank(urls) && <Verdicts {...props} file={file} onShow={onShow} />}
    </Card>
  );
}
