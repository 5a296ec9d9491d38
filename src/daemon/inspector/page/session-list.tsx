import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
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
              <Row key={session.id} session={session} summary={summaries.get(session.id)} />
            ))}
          </tbody>
        </table>
      )}
      {matching.length > limit && <button onClick={() => setLimit(limit + pageSize)}>Show more</button>}
    </main>
  );
}

/** One at a time, as each makes the daemon read a journal while explorers may be waiting for it. */
function useSummaries(daemon: Daemon, sessions: readonly SessionInfo[]): ReadonlyMap<string, Summary> {
  const [summaries, setSummaries] = useState<ReadonlyMap<string, Summary>>(new Map());
  const [isBusy, setBusy] = useState(false);
  const due =
    sessions.find(({ id }) => !summaries.has(id)) ??
    sessions.findLast(({ id, steps }) => (summaries.get(id)?.steps ?? 0) < steps);
  useEffect(() => {
    if (!due || isBusy) return;
    setBusy(true);
    daemon.summary(due.id).then(
      summary => {
        setSummaries(known => new Map(known).set(due.id, summary));
        setBusy(false);
      },
      () => setTimeout(() => setBusy(false), 2000),
    );
  });
  return summaries;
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
