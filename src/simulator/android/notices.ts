import type { Clock } from './clock.js';

export interface Toast {
  packageName: string;
  text: string;
  time: number;
}

export interface Notification extends Toast {
  title: string;
}

const toastMilliseconds = 2000;

/** What apps say outside their own windows. */
export class Notices {
  readonly notifications: Notification[] = [];
  private latestToast: Toast | undefined;
  private untaken: string[] = [];
  private takenNotifications = 0;

  constructor(private readonly clock: Clock) {}

  toast(packageName: string, text: string): void {
    this.latestToast = { packageName, text, time: this.clock.now() };
    this.untaken.push(text);
  }

  notify(packageName: string, title: string, text: string): void {
    this.notifications.push({ packageName, title, text, time: this.clock.now() });
  }

  visibleToasts(): Toast[] {
    const toast = this.latestToast;
    return toast && this.clock.now() - toast.time < toastMilliseconds ? [toast] : [];
  }

  takeNotifications(): Notification[] {
    const untaken = this.notifications.slice(this.takenNotifications);
    this.takenNotifications = this.notifications.length;
    return untaken;
  }

  takeToasts(): string[] {
    return this.untaken.splice(0);
  }
}
