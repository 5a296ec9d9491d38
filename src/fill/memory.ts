import type { Memories } from '../store/store.js';
import { noHistory, type Account, type FieldHistory } from './history.js';
import type { UserValues } from './user-values.js';

const mostRefused = 20;

/** What one app has accepted and refused, across sessions and restarts. */
export class AppMemory {
  private isKnown: boolean | undefined;

  constructor(
    private readonly store: Memories | undefined,
    private readonly app: string,
    private readonly values: UserValues,
  ) {}

  /** Two forms may use one id for different things, so `field` is qualified by what the form is for. */
  history(purpose: string, field: string): FieldHistory {
    return this.read<FieldHistory>(`field ${purpose} ${field}`) ?? noHistory();
  }

  saveHistory(purpose: string, field: string, history: FieldHistory): void {
    this.write(`field ${purpose} ${field}`, {
      ...history,
      used: undefined,
      refused: history.refused.slice(-mostRefused),
      messages: history.messages.slice(-2),
    });
  }

  /** Names and addresses that the app now has, and would refuse a second time. The user's are held by reference. */
  usedNames(): string[] {
    return this.read<string[]>('used names') ?? [];
  }

  addUsedNames(names: readonly string[]): void {
    if (names.length) this.write('used names', [...new Set([...this.usedNames(), ...names])].slice(-100));
  }

  account(): Account {
    return this.read<Account>('account') ?? {};
  }

  saveAccount(account: Account): void {
    this.write('account', account);
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
  private read<T>(key: string): T | undefined {
    // Most screens are of apps that we have never filled, and then one look-up does for all their fields.
    this.isKnown ??= this.store?.knows(this.app) ?? false;
    const json = this.isKnown ? this.store?.recall(this.app, key) : undefined;
    return json === undefined ? undefined : (this.values.parse(json) as T);
  }

  private write(key: string, content: object): void {
    this.isKnown = true;
    this.store?.remember(this.app, key, this.values.stringify(content));
  }
}
