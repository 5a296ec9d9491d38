import { z } from 'zod';

// A YAML file gives every scalar as text, and a definition written in code gives it as itself. These take both.

export const text = z.union([z.string(), z.number().transform(String)]);
export const flag = z.union([z.boolean(), z.stringbool()]);
export const number = z.union([z.number(), z.string().min(1).pipe(z.coerce.number())]);
export const count = number.pipe(z.int().nonnegative());
