import { digest } from '../support/hash.js';
import { escapePattern } from '../support/text.js';
import type { Locator, Selector, TestStep, Variable } from '../testcase/test-case.js';
import type { TextPiece, Text } from '../testcase/text.js';

/** The environment variable that gives Fillip one of the user's values. */
export function envNameOf(key: string): string {
  return `FILLIP_VALUE_${nameOf(key).replaceAll('-', '_').toUpperCase()}`;
}

function nameOf(key: string): string {
  const name = key
    .replace(/.*:id\//, '')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^[\d-]+|-$/g, '');
  // A label in another script has no letters that a variable may have.
  return name || `value-${digest(key).slice(0, 12)}`;
}

/** Puts variables where steps hold references to the user's values, or values that must be new on each run. */
export class Variables {
  readonly declared: Record<string, Variable> = {};
  private readonly freshNames = new Map<string, string>();

  addFresh(value: string, kind: string, variable: Variable): void {
    if (this.freshNames.has(value)) return;
    const stem = `new-${nameOf(kind.replace(/.*\//, ''))}`;
    let name = stem;
    for (let count = 2; name in this.declared; count++) name = `${stem}-${count}`;
    this.declared[name] = variable;
    this.freshNames.set(value, name);
  }

  inStep(step: TestStep): TestStep {
    const target = 'target' in step && step.target && { target: this.inSelector(step.target) };
    return { ...step, ...target, ...('text' in step && { text: this.inText(step.text) }) };
  }

  private inSelector<T extends Selector | Locator>(selector: T): T {
    const { description, label, text, near } = selector;
    return {
      ...selector,
      ...(description !== undefined && { description: this.inText(description) }),
      ...(label !== undefined && { label: this.inText(label) }),
      ...(text !== undefined && { text: this.inText(text) }),
      ...(near && { near: { ...near, anchor: this.inSelector(near.anchor) } }),
    };
  }

  private inText(text: Text): Text {
    if (typeof text !== 'string') return text;
    const values = [...this.freshNames.keys()].sort((a, b) => b.length - a.length);
    const pattern = ['‹[^‹›]*›', ...values.map(escapePattern)].join('|');
    const pieces = text.split(new RegExp(`(${pattern})`));
    if (pieces.length === 1) return text;
    return pieces.flatMap((piece, at): TextPiece[] =>
      at % 2 ? [{ variable: this.nameFor(piece) }] : piece ? [piece] : [],
    );
  }

  private nameFor(found: string): string {
    const fresh = this.freshNames.get(found);
    if (fresh) return fresh;
    const key = found.slice(1, -1);
    this.declared[nameOf(key)] = { type: 'secret', env: envNameOf(key) };
    return nameOf(key);
  }
}
