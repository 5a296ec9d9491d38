import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { withheld } from '../../session/guests.js';
import type { Role } from '../access.js';
import { checkSession, type Backing } from '../operations.js';
import { Conversation, type ConversationMemory } from './conversation.js';

export interface HandedConversation {
  role: Role;
  name: string;
  ownSession: string | undefined;
  memory: ConversationMemory;
}

interface Kept {
  conversation: Conversation;
  /** The one that was made for a caller that names none. */
  ownSession: string | undefined;
}

/** The runs of DroidBot, by the session that they name. The empty name is for callers that give none. */
export class Conversations {
  /** Apart, since a conversation holds what is about to be typed. */
  private readonly kept = {
    owner: new LRUCache<string, Kept>({ max: 200 }),
    guest: new LRUCache<string, Kept>({ max: 200 }),
  };

  constructor(
    private readonly backing: Backing,
    private readonly log: Logger,
  ) {}

  find(role: Role, name: string): Conversation | undefined {
    return this.kept[role].get(name)?.conversation;
  }

  ownSessionOf(role: Role): string | undefined {
    return this.kept[role].peek('')?.ownSession;
  }

  begin(role: Role, name: string, earlier?: HandedConversation): Conversation {
    const { sessions } = this.backing;
    const create = (): string => {
      const id = sessions.create({ explorer: 'droidbot' }, role === 'guest');
      this.log.info({ session: id, ...(role === 'guest' && { withheld }) }, 'DroidBot has started');
      return id;
    };
    const sessionId = (): string => {
      if (!name) return (kept.ownSession ??= create());
      checkSession(role, name, this.backing);
      return name;
    };
    const kept: Kept = {
      conversation: new Conversation(sessions, sessionId, earlier?.memory),
      ownSession: earlier?.ownSession,
    };
    this.kept[role].set(name, kept);
    return kept.conversation;
  }

  /** For another thread, which begins it again from where it stands. */
  handOver(role: Role, name: string): HandedConversation | undefined {
    const kept = this.kept[role].get(name);
    this.kept[role].delete(name);
    return kept && { role, name, ownSession: kept.ownSession, memory: kept.conversation.memory() };
  }
}
