import { clausesOf } from '../../guide/abstraction/clauses.js';
import { isSecretField } from '../../guide/abstraction/reduce.js';
import { secretsOf } from '../../guide/abstraction/secrets.js';
import type { Logic } from '../../guide/logic.js';

/** The passwords that a goal gives. They become values of the user's, and so are kept out of the store and the test. */
export function secretsIn({
  goal,
  logic,
}: {
  goal?: string | undefined;
  logic?: Logic | undefined;
}): Record<string, string> {
  const ways = logic?.steps.flatMap(step => step.ways) ?? [];
  const typed = ways.flatMap(({ value, widget }) => (value && isSecretField(widget) ? value : []));
  const secrets = new Set([...(goal ? secretsOf(clausesOf(goal)) : []), ...typed]);
  return Object.fromEntries([...secrets].map((secret, at) => [at ? `secret-${at + 1}` : 'secret', secret]));
}
