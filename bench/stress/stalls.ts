import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../../src/support/data-files.js';
import type { Caller, ServerProcess } from '../support/server-process.js';
import { percentile } from '../support/suite.js';
import { Explorer, jsonCall } from './explorer.js';
import { peakMemoryMbOf, round } from './gauges.js';
import { largeDumps } from './large-dumps.js';
import { whileExploring, withLargeDevice } from './on-device.js';

const [everyMs, quietMs] = [25, 3000];

/** What the other callers met while some long work ran. */
interface Waits {
  answers: number;
  p99Ms: number;
  /** As a multiple of the median with nothing else to do. */
  p99Times: number;
  longestMs: number;
}

/** The time of the work at full size, and as a multiple of that at a quarter of it: 4 is in step with the size. */
type Cost = [ms: number, growth: number];

/** Other callers beside dumps that come near the limits, sent or read from a device, and beside a long export. */
export async function runStalls(daemon: ServerProcess, folder: string, scale: number): Promise<object> {
  const size = Math.min(1, scale);
  const dumps = Object.entries(largeDumps).map(
    ([name, make]) => [name, Buffer.from(make(size / 4)), Buffer.from(make(size))] as const,
  );
  const [short, long] = [await sessionOf(daemon, 2500 * scale), await sessionOf(daemon, 10_000 * scale)];
  const beside = otherCallers(daemon);
  await beside(() => sleep(quietMs));
  const usualMs = percentile(await beside(() => sleep(quietMs)), 0.5);
  const waitsOf = (times: number[]): Waits => ({
    answers: times.length,
    p99Ms: round(percentile(times, 0.99), 1),
    p99Times: round(percentile(times, 0.99) / usualMs, 1),
    longestMs: round(percentile(times, 1), 1),
  });

  const costs: Record<string, Cost> = {};
  const note = async (name: string, quarter: () => Promise<unknown>, full: () => Promise<unknown>): Promise<void> => {
    const [quarterMs, fullMs] = [await timeOf(quarter), await timeOf(full)];
    costs[name] = [Math.round(fullMs), round(fullMs / quarterMs, 1)];
  };
  const answer = async (dump: Buffer): Promise<void> => {
    await daemon.call('/v1/fill', dump);
    await daemon.call(`/v1/sessions/${await newSession(daemon)}/next`, dump);
  };
  const besideDumps = await beside(async () => {
    for (const [name, quarter, full] of dumps)
      await note(
        name,
        () => answer(quarter),
        () => answer(full),
      );
  });
  const { besideExplore, besideDevice } = await withLargeDevice(size, async large => {
    const besideExplore = await whileExploring(large, folder, async (explore, steps) => {
      // Its start is not what is measured.
      await otherCallers(explore)(() => steps(4));
      large.enlarge();
      // The first of these may have begun on a small screen.
      return otherCallers(explore)(() => steps(3));
    });
    const options = { device: large.device, app: { package: large.app } };
    const next = async (body: Buffer): Promise<unknown> =>
      daemon.call(`/v1/sessions/${await newSession(daemon, options)}/next`, body);
    const sent = Buffer.from(largeDumps.rows?.(size) ?? '');
    return { besideExplore, besideDevice: await beside(() => next(sent).then(() => next(Buffer.from('{}')))) };
  });
  const exported = (session: string) => () => daemon.call(`/v1/sessions/${session}/export?format=maestro`);
  const besideExport = await beside(async () => {
    // The first also loads the code.
    for (let turn = 0; turn < 2; turn++) await note('export', exported(short), exported(long));
  });
  return {
    usualMs: round(usualMs),
    besideDumps: waitsOf(besideDumps),
    besideDevice: waitsOf(besideDevice),
    besideExplore: waitsOf(besideExplore),
    besideExport: waitsOf(besideExport),
    msAndGrowth: costs,
    peakMemoryMb: Math.round(peakMemoryMbOf(daemon.pid)),
  };
}

/**
 * Times small requests, fills and steps by turns, for as long as some work runs. They are sent by the clock: callers
 * that waited for each answer would count a stall of seconds only once.
 */
function otherCallers(daemon: Caller): (work: () => Promise<unknown>) => Promise<number[]> {
  const dump = readFileSync(packagePath('examples', 'sign-up.xml'));
  // Each step is a new session's first: one that is shown the same screen again and again waits for it to change.
  const answer = async (turn: number): Promise<number> =>
    timeOf(async () => daemon.call(turn % 2 ? '/v1/fill' : `/v1/sessions/${await newSession(daemon)}/next`, dump));
  return async work => {
    const times: Promise<number>[] = [];
    const timer = setInterval(() => {
      const time = answer(times.length);
      // A failure is thrown below, where the suite can still stop the daemon.
      time.catch(() => undefined);
      times.push(time);
    }, everyMs);
    await work().finally(() => clearInterval(timer));
    return Promise.all(times);
  };
}

async function newSession(daemon: Caller, options = {}): Promise<string> {
  return (JSON.parse(await daemon.call('/v1/sessions', Buffer.from(JSON.stringify(options)))) as { id: string }).id;
}

async function sessionOf(daemon: ServerProcess, steps: number): Promise<string> {
  const explorer = new Explorer(1, { next: { steer: true } });
  const call = jsonCall((path, body) => daemon.call(path, body));
  let reached = 0;
  explorer.onStep = number => (reached = number);
  while (reached < steps) await explorer.turn(call);
  return explorer.session ?? '';
}

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}
