import type { Device } from '../device/device.js';
import { UserValues } from '../fill/user-values.js';
import { combined } from '../guard/risks.js';
import { crashKeyOf } from '../journal/tally.js';
import type { Draft } from '../derive/derive.js';
import { deadlineAfter } from '../support/deadline.js';
import { inlined } from '../testcase/flows.js';
import { withUsedVariables } from '../testcase/step-texts.js';
import type { TestCase, TestStep } from '../testcase/test-case.js';
import { hasCheckedNothing, replay, type Replayed, type ReplayOptions } from './replay.js';
import { shrink } from './shrink.js';

export type Verdict = Verified | { why: string };

interface Verified {
  test: TestCase;
  replays: number;
  heldAtOnce: boolean;
  ranOutOfTime?: boolean;
  /** Its steps ran, but what it asserts cannot be seen on this device. */
  isUnchecked?: boolean;
}

export interface VerifyOptions extends ReplayOptions {
  /** How long it may look for a longer or a shorter way. The first replay and the last come on top. */
  searchMs?: number | undefined;
  /** It is told before each replay of that search. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Progress {
  /** So far. */
  replays: number;
  /** Of the way that is being tried, or once that `holds`, of the shortest so far. */
  steps: number;
  holds: boolean;
}

const defaultSearchMs = 300_000;

/**
 * Replays a draft, and the longer ways if it does not hold. What holds is shrunk, unless it is the short way through
 * screens that were all seen: a crash always is. Nobody has read these steps, and leaving some out can put a tap on
 * another screen, so the guard weighs each of them.
 */
export function verify(draft: Draft, device: Device, options: VerifyOptions): Promise<Verdict> {
  return new Verification(draft, device, options).verdict();
}

class Verification {
  private readonly options: VerifyOptions;
  private replays = 0;

  constructor(
    private readonly draft: Draft,
    private readonly device: Device,
    given: VerifyOptions,
  ) {
    const { goal, deny } = draft;
    this.options = {
      ...given,
      repairs: false,
      unanswered: new Set(),
      recording: { goal },
      permissionsFor: app => combined(given.permissionsFor(app), { deny }),
    };
  }

  async verdict(): Promise<Verdict> {
    const { draft, options } = this;
    const needsShrinking = draft.test.crash !== undefined || inlined(draft.test).steps.some(isByPoint);
    const first = await this.run(draft.test);
    const heldAtOnce = this.holds(first);
    if (heldAtOnce && hasCheckedNothing(draft.test, first))
      return { test: draft.test, replays: this.replays, heldAtOnce, isUnchecked: true };
    if (heldAtOnce && !needsShrinking) return { test: draft.test, replays: this.replays, heldAtOnce };

    const timeIsUp = deadlineAfter(options.searchMs ?? defaultSearchMs, options.stopped);
    const test = (await this.search(heldAtOnce, timeIsUp)) ?? (heldAtOnce ? draft.test : undefined);
    if (test) return { test, replays: this.replays, heldAtOnce, ...(timeIsUp.aborted && { ranOutOfTime: true }) };
    return { why: whyNot(first) + (timeIsUp.aborted ? ' The time was up before every longer way was tried.' : '') };
  }

  private async search(hasHeld: boolean, timeIsUp: AbortSignal): Promise<TestCase | undefined> {
    const tried = new Set<string>();
    for (const test of waysOf(this.draft, hasHeld)) {
      if (tried.has(JSON.stringify(test.steps))) continue;
      tried.add(JSON.stringify(test.steps));
      // A submit that the app has ignored on one way may be answered on a longer one.
      if (!hasHeld && test.crash === undefined) this.options.unanswered?.clear();
      const shrunk = await this.shrunk(test, timeIsUp);
      if (shrunk && this.holds(await this.run(shrunk, { unanswered: new Set() }))) return shrunk;
      if (timeIsUp.aborted) break;
    }
    return undefined;
  }

  private async shrunk(test: TestCase, timeIsUp: AbortSignal): Promise<TestCase | undefined> {
    const { draft, options } = this;
    const kept = test.crash === undefined ? draft.testedSteps : 0;
    // Hundreds of trials must not be hundreds of mails.
    let mailed: string[][] = [];
    let shortest: number | undefined;
    const trial = async (steps: TestStep[]): Promise<Replayed['played'] | undefined> => {
      options.onProgress?.({ replays: this.replays, steps: shortest ?? steps.length, holds: shortest !== undefined });
      // Most trials are meant to lose their way, so they wait only for a screen that is still changing.
      const more = { isLenient: true, timeoutMs: 0, recording: { goal: draft.goal, mailed }, stopped: timeIsUp };
      const result = await this.run({ ...test, steps }, more).catch((error: unknown) => {
        if (!timeIsUp.aborted || options.stopped.aborted) throw error;
      });
      // A trial that was cut short shows nothing.
      if (!result || timeIsUp.aborted) return undefined;
      ({ mailed } = result);
      // Any steps would do for an assertion that cannot be checked.
      if (hasCheckedNothing({ ...test, steps }, result)) return undefined;
      // Without the steps that it tests it would be another test, whether or not its assertions notice.
      const played = playedByStep(steps, result.played);
      if (!this.holds(result) || played.slice(Math.max(0, steps.length - kept)).some(({ wasHeld }) => wasHeld))
        return undefined;
      shortest = played.length;
      return played;
    };
    const steps = await shrink(test.steps, { kept, shortcuts: draft.shortcuts, trial, timeIsUp });
    options.stopped.throwIfAborted();
    return steps && withUsedVariables({ ...test, steps });
  }

  private run(test: TestCase, more?: Partial<ReplayOptions>): Promise<Replayed> {
    this.replays++;
    return replay(test, this.device, { ...this.options, ...more });
  }

  private holds({ failure }: Replayed): boolean {
    const { crash } = this.draft.test;
    return crash === undefined ? !failure : crashKeyOf(failure?.crash?.summary ?? '') === crashKeyOf(crash);
  }
}

function whyNot({ failure, secrets }: Replayed): string {
  if (!failure) return 'the crash did not come again.';
  const nearest = failure.candidates.length ? ` Nearest on the screen: ${failure.candidates.join('; ')}.` : '';
  return new UserValues(secrets).redact(`step ${failure.step + 1} fails on replay: ${failure.message}${nearest}`);
}

/** A flow stays whole, so its call counts as one step, made on the screen where its first is. */
function playedByStep(steps: readonly TestStep[], played: Replayed['played']): Replayed['played'] {
  let next = 0;
  return steps.flatMap(step => {
    const own = played.slice(next, (next += step.type === 'run' ? step.flow.steps.length : 1));
    return step.type === 'run' && own.length ? { screen: own[0]?.screen } : own;
  });
}

function* waysOf(draft: Draft, hasHeld: boolean): Generator<TestCase> {
  yield draft.test;
  if (!hasHeld) yield* draft.alternatives();
}

function isByPoint(step: TestStep): boolean {
  return 'target' in step && step.target?.point !== undefined;
}
