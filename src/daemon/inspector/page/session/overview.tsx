import type { VNode } from 'preact';
import { counted, duration, moment } from '../format.js';
import type { Journal } from '../sources/source.js';
import { isPassed, isStuck } from './outcomes.js';

interface Props {
  journal: Journal;
  onView: (name: string) => void;
  onTopic: (name: string) => void;
}

export function Overview({ journal: { session, summary }, onView, onTopic }: Props): VNode {
  const { screens, forms, crashes, heldBack, effects, actions, model } = summary;
  const [passed, stuck] = [forms.filter(isPassed).length, forms.filter(isStuck).length];
  const facts = [
    moment(session.createdAt),
    duration(session.updatedAt - session.createdAt),
    `${counted(actions.fillip + actions.explorer, 'action')}, ${actions.fillip.toLocaleString('en')} by Fillip`,
    model.calls ? `${counted(model.calls, 'model call')}, ${counted(model.tokens, 'token')}` : 'no model call',
  ];
  return (
    <div class="overview">
      <div class="identity">
        <h1>{session.app || 'No app seen'}</h1>
        <p class="quiet">
          <code>{session.id}</code> · {facts.join(' · ')}
        </p>
      </div>
      <button class="chip" onClick={() => onView('Map')}>
        {counted(screens.length, 'screen')}
      </button>
      <button class={passed ? 'chip good' : 'chip'} onClick={() => onTopic('Forms')}>
        {counted(passed, 'form')} passed
      </button>
      <button class={stuck ? 'chip warn' : 'chip'} onClick={() => onTopic('Forms')}>
        {stuck} stuck
      </button>
      <button class={crashes.length ? 'chip bad' : 'chip'} onClick={() => onTopic('Crashes')}>
        {counted(crashes.length, 'crash', 'crashes')}
      </button>
      <button class={heldBack.length ? 'chip warn' : 'chip'} onClick={() => onTopic('Guard')}>
        {heldBack.length} held back
      </button>
      <button class="chip" onClick={() => onTopic('Guard')}>
        {counted(
          effects.reduce((sum, { count }) => sum + count, 0),
          'effect',
        )}
      </button>
      <button class="primary" onClick={() => onView('Export')}>
        Export tests
      </button>
    </div>
  );
}
