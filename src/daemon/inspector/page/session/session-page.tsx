import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useLive, useWindowEvent } from '../hooks.js';
import { Failure } from '../parts/failure.js';
import { Tabs } from '../parts/tabs.js';
import type { Journal, Source } from '../sources/source.js';
import { Coverage } from './coverage.js';
import { Crashes } from './crashes.js';
import { Export } from './export.js';
import { Forms } from './forms.js';
import { Guarding } from './guarding.js';
import { isStuck, withOutcomesAtSubmits } from './outcomes.js';
import { Overview } from './overview.js';
import { ScreenMap } from './screen-map.js';
import { Stage } from './stage.js';
import { StepDetails } from './step-details.js';
import { Timeline } from './timeline.js';

export function SessionPage({ source, id }: { source: Source; id: string }): VNode {
  const { value: journal, error } = useLive<Journal>(source, id, last => source.journal(id, last?.steps ?? []));
  const app = journal?.session.app;
  useEffect(() => void (document.title = `${app || id} · Fillip`), [app, id]);
  if (journal) return <Session source={source} journal={journal} error={error} />;
  return <main class="sheet">{error ? <Failure error={error} /> : <p class="empty">Loading…</p>}</main>;
}

function Session({ source, journal, error }: { source: Source; journal: Journal; error: Error | undefined }): VNode {
  const { session, summary } = journal;
  const steps = useMemo(() => withOutcomesAtSubmits(journal.steps), [journal]);
  const [view, setView] = useState('Screen');
  const [topic, setTopic] = useState('Step');
  const [chosen, select] = useChosenStep(session.id);
  // A running session is followed until a step is chosen. A report starts at its beginning.
  const step = steps[(chosen ?? 0) - 1] ?? (source.watch ? steps.at(-1) : steps[0]);
  const showStep = (number: number): void => {
    select(number);
    setView('Screen');
  };
  const stuck = summary.forms.filter(isStuck).length;

  return (
    <main class="session">
      <Failure error={error} />
      <Overview journal={journal} onView={setView} onTopic={setTopic} />
      {step ? (
        <>
          <Coverage steps={steps} selected={step.number} onSelect={select} />
          <div class="panes">
            <Timeline
              steps={steps}
              selected={step.number}
              onSelect={select}
              onFollow={source.watch && chosen ? () => select(undefined) : undefined}
            />
            <Tabs
              label="Views"
              current={view}
              onChoose={setView}
              tabs={[
                { name: 'Screen', content: <Stage source={source} steps={steps} step={step} /> },
                { name: 'Map', content: <ScreenMap source={source} steps={steps} step={step} onSelect={showStep} /> },
                { name: 'Export', content: <Export source={source} session={session} /> },
              ]}
            />
            <Tabs
              label="Details"
              current={topic}
              onChoose={setTopic}
              tabs={[
                { name: 'Step', content: <StepDetails step={step} start={session.createdAt} /> },
                {
                  name: 'Forms',
                  count: stuck,
                  tone: 'warn',
                  content: <Forms steps={steps} forms={summary.forms} onSelect={showStep} />,
                },
                {
                  name: 'Crashes',
                  count: summary.crashes.length,
                  tone: 'bad',
                  content: <Crashes crashes={summary.crashes} onSelect={showStep} />,
                },
                {
                  name: 'Guard',
                  count: summary.heldBack.length,
                  tone: 'warn',
                  content: <Guarding summary={summary} />,
                },
              ]}
            />
          </div>
        </>
      ) : (
        <p class="empty">This session has no steps yet.</p>
      )}
    </main>
  );
}

/** It is part of the address, so that a link can point at a step. */
function useChosenStep(session: string): [number | undefined, (step: number | undefined) => void] {
  const inAddress = (): number | undefined => Number(location.hash.split('/')[3]) || undefined;
  const [chosen, setChosen] = useState(inAddress);
  useWindowEvent('hashchange', () => setChosen(inAddress()));
  useEffect(() => {
    // Browsers refuse a flood of changes, as from an arrow key that is held down.
    const timer = setTimeout(() => history.replaceState(null, '', `#/sessions/${session}/${chosen ?? ''}`), 150);
    return () => clearTimeout(timer);
  }, [session, chosen]);
  return [chosen, setChosen];
}
