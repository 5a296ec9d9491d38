import type { Clock } from './clock.js';

export interface LogEntry {
  time: number;
  buffer: 'main' | 'system' | 'crash';
  pid: number;
  level: 'V' | 'D' | 'I' | 'W' | 'E' | 'F';
  tag: string;
  message: string;
}

const capacity = 5000;
const systemPid = 612;

export class Logcat {
  entries: LogEntry[] = [];
  readonly followers = new Set<(entry: LogEntry) => void>();

  constructor(private readonly clock: Clock) {
    // A real log is never about one app alone, and a reader that forgets so should be caught out.
    this.system('I', 'ActivityManager', 'Start proc 1422:com.android.providers.calendar/u0a61 for content provider');
    this.crash('com.vendor.weather', 1790, 'java.lang.IllegalStateException: No location provider');
    this.write({ buffer: 'main', pid: 1033, level: 'W', tag: 'WifiHAL', message: 'Scan results are stale' });
  }

  write({ message, ...source }: Omit<LogEntry, 'time'>): void {
    const time = this.clock.now();
    for (const line of message.split('\n')) {
      const entry = { ...source, time, message: line };
      if (this.entries.push(entry) > capacity) this.entries.shift();
      for (const follower of this.followers) follower(entry);
    }
  }

  system(level: LogEntry['level'], tag: string, message: string): void {
    this.write({ buffer: 'system', pid: systemPid, level, tag, message });
  }

  crash(packageName: string, pid: number, exception: string): void {
    const message = [
      'FATAL EXCEPTION: main',
      `Process: ${packageName}, PID: ${pid}`,
      exception,
      `\tat ${packageName}.ui.ActionHandler.onClick(ActionHandler.kt:48)`,
      '\tat android.view.View.performClick(View.java:7659)',
      '\tat android.os.Looper.loop(Looper.java:294)',
    ].join('\n');
    this.write({ buffer: 'crash', pid, level: 'E', tag: 'AndroidRuntime', message });
  }

  anr(packageName: string, activity: string, pid: number, reason: string): void {
    this.system('E', 'ActivityManager', `ANR in ${packageName} (${activity})\nPID: ${pid}\nReason: ${reason}`);
  }
}
