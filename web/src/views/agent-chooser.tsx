/** For which crawlers the URLs are checked. */
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

import { agentName, crawlers } from "../engine/start";
import { useTexts } from "../i18n";
import { PRIVATE } from "../parts/controls";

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
