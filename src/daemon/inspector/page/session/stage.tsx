import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StepLocation, Step } from '../../model.js';
import { useLoaded } from '../hooks.js';
import { Failure } from '../parts/failure.js';
import { Screen, type Mark } from '../parts/screen.js';
import type { Source } from '../sources/source.js';
import { actionOf, wordingOf } from './wording.js';

/** The screen that a step took place on. An event has none of its own. */
export function locationAt(steps: readonly Step[], { number }: Step): StepLocation | undefined {
  return steps.findLast((step): step is Step & StepLocation => step.number <= number && step.kind !== 'event');
}

export function Stage({ source, steps, step }: { source: Source; steps: readonly Step[]; step: Step }): VNode {
  const [prefersWireframe, setPrefersWireframe] = useState(false);
  const after = steps.find(
    (later): later is Step & StepLocation => later.number > step.number && later.kind !== 'event',
  );
  const bounds = actionOf(step)?.target?.bounds;
  const marks = bounds ? [{ bounds, label: wordingOf(step).verb }] : [];
  const shared = { source, prefersWireframe, onPrefer: setPrefersWireframe };
  return (
    <div class="stage">
      <Shot name="Before" where={locationAt(steps, step)} marks={marks} isLatest={!after} {...shared} />
      <Shot name="After" where={after} marks={[]} isLatest={after === steps.at(-1)} {...shared} />
    </div>
  );
}

interface ShotProps {
  name: string;
  source: Source;
  where: StepLocation | undefined;
  marks: Mark[];
  /** Its screenshot may still be on its way, so it is asked for again when another step has come. */
  isLatest: boolean;
  prefersWireframe: boolean;
  onPrefer: (wireframe: boolean) => void;
}

function Shot({ name, source, where, marks, isLatest, prefersWireframe, onPrefer }: ShotProps): VNode {
  const id = where?.screen;
  const { value, error } = useLoaded(async () => {
    const [wireframe, screenshot] = id ? await Promise.all([source.wireframe(id), source.screenshot(id)]) : [];
    return { id, wireframe, screenshot };
  }, [source, id, isLatest]);
  const absence = where ? 'This screen is left out, to keep the report small.' : 'No screen was seen.';
  return (
    <figure>
      <figcaption>
        <span class="quiet">{name}</span> <bdi>{where?.title}</bdi>
        {value?.screenshot && (
          <button class="small" onClick={() => onPrefer(!prefersWireframe)}>
            {prefersWireframe ? 'Screenshot' : 'Wireframe'}
          </button>
        )}
      </figcaption>
      <Failure error={error} />
      {value?.wireframe ? (
        <Screen
          wireframe={value.wireframe}
          label={`${name}: ${where?.title ?? ''}`}
          screenshot={prefersWireframe ? null : value.screenshot}
          marks={value.id === id ? marks : []}
        />
      ) : (
        value && <p class="empty">{absence}</p>
      )}
    </figure>
  );
}
