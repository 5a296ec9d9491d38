import type { Bystander, Notification } from '../device/device.js';
import type { Setting } from '../fill/form-rules.js';
import { codeIn, runCodeCommand } from './codes.js';
import type { Secrets, Services } from './services.js';
import type { Turn } from './turn.js';

const codeLifeMs = 5 * 60_000;

interface CodeSources {
  /** The user's command, which prints the latest code. */
  command: string | undefined;
  device: (() => Promise<Bystander>) | undefined;
  /** Those that were typed already. */
  used: readonly string[];
  now: number;
}

/** Looks for a one-time code and, if there is one, makes it the user's value for `otp`. */
export async function findCode(
  setting: Setting,
  secrets: Secrets,
  services: Services,
  device: CodeSources['device'],
  signal: AbortSignal,
): ReturnType<Turn['findCode']> {
  // A fixed code of the user's wins. One that we found is not in `values` under any other name.
  const given = setting.values.get('otp');
  if (given !== undefined && !secrets.usedCodes.includes(given)) return 'no source';
  const sources = { command: services.codeCommand, device, used: secrets.usedCodes, now: services.now() };
  const code = secrets.code ?? (await searchForCode(setting, sources, signal));
  if (!code) return sources.command || device ? 'not yet' : 'no source';
  Object.assign(secrets, { code: undefined, usedCodes: [...secrets.usedCodes.slice(-9), code] });
  secrets.values.otp = code;
  setting.values = services.filler.valuesFor(setting.context.app.packageName, secrets.values);
  return 'found';
}

/** The latest one-time code for the account that Fillip is using. */
async function searchForCode(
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
