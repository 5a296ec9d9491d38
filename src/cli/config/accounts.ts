// Makes the sources of codes and links of the settings.
import type { ValueMap } from '../../fill/user-values.js';
import { Inbox } from '../../inbox/inbox.js';
import { Authenticator } from '../../session/account/authenticator.js';
import type { CodeSources } from '../../session/codes.js';
import type { Config } from './load-config.js';

export interface Accounts extends CodeSources {
  inboxAddress: string | undefined;
  /** The authenticators' secrets, for redaction. */
  hidden: ValueMap;
  usedPeriods: UsedPeriods;
}

/** By setting, for the authenticators of another thread. */
export type UsedPeriods = Map<string, Authenticator['usedPeriod']>;

/**
 * Throws at once for a secret that is not set or cannot be used, and contacts nothing. A session and the replay of its
 * test share one authenticator, which knows the code that was used last.
 */
export function accountsOf(config: Config, usedPeriods: UsedPeriods = new Map()): Accounts {
  const accounts = known.get(config) ?? makeAccounts(config, usedPeriods);
  known.set(config, accounts);
  return accounts;
}

const known = new WeakMap<Config, Accounts>();

function makeAccounts(
  { codeCommand, inbox, authenticator, apps, secretAt }: Config,
  usedPeriods: UsedPeriods,
): Accounts {
  const made = (given: typeof authenticator, ...path: string[]): Authenticator | undefined => {
    if (given === undefined) return undefined;
    const setting = path.join('.');
    const one = new Authenticator(secretAt(given, path), setting, usedPeriods.get(setting));
    usedPeriods.set(setting, one.usedPeriod);
    return one;
  };
  const general = made(authenticator, 'authenticator');
  const own = new Map(
    Object.entries(apps).map(([app, settings]) => [app, made(settings.authenticator, 'apps', app, 'authenticator')]),
  );
  const spellings = [general, ...own.values()].flatMap(one => one?.spellings() ?? []);
  const url = inbox.url?.replace(/^\w+/, scheme => scheme.toLowerCase());
  const address = inbox.address ?? (url?.startsWith('imap') ? inbox.user : undefined);
  const password = inbox.password && secretAt(inbox.password, ['inbox', 'password']);
  return {
    codeCommand,
    inbox: url === undefined ? undefined : new Inbox({ url, user: inbox.user, password, address }),
    inboxAddress: address,
    usedPeriods,
    authenticatorFor: app => own.get(app) ?? general,
    hidden: Object.fromEntries(spellings.map((secret, at) => [`secret-of-authenticator-${at + 1}`, secret])),
  };
}
