import { jsonOrNothing, propertyOf, textOf } from '../support/json.js';
import { ModelError } from './errors.js';

const maxQuoted = 160;

/** A response with an error status. */
export class HttpFailure extends ModelError {
  readonly status: number;
  /** The server's explanation in full, led by the parameter that it blames, if any. */
  readonly complaint: string;
  readonly retryAfterMs: number | undefined;

  constructor({ status, headers }: Response, body: string, now: number) {
    const json = jsonOrNothing(body);
    const error = propertyOf(json, 'error') ?? json;
    const explanation = textOf(propertyOf(error, 'message')) || textOf(error) || (/^\s*</.test(body) ? '' : body);
    const isTransient = ([408, 409, 429].includes(status) || status >= 500) && !body.includes('insufficient_quota');
    const quote = explanation
      .replace(/[\p{C}\s]+/gu, ' ')
      .trim()
      .slice(0, maxQuoted);
    super(
      isTransient ? 'model-busy' : 'model-refused',
      `the model server ${isTransient ? 'is busy or failing' : 'refused the request'} (HTTP ${status}${quote && `: ${quote}`})`,
    );
    this.status = status;
    this.complaint = `${textOf(propertyOf(error, 'param'))} ${explanation}`;
    this.retryAfterMs = retryAfterOf(headers, now);
  }
}

function retryAfterOf(headers: Headers, now: number): number | undefined {
  const retryAfter = headers.get('retry-after') ?? '';
  const readings = [
    parseFloat(headers.get('retry-after-ms') ?? ''),
    parseFloat(retryAfter) * 1000,
    Date.parse(retryAfter) - now,
  ];
  const delay = readings.find(Number.isFinite);
  return delay === undefined ? undefined : Math.max(0, delay);
}
