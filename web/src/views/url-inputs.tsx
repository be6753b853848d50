/** What the grid is asked: which URLs, for which crawlers. */
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

import { agentName, crawlers } from "../engine/start";
import type { Source } from "../engine/types";
import { useTexts } from "../i18n";
import { Field, PRIVATE } from "../parts/controls";
import { dropping, OpenButton, useOpener } from "../parts/files";

const MEGABYTES = 64;

export function UrlList({
  urls,
  onChange,
}: {
  urls: Source;
  onChange: (urls: Source) => void;
}): JSX.Element {
  const t = useTexts().test;
  const [open, fault] = useOpener(MEGABYTES, (opened) => onChange({ text: urls.text, opened }));
  return (
    <div {...dropping(open)}>
      {fault}
      {!urls.opened && (
        <Field label={t.urls} rows={5} value={urls.text} onInput={(text) => onChange({ text })} />
      )}
      <div class="bar">
        {urls.opened ? (
          <p>
            <code>{urls.opened.name}</code>
          </p>
        ) : (
          <p class="help">{t.listHelp}</p>
        )}
        <div class="actions">
          {urls.opened && (
            <button onClick={() => onChange({ text: urls.text })}>{t.removeList}</button>
          )}
          <OpenButton label={t.openList} open={open} />
        </div>
      </div>
    </div>
  );
}

export function AgentChooser({
  agents,
  onChange,
}: {
  agents: string[];
  onChange: (agents: string[]) => void;
}): JSX.Element {
  const t = useTexts().test;
  const id = useId();
  const [name, setName] = useState("");
  const add = (event: Event) => {
    event.preventDefault();
    const token = agentName(name);
    if (token) onChange([...new Set([...agents, token])]);
    setName("");
  };
  const remove = (agent: string) => {
    onChange(agents.filter((other) => other !== agent));
    document.getElementById(`${id}-add`)?.focus();
  };
  return (
    <form class="field" onSubmit={add}>
      <label for={id}>{t.addAgent}</label>
      <div class="inline">
        <input
          {...PRIVATE}
          id={id}
          list={`${id}-list`}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button id={`${id}-add`}>{t.add}</button>
      </div>
      <datalist id={`${id}-list`}>
        {crawlers.map(({ token, operator }) => (
          <option key={token} value={token}>
            {operator}
          </option>
        ))}
      </datalist>
      <ul class="chips" aria-label={t.agents}>
        {agents.map((agent) => (
          <li key={agent}>
            {agent.slice(0, 40)}
            {agent !== "*" && !crawlers.some(({ token }) => token === agent) && (
              <span class="doubtful">({t.unknownAgent})</span>
            )}
            <button type="button" aria-label={t.remove(agent)} onClick={() => remove(agent)}>
              ×
            </button>
          </li>
        ))}
      </ul>
    </form>
  );
}
