/** What Fillip does only where the user allows it, each with the words that complete "it may …". */
export const riskDescriptions = {
  'log-out': 'log out',
  'delete-account': 'delete the account',
  pay: 'pay',
  call: 'make a call',
  'change-account': 'change how the account is signed in to',
  send: 'send something to other people',
  delete: 'delete something that this run did not create',
  'other-apps': 'act outside the app',
} as const;

export type Risk = keyof typeof riskDescriptions;
export const risks = Object.keys(riskDescriptions) as [Risk, ...Risk[]];

/** What the user has said may be done, and may not. */
export interface Permissions {
  allow?: readonly Risk[] | undefined;
  /** Texts, ids and activities. It beats `allow` and any goal. */
  deny?: readonly string[] | undefined;
}

/** The settings, the app's and the session's add up. */
export function combined(...all: (Permissions | undefined)[]): Required<Permissions> {
  return { allow: all.flatMap(one => one?.allow ?? []), deny: all.flatMap(one => one?.deny ?? []) };
}
