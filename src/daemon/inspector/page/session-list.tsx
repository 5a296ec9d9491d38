import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { SessionInfo, Summary } from '../model.js';
import { duration, moment } from './format.js';
import { useLive } from './hooks.js';
import { Failure } from './parts/failure.js';
import { isPassed, isStuck } from './session/outcomes.js';
import type { Daemon } from './sources/daemon.js';

const [pageSize, mostSessions] = [50, 1000];

export function SessionList({ daemon }: { daemon: Daemon }): VNode {
  const [limit, setLimit] = useState(pageSize);
  const [filter, setFilter] = useState('');
  const { value: all, error } = useLive<SessionInfo[]>(daemon, '*', () => daemon.sessions(mostSessions));
  const matching = all?.filter(({ id, app }) => `${id} ${app}`.toLowerCase().includes(filter.toLowerCase())) ?? [];
  const shown = matching.slice(0, limit);
  const summaries = useSummaries(daemon, shown);
  useEffect(() => void (document.title = 'Sessions · Fillip'), []);

  return (
    <main class="sheet">
      <div class="heading">
        <h1>Sessions</h1>
        <input
          type="search"
          aria-label="Filter sessions"
          placeholder="Filter by app or id"
          onInput={event => setFilter(event.currentTarget.value)}
        />
      </div>
      <Failure error={error} />
      {all?.length === 0 && <NoSessions />}
      {Boolean(all?.length) && (
        <table class="sessions">
          <thead>
            <tr>
              <th>App</th>
              <th>Session</th>
              <th>Started</th>
              {['Lasted', 'Steps', 'Screens', 'Forms passed', 'Stuck', 'Crashes'].map(name => (
                <th class="figure">{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(session => (
              <Row key={session.id} session={session} summary={summaries.get(session.id)?.summary} />
            ))}
          </tbody>
        </table>
      )}
      {matching.length > limit && <button onClick={() => setLimit(limit + pageSize)}>Show more</button>}
    </main>
  );
}

/** A session's summary, if it has one to give, as of so many steps. */
interface Summed {
  steps: number;
  summary: Summary | undefined;
}

/** One at a time, as each makes the daemon read a journal while explorers may be waiting for it. */
function useSummaries(daemon: Daemon, sessions: readonly SessionInfo[]): ReadonlyMap<string, Summed> {
  const [summed, setSummed] = useState<ReadonlyMap<string, Summed>>(new Map());
  const isBusy = useRef(false);
  useEffect(() => {
    const lagOf = ({ id, steps }: SessionInfo): number => steps - (summed.get(id)?.steps ?? -Infinity);
    const [due] = sessions.filter(session => lagOf(session) > 0).sort((a, b) => lagOf(b) - lagOf(a) || 0);
    if (!due || isBusy.current) return;
    isBusy.current = true;
    const settle = (summary: Summary | undefined): void => {
      isBusy.current = false;
      setSummed(known => new Map(known).set(due.id, { steps: due.steps, summary }));
    };
    daemon.summary(due.id).then(settle, () => settle(undefined));
  });
  return summed;
}

function Row({ session, summary }: { session: SessionInfo; summary: Summary | undefined }): VNode {
  const { id, app, createdAt, updatedAt, steps } = session;
  const figure = (count: number | undefined, tone?: string): VNode => (
    <td class="figure">
      <span class={count ? tone && `badge ${tone}` : 'quiet'}>{count?.toLocaleString('en')}</span>
    </td>
  );
  return (
    <tr>
      <td>
        <a href={`#/sessions/${id}`}>{app || 'No app seen'}</a>
      </td>
      <td>
        <code class="quiet">{id}</code>
      </td>
      <td>{moment(createdAt)}</td>
      <td class="figure">{duration(updatedAt - createdAt)}</td>
      {figure(steps)}
      {figure(summary?.screens.length)}
      {figure(summary?.forms.filter(isPassed).length, 'good')}
      {figure(summary?.forms.filter(isStuck).length, 'warn')}
      {figure(summary?.crashes.length, 'bad')}
    </tr>
  );
}

function NoSessions(): VNode {
  return (
    <div class="empty">
      <p>There are no sessions yet. One shows here as soon as an explorer starts:</p>
      <pre>fillip explore monkey -- -p com.example.shop 5000</pre>
      <p>
        With no device at hand, try a dump in the <a href="#/playground">playground</a>.
      </p>
    </div>
  );
}
