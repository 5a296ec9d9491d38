import { z } from 'zod';
import { fieldTypes } from '../context/kinds.js';
import { characterClasses } from '../fill/constraints/characters.js';
import { scripts } from '../fill/constraints/scripts.js';
import { cases } from './pair.js';

const texts = z.array(z.string());
const characterClass = z.enum(characterClasses);

/** Those that a check would fail on if they had another type. The bounds are only compared. */
const constraints = z
  .looseObject({
    needs: z.partialRecord(characterClass, z.number()),
    forbids: z.array(characterClass),
    firstCharacter: characterClass,
    lastCharacter: characterClass,
    script: z.enum(scripts),
    symbols: z.string(),
    mask: z.string(),
    format: z.string(),
    contains: texts,
    excludes: texts,
    prefixes: texts,
    suffixes: texts,
    notPrefixes: texts,
    notSuffixes: texts,
    choices: texts,
  })
  .partial();

const field = z.looseObject({
  widget: z.string(),
  id: z.string().optional(),
  unit: z.string().optional(),
  placeholder: z.string().optional(),
  helper: z.string().optional(),
  above: z.string().optional(),
  local: texts,
  rules: texts,
  rejected: texts.optional(),
  known: z.string().optional(),
});

/** A pair as shards and datasets hold it. People edit and join those files, so none is taken on trust. */
export const pairSchema = z.looseObject({
  app: z.string(),
  source: z.string(),
  case: z.enum(cases),
  type: z.enum(fieldTypes),
  answer: z.string(),
  byRules: z.string(),
  constraints,
  form: z
    .looseObject({
      appName: z.string(),
      activityName: z.string(),
      title: z.string().optional(),
      intro: z.string().optional(),
      button: z.string().optional(),
      category: z.string(),
      inputCount: z.int(),
      language: z.string(),
      fields: z.array(field).refine(fields => fields.some(({ known }) => known === undefined)),
      others: texts.optional(),
    })
    // The last release stored the form's other fields with a made-up value.
    .transform(({ fields, others = [], ...form }) => ({
      ...form,
      fields: fields.filter(({ known }) => known === undefined),
      others: [...others, ...fields.flatMap(({ known, widget }) => (known === undefined ? [] : widget))],
    })),
});
