import { isBusy } from '../context/flow/loading.js';
import type { ScreenContext } from '../context/screen-context.js';
import type { Crash, Device } from '../device/device.js';
import type { ValueMap } from '../fill/user-values.js';
import type { Permissions } from '../guard/risks.js';
import type { CodeSources } from '../session/codes.js';
import { envNameOf } from '../derive/variables.js';
import type { Random } from '../support/random.js';
import { dateOn, isoFormat } from '../testcase/dates.js';
import { inlined } from '../testcase/flows.js';
import { isAssertion, type TestCase, type PlainStep } from '../testcase/test-case.js';
import { partsOf, resolveText } from '../testcase/text.js';
import { valuesOf } from '../testcase/variables.js';
import { AccountSteps } from './account-steps.js';
import { AppCrash, HeldBack, StepFailure } from './failure.js';
import { Lookout, type Patience } from './lookout.js';
import { Player, type Played } from './player.js';
import { objectionToTyping } from './secret-typing.js';
import { StepGuard, type Recording } from './step-guard.js';

export interface ReplayOptions extends Patience, CodeSources {
  /** How long a step waits for its target. */
  timeoutMs: number;
  repairs: boolean;
  /** Where secrets are read from. */
  env: Readonly<Record<string, string | undefined>>;
  /** Secrets that are never typed, and that an app may show. */
  hidden?: ValueMap | undefined;
  permissionsFor: (app: string) => Permissions;
  /** The values that the settings give to one package by name. */
  valuesSetFor: (packageName: string) => ValueMap;
  /** Set where nobody has read the steps, so that the guard weighs them all. */
  recording?: Recording | undefined;
  /** For fresh values. */
  random: Random;
  stopped: AbortSignal;
  /** Leave out an event whose target is not there or that is held back, and go on. For shrinking. */
  isLenient?: boolean | undefined;
}

export interface Replayed {
  /** Steps count with those of a flow in place of its call. For each that was reached, what came of it and the screen that it ended its search on. */
  played: (Played & { screen?: ScreenContext | undefined })[];
  failure?: {
    /** From 0. */
    step: number;
    message: string;
    candidates: readonly string[];
    crash?: Crash | undefined;
  };
  /** The screen as it was last seen. */
  screen: ScreenContext | undefined;
  /** By variable, and those that no variable holds. Whatever is written about the run must leave them out. */
  secrets: Record<string, string>;
  /** Of a recording: the forms that have caused a mail by now. */
  mailed: string[][];
}

const codeVariable = envNameOf('otp');

/** Throws now if the test needs a secret that is not set. A one-time code need not be, as it is sent during the run. */
export function checkSecrets(test: TestCase, { env, random }: Pick<ReplayOptions, 'env' | 'random'>): void {
  valuesOf(inlined(test).variables, { ...env, [codeVariable]: '…' }, random);
}

/** Runs one test. A failed step is a result; only a device that cannot be used is an error. */
export async function replay(given: TestCase, device: Device, options: ReplayOptions): Promise<Replayed> {
  const { env, stopped } = options;
  const [test, now] = [inlined(given), options.clock?.now() ?? Date.now()];
  const values = valuesOf(test.variables, { ...env, [codeVariable]: env[codeVariable] || '…' }, options.random, now);
  const settingOf = (name: string): string => {
    const variable = test.variables[name];
    return variable?.type === 'date' ? dateOn({ ...variable, format: isoFormat }, now) : (values[name] ?? '');
  };
  const guard = new StepGuard(test.app, options.permissionsFor(test.app), options.recording);
  const lookout = new Lookout(device, test.app, stopped, guard, options);
  const account = new AccountSteps(test.app, lookout, options);
  const player = new Player(lookout, {
    ...options,
    display: test.display,
    account,
    resolve: text => resolveText(text, name => values[name] ?? ''),
    resolveSetting: text => resolveText(text, settingOf),
    objectionTo: typing => objectionToTyping(typing, test, values, options.valuesSetFor),
  });
  const secretNames = Object.keys(values).filter(name =>
    ['secret', 'password'].includes(test.variables[name]?.type ?? ''),
  );
  const result = (failure?: Replayed['failure']): Replayed => ({
    played,
    screen: lookout.latest,
    secrets: {
      ...Object.fromEntries(secretNames.map(name => [name, values[name] ?? ''])),
      ...account.secrets,
      ...options.hidden,
    },
    mailed: guard.mailed,
    ...(failure && { failure }),
  });

  // An earlier test's crash is not this one's.
  await device.crashes(test.app, lookout.deadline());
  const played: Replayed['played'] = [];
  const readsMail = test.steps.some(
    step => step.type === 'open-link' || (!env[codeVariable] && codeNamedIn(step, test)),
  );
  if (readsMail) await account.watch([env[envNameOf('email')], options.inbox?.address]);
  try {
    for (const [at, step] of test.steps.entries()) {
      const code = env[codeVariable] ? undefined : codeNamedIn(step, test);
      if (code) values[code] = await account.code('target' in step ? step.target : undefined, codeVariable);
      // Fields may be typed ahead of their steps, but no submit is pressed before this.
      if (readsMail && step.type === 'type')
        await account.watch([resolveText(step.text, name => values[name] ?? '')], true);
      const screen = options.isLenient && step.type !== 'launch' ? await lookout.current() : undefined;
      const coming = options.isLenient ? [] : stepsBeforeCode(test.steps.slice(at + 1), test);
      played.push({
        screen,
        ...(await player.play(step, coming).catch((error: unknown) => passOver(error, step, options))),
      });
    }
    // The crash that a test is about may come from work that is still going on.
    await lookout.watch(context => test.crash === undefined || !isBusy(context) || undefined, options.timeoutMs);
    await lookout.checkForCrash();
    return result();
  } catch (error) {
    if (!(error instanceof StepFailure)) throw error;
    // Android may bring a crashed app straight back, on which the next step merely fails.
    const [late] = error instanceof AppCrash ? [error.crash] : await device.crashes(test.app, lookout.deadline());
    const { message, candidates } = late ? new AppCrash(late) : error;
    // A crash shows only as the next step looks for its target.
    return result({ step: Math.max(0, played.length - (late ? 1 : 0)), message, candidates, crash: late });
  }
}

/** What a test asserts last is what it is about. That no failure came shows too little alone. A crash is always seen. */
export function hasCheckedNothing(test: TestCase, { played }: Replayed): boolean {
  const { steps, crash } = inlined(test);
  const isCheck = (step: PlainStep): boolean => isAssertion(step) && step.type !== 'no-failure';
  const end = steps.findLastIndex(isCheck) + 1;
  const start = steps.slice(0, end).findLastIndex(step => !isAssertion(step)) + 1;
  const isChecked = (step: PlainStep, at: number): boolean => isCheck(step) && !played[start + at]?.unchecked;
  return crash === undefined && end > 0 && !steps.slice(start, end).some(isChecked);
}

function passOver(error: unknown, step: PlainStep, { isLenient }: ReplayOptions): Played {
  const isEvent = step.type !== 'launch' && !isAssertion(step);
  if (isLenient && isEvent && error instanceof StepFailure && !(error instanceof AppCrash))
    return { wasSkipped: true, wasHeld: error instanceof HeldBack };
  throw error;
}

/** A one-time code is fetched only as its step is reached. */
function stepsBeforeCode(steps: PlainStep[], test: TestCase): PlainStep[] {
  const end = steps.findIndex(step => codeNamedIn(step, test));
  return end < 0 ? steps : steps.slice(0, end);
}

function codeNamedIn(step: PlainStep, { variables }: TestCase): string | undefined {
  return (step.type === 'type' || step.type === 'keypad' ? partsOf(step.text) : [])
    .flatMap(part => (typeof part === 'string' ? [] : part.variable))
    .find(name => variables[name]?.type === 'secret' && variables[name].env === codeVariable);
}
