import { LRUCache } from 'lru-cache';
import { digest } from '../../support/hash.js';
import type { FieldTexts } from './field.js';

/** With `max`, each cache would set aside all of its room at once, and every session has two. */
const limit = { maxSize: 2000, sizeCalculation: () => 1 };

/** The oldest first. */
export interface HintMemory {
  hints: [key: string, hint: string][];
  typed: string[];
}

/**
 * In a classic dump, typing hides a field's hint, which is often its only label. This keeps what fields showed while
 * they were empty. It is never stored, as a text that was taken for a hint may have been somebody's value.
 */
export class SeenHints {
  private readonly hints = new LRUCache<string, string>(limit);
  private readonly typed = new LRUCache<string, true>(limit);

  /** `earlier` is another one's `memory()`. */
  constructor(earlier?: HintMemory) {
    for (const [key, hint] of earlier?.hints ?? []) this.hints.set(key, hint);
    for (const key of earlier?.typed ?? []) this.typed.set(key, true);
  }

  memory(): HintMemory {
    return { hints: [...this.hints].reverse(), typed: [...this.typed.keys()].reverse() };
  }

  /** A value may read like a hint: "Meeting notes". */
  noteTyped(text: string): void {
    this.typed.set(digest(text), true);
  }

  /** Notes the hint of an empty field, and gives that of a filled one. `key` tells the field from those of other pages. */
  hiddenBy({ widget, names }: FieldTexts, key: string): string | undefined {
    const shown = names.find(({ source }) => source === 'placeholder' || source === 'text');
    if (!shown || this.typed.has(digest(widget.text))) return this.hints.get(key);
    this.hints.set(key, shown.text);
    return undefined;
  }
}
