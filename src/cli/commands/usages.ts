import type { Command } from 'commander';
import { Library } from '../../guide/library/library.js';
import { mermaidOf } from '../../guide/usages/usages.js';
import { usageCalled, usageNameOf, usageNames, type KnownUsage } from '../../guide/usages/known-usages.js';
import { InputError } from '../../support/errors.js';
import { printResult, table } from '../output.js';
import { configOf } from '../runtime.js';

export function usagesCommand(name: string | undefined, command: Command): void {
  const library = new Library(configOf(command).dataDir);
  const names = usageNames(library);
  if (name === undefined) {
    const usages = names.flatMap(one => usageCalled(one, library) ?? []);
    const records = usages.map(({ model: { name, summary }, ...origin }) => ({ name, summary, ...origin }));
    const rows = usages.map(usage => [usage.model.name, originOf(usage), usage.model.summary]);
    printResult(command, { usages: records }, () => table([['USAGE', 'FROM', 'SUMMARY'], ...rows]));
    return;
  }
  const usage = usageCalled(usageNameOf(name), library);
  if (!usage)
    throw new InputError(`There is no usage called "${name}".`, {
      code: 'unknown-usage',
      remedy: `The usages are ${names.join(', ')}.`,
    });
  printResult(command, usage.model, () => mermaidOf(usage.model).trimEnd());
}

function originOf({ isStarter, taught }: KnownUsage): string {
  return [isStarter && 'starter, model-written', taught && `${taught} of yours`].filter(Boolean).join(' and ');
}
