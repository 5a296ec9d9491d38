import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

export interface Tab {
  name: string;
  count?: number;
  tone?: string;
  content: ComponentChildren;
}

interface Props {
  label: string;
  tabs: Tab[];
  current: string;
  onChoose: (name: string) => void;
}

const moves: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs({ label, tabs, current, onChoose }: Props): VNode {
  const id = useId();
  const at = tabs.findIndex(({ name }) => name === current);
  const move = (event: KeyboardEvent): void => {
    const by = moves[event.key];
    if (!by) return;
    const button = (event.currentTarget as HTMLElement).children[(at + by + tabs.length) % tabs.length] as HTMLElement;
    button.focus();
    button.click();
  };
  return (
    <section class="pane" aria-label={label}>
      <div role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map(({ name, count, tone = '' }) => (
          <button
            role="tab"
            id={id + name}
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChoose(name)}
          >
            {name} {Boolean(count) && <span class={`badge ${tone}`}>{count}</span>}
          </button>
        ))}
      </div>
      <div key={current} role="tabpanel" aria-labelledby={id + current} tabIndex={0}>
        {tabs[at]?.content}
      </div>
    </section>
  );
}
