export interface ErrorDetails {
  /** A stable name for programs to test, such as `dump-cut-off`. */
  code: string;
  /** What the user can do about it. */
  remedy: string;
  cause?: unknown;
}

/** A failure that is not a bug of ours. The message names the cause and holds no secret. */
export abstract class FillipError extends Error {
  readonly code: string;
  readonly remedy: string;

  constructor(message: string, { code, remedy, cause }: ErrorDetails) {
    super(message, { cause });
    this.name = new.target.name;
    this.code = code;
    this.remedy = remedy;
  }
}

/** Bad usage or input: exit code 2, HTTP 400. */
export class InputError extends FillipError {}

/** Input past a stated limit: exit code 2, HTTP 413. */
export class LimitError extends InputError {}

/** A device or model that cannot be used now: exit code 3, HTTP 503. */
export class UnavailableError extends FillipError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a Node.js system error, such as `ENOENT`. */
export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
