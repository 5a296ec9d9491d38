import type { Candidate } from '../../src/policy/policy.js';
import type { Rig } from './rig.js';

/** One first try of a control or a form by Fillip's explorer, and what came of it. */
export interface Try {
  features: Candidate['features'];
  /** With the way there, and all of a form's. */
  actions: number;
  /** New ones, by the app's own record. */
  screens: number;
  forms: number;
}

const formFeatures = ['form', 'signsIn', 'signsUp', 'nextStep'];

/** Follows the journal of a run that is about to start. The result gives the tries so far. */
export function watchTries({ runtime, subject }: Rig): () => Try[] {
  const tries: Try[] = [];
  let [seen, distance] = [0, 0];
  let open: Try | undefined;
  const settle = (): Try[] => {
    if (open) open.screens += subject.screens().size - seen;
    seen = subject.screens().size;
    return tries;
  };
  runtime.sessions.subscribe('*', step => {
    if (step.kind !== 'answer') return;
    // A step is recorded before it is carried out, so whatever is new is due to the one before.
    settle();
    if (open && step.outcome?.result === 'accepted') open.forms++;
    const features = step.candidates?.[0]?.features;
    const isExplorers = features && (!step.part || formFeatures.some(name => features[name]));
    const isOnTheWay = !features || ['distance', 'back', 'restart'].some(name => features[name]);
    if (isExplorers && !isOnTheWay && ['tap', 'long-tap', 'swipe', 'type'].includes(step.action.type)) {
      tries.push((open = { features: { ...features, distance }, actions: distance, screens: 0, forms: 0 }));
      distance = 0;
    } else if (isExplorers && step.action.type !== 'wait') open = undefined;
    if (['wait', 'none', 'done'].includes(step.action.type)) return;
    if (open) open.actions++;
    else if (tries.length) distance++;
  });
  return settle;
}
