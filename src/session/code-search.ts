import type { Bystander, Notification } from '../device/device.js';
import type { Setting } from '../fill/form-rules.js';
import { codeIn, runCodeCommand } from './codes.js';

const codeLifeMs = 5 * 60_000;

export interface CodeSources {
  /** The user's command, which prints the latest code. */
  command: string | undefined;
  device: (() => Promise<Bystander>) | undefined;
  /** Those that were typed already. */
  used: readonly string[];
  now: number;
}

/** The latest one-time code for the account that Fillip is using. */
export async function searchForCode(
  { context, persona, memory, values }: Setting,
  { command, device, used, now }: CodeSources,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (command) {
    const { email = persona.email, phone = '' } = memory.account();
    const variables = {
      FILLIP_APP: context.app.packageName,
      FILLIP_EMAIL: values.get('email') ?? email,
      FILLIP_PHONE: values.get('phone') ?? phone,
    };
    return runCodeCommand(command, variables, signal);
  }
  return device && codeFromNotifications(await (await device()).notifications(signal), now - codeLifeMs, used);
}

export function codeFromNotifications(
  notifications: readonly Notification[],
  since: number,
  used: readonly string[],
): string | undefined {
  return notifications
    .filter(({ postedAt }) => postedAt > since)
    .sort((a, b) => b.postedAt - a.postedAt)
    .map(({ title, text }) => codeIn(`${text} ${title}`))
    .find(code => code && !used.includes(code));
}
