import { once } from 'node:events';
import { WebSocket } from 'ws';
import { messageOf } from '../../src/support/errors.js';
import { Random } from '../../src/support/random.js';
import type { ServerProcess } from '../support/server-process.js';
import { percentile } from '../support/suite.js';
import { Explorer, jsonCall } from './explorer.js';
import { cpuMsOf, peakMemoryMbOf, round } from './gauges.js';

const callers = 32;
const goals = ['sign in', 'sign up', 'add a task', 'search for a product and add it to the cart'];

export interface Crowd {
  callers: number;
  requests: number;
  sessions: number;
  steps: number;
  failures: number;
  /** Steps that the subscriber who reads did not get. */
  missedSteps: number;
  /** Resident after each tenth of the requests. */
  memoryMb: number[];
  peakMemoryMb: number;
  cpuMsPerRequest: number;
  medianMs: number;
  p99Ms: number;
}

/** Many callers at once, each with one short session after another, which it simply abandons. */
export async function runCrowd(daemon: ServerProcess, requests: number): Promise<Crowd> {
  const [reader, deaf] = [await subscribeToAll(daemon), await subscribeToAll(daemon)];
  const counts = { sessions: 0, steps: 0, heard: 0, failures: 0 };
  reader.on('message', () => counts.heard++);
  deaf.pause();
  const times: number[] = [];
  const memoryMb: number[] = [];
  const call = jsonCall(async (path, body) => {
    const sent = performance.now();
    const reply = await daemon.call(path, body);
    if (times.push(performance.now() - sent) % Math.floor(requests / 10) === 0) {
      memoryMb.push(Math.round(daemon.memoryMb()));
      console.error(`${times.length} requests: ${memoryMb.at(-1)} MB`);
    }
    return reply;
  });

  const visit = async (seed: number): Promise<void> => {
    const random = new Random('crowd', seed);
    const explorer = new Explorer(seed, extrasFor(random));
    let screen = '';
    for (let turns = random.integer(3, 30); turns > 0; turns--) screen = await explorer.turn(call);
    await call('/v1/fill', { screen, seed });
    const { steps } = await call<{ steps: number }>(`/v1/sessions/${explorer.session}/summary`);
    counts.steps += steps;
  };
  const cpuBefore = cpuMsOf(daemon.pid);
  const work = async (): Promise<void> => {
    while (times.length < requests && counts.failures < 100)
      await visit(++counts.sessions).catch((error: unknown) => {
        counts.failures++;
        console.error(messageOf(error));
      });
  };
  await Promise.all(Array.from({ length: callers }, work));

  // Its answer comes after every step that was sent before.
  if (reader.readyState === WebSocket.OPEN) {
    reader.ping();
    await once(reader, 'pong');
  }
  for (const socket of [reader, deaf]) socket.terminate();
  const { heard, ...totals } = counts;
  return {
    callers,
    requests: times.length,
    ...totals,
    missedSteps: counts.steps - heard,
    memoryMb,
    peakMemoryMb: Math.round(peakMemoryMbOf(daemon.pid)),
    cpuMsPerRequest: round((cpuMsOf(daemon.pid) - cpuBefore) / times.length),
    medianMs: round(percentile(times, 0.5)),
    p99Ms: round(percentile(times, 0.99)),
  };
}

/** Of ten sessions, one has a goal, one is steered, and two bring a password. */
function extrasFor(random: Random): { session?: object; next?: object } {
  const lot = random.integer(1, 10);
  if (lot === 1) return { session: { goal: random.pick(goals) } };
  if (lot === 2) return { next: { steer: true, functions: 5 } };
  return lot <= 4 ? { session: { values: { password: `Pw-${random.digits(12)}` } } } : {};
}

async function subscribeToAll({ url, headers }: ServerProcess): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/v1/ws`, { headers });
  await once(socket, 'open');
  socket.send(JSON.stringify({ method: 'subscribe', session: '*' }));
  await once(socket, 'message');
  return socket;
}
