import type { Explorer } from './explorer.js';

/** Each loads only when it is run. */
export const explorers = {
  auto: async () => (await import('./auto/auto.js')).auto,
  droidbot: async () => (await import('./droidbot/droidbot.js')).droidbot,
  monkey: async () => (await import('./monkey/monkey.js')).monkey,
  ape: async () => (await import('./ape/ape.js')).ape,
  fastbot: async () => (await import('./fastbot/fastbot.js')).fastbot,
} satisfies Record<string, () => Promise<Explorer>>;

export type ExplorerName = keyof typeof explorers;
