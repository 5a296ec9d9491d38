// A goal may give a password. It goes into its `edit` step, and into no summary, note or prompt.
import type { Clause } from './clauses.js';
import { isSecretField } from './reduce.js';

export function secretsOf(clauses: readonly Clause[]): string[] {
  return clauses.flatMap(({ values, name, object, place }) =>
    [...values, ...(name === undefined ? [] : [{ text: name, label: undefined }])]
      .filter(({ text, label }) => text && isSecretField({ label: label ?? `${object} ${place ?? ''}` }))
      .map(({ text }) => text),
  );
}

/** Each secret gets a mask of its own, so that a model can say where it goes. */
export function hiderOf(secrets: readonly string[]): (text: string) => string {
  const masks = [...new Set(secrets)].map((secret, at) => ({ secret, mask: '*'.repeat(3 + at) }));
  masks.sort((a, b) => b.secret.length - a.secret.length);
  return text => masks.reduce((shown, { secret, mask }) => shown.replaceAll(secret, mask), text);
}
