import type { ServerProcess } from '../support/server-process.js';
import { percentile } from '../support/suite.js';
import { Explorer, jsonCall } from './explorer.js';
import { cpuMsOf, round } from './gauges.js';

const extras = { next: { steer: true } };
const seed = 1;
const rounds = 10;

interface Cost {
  medianMs: number;
  cpuMsPerRequest: number;
}

export interface Marathon {
  steps: number;
  start: Cost;
  end: Cost;
  memoryMb: number;
}

/**
 * One long session. What a step costs depends on its screen, on how warm the daemon is and on the machine's load, so the
 * end is not compared with the session's own past: it and a new session take turns at answering the same requests.
 */
export async function runMarathon(daemon: ServerProcess, steps: number): Promise<Marathon> {
  const script: [route: string, body: Buffer | undefined][] = [];
  const call = jsonCall((path, body) => {
    if (script.length <= steps / 10) script.push([path.replace(/.*\//, ''), body]);
    return daemon.call(path, body);
  });
  const explorer = new Explorer(seed, extras);
  let reached = 0;
  explorer.onStep = number => (reached = number);
  while (reached < steps) await explorer.turn(call);

  const [creation, ...requests] = script;
  const { id } = JSON.parse(await daemon.call('/v1/sessions', creation?.[1])) as { id: string };
  const [start, end] = [new Meter(daemon, id), new Meter(daemon, explorer.session ?? '')];
  const size = Math.ceil(requests.length / rounds);
  for (let at = 0; at < rounds; at++)
    for (const meter of at % 2 ? [start, end] : [end, start])
      await meter.send(requests.slice(at * size, (at + 1) * size));
  return { steps: reached, start: start.cost(), end: end.cost(), memoryMb: Math.round(daemon.memoryMb()) };
}

class Meter {
  private readonly answerMs: number[] = [];
  private requests = 0;
  private cpuMs = 0;

  constructor(
    private readonly daemon: ServerProcess,
    private readonly session: string,
  ) {}

  async send(requests: readonly [route: string, body: Buffer | undefined][]): Promise<void> {
    const before = cpuMsOf(this.daemon.pid);
    for (const [route, body = Buffer.alloc(0)] of requests) {
      const ms = await this.daemon.time(`/v1/sessions/${this.session}/${route}`, body);
      if (route === 'next') this.answerMs.push(ms);
    }
    this.requests += requests.length;
    this.cpuMs += cpuMsOf(this.daemon.pid) - before;
  }

  cost(): Cost {
    return { medianMs: round(percentile(this.answerMs, 0.5)), cpuMsPerRequest: round(this.cpuMs / this.requests) };
  }
}
