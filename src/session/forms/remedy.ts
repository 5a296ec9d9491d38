import type { FormRun, TrackedField } from '../state.js';

/** The setting that would most likely get past a form that was given up. */
export function remedyFor(run: FormRun): string {
  if (run.fields.some(({ facts }) => facts.type === 'otp'))
    return 'codeCommand: COMMAND, which prints the one-time code, or values: { otp: … }';
  if (run.purpose === 'sign-in') return valuesFor(run.fields.filter(({ control }) => control === 'text').map(kindKey));
  const mostFaults = Math.max(...run.fields.map(({ faults }) => faults));
  const suspects = run.fields.filter(({ faults, confirms }) => faults === mostFaults && !confirms);
  return valuesFor(suspects.slice(0, 3).map(ownKey));
}

function valuesFor(keys: readonly string[]): string {
  return `values: { ${[...new Set(keys)].map(key => `${/^[\w-]+$/.test(key) ? key : JSON.stringify(key)}: …`).join(', ')} }`;
}

function kindKey(field: TrackedField): string {
  return ['email', 'username', 'phone', 'password', 'pin'].includes(field.facts.type)
    ? field.facts.type
    : ownKey(field);
}

function ownKey({ facts, resourceId }: TrackedField): string {
  return facts.label || resourceId || facts.type;
}
