import { limitPassedBy } from '../screen/json.js';
import { LimitError } from '../support/errors.js';

/** Beside its screens. A schema finds fault with each item of a list before it looks at the list's length. */
const mostItems = 100_000;

/** Before it is parsed. What is nested too deeply cannot even be written back as JSON. */
export function checkJsonSize(text: string): void {
  const limit = limitPassedBy(text);
  if (limit) throw pastLimit(limit === 'depth' ? 'is nested too deeply' : 'has too many lists and objects');
}

export function checkItemCount(params: unknown): void {
  const items = [params];
  for (const item of items) {
    if (typeof item !== 'object' || item === null) continue;
    const inner: unknown[] = Array.isArray(item) ? item : Object.values({ ...item, screen: undefined });
    if (items.length + inner.length > mostItems) throw pastLimit(`has more than the limit of ${mostItems} items`);
    for (const one of inner) items.push(one);
  }
}

function pastLimit(detail: string): LimitError {
  return new LimitError(`The request ${detail}.`, {
    code: 'request-too-large',
    remedy: 'GET /v1/openapi.json describes each request.',
  });
}
