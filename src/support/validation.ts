import { z } from 'zod';

const mostListed = 20;

export type KeyPath = readonly PropertyKey[];

export interface Fault {
  path: KeyPath;
  /** Names the key. Never holds the value, which may be a secret. */
  text: string;
}

/** Turns a schema's complaints into sentences, one for each key at fault. */
export function describeIssues(error: z.ZodError, schema?: z.ZodType): Fault[] {
  return error.issues.flatMap(issue => {
    if (issue.code !== 'unrecognized_keys')
      return [
        { path: issue.path, text: issue.path.length ? `${dotted(issue.path)}: ${issue.message}` : issue.message },
      ];
    const known = keysAt(schema, issue.path);
    const advice = known.length ? ` (the keys here are ${known.join(', ')})` : '';
    return issue.keys.map(key => {
      const path = [...issue.path, key];
      return { path, text: `${dotted(path)}: unknown key${advice}` };
    });
  });
}

/** A line for each of the first few. */
export function listFaults(faults: readonly Fault[], locate: (path: KeyPath) => string): string {
  const lines = faults.slice(0, mostListed).map(({ path, text }) => `${locate(path)}: ${text}`);
  return [...lines, ...(faults.length > mostListed ? [`and ${faults.length - mostListed} more`] : [])].join('\n');
}

function dotted(path: KeyPath): string {
  return path.map(String).join('.');
}

function keysAt(schema: unknown, path: KeyPath): string[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
    return keysAt(schema.unwrap(), path);
  if (schema instanceof z.ZodPipe) return keysAt(schema.out, path);
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, path.slice(1));
  if (schema instanceof z.ZodArray) return keysAt(schema.element, path.slice(1));
  if (!(schema instanceof z.ZodObject)) return [];
  const [key, ...rest] = path;
  return key === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(key)], rest);
}
