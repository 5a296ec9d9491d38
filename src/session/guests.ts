// A guest is a caller of the daemon that has no token, and so may be any program or user of the machine.
import type { Guide } from '../guide/guide.js';
import { InputError } from '../support/errors.js';
import { once } from '../support/once.js';
import type { Services } from './services.js';

const howToSendToken =
  "Fillip's commands and clients send it by themselves; for curl, add -H @$HOME/.fillip/127.0.0.1-PORT.header.";

/** Said in each answer that a guest gets, so that it does not tell what the owner has set. */
export const withheld =
  "With no token, the daemon's configured values, stored accounts, what it has learnt and its devices are not used. " +
  howToSendToken;

export class OwnerOnly extends InputError {
  /** `what` is the subject of a sentence, such as "A device". */
  constructor(what: string) {
    super(`${what} is only for callers with the daemon's token.`, { code: 'owner-only', remedy: howToSendToken });
  }
}

/**
 * Gives the services of a guest's session, whoever calls it later. They are named one by one, so that nothing new of
 * the owner's reaches a guest by being overlooked.
 */
export function guestServices(owner: Services): (session: string) => Services {
  const { filler, store, maxTries } = owner;
  const noDevice = (): Promise<never> => Promise.reject(new OwnerOnly('A session with a device'));
  const guide = once(async (): Promise<Guide> => {
    const [{ Library }, { similarity, model }] = await Promise.all([
      import('../guide/library/library.js'),
      owner.guide(),
    ]);
    return { library: new Library(undefined), similarity, model };
  });
  return session => ({
    filler: filler.forGuest(store.guestMemories(session)),
    store,
    permissionsFor: app => owner.permissionsFor(app),
    maxTries,
    guide,
    openDevice: noDevice,
    openSharedDevice: noDevice,
    openBystander: noDevice,
    standAside: noDevice,
    now: owner.now,
    pause: owner.pause,
    onStep: (id, step) => owner.onStep(id, step),
  });
}
