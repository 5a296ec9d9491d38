import { z } from '@hono/zod-openapi';
import { skipReasons } from '../context/fields/field.js';
import { categories, kinds } from '../context/kinds.js';
import { sources } from '../fill/decision.js';
import { localeTag } from '../fill/values/locale.js';
import { mostVariants } from '../fill/variants/vary.js';
import { holdCauses } from '../guard/hold.js';
import { risks } from '../guard/risks.js';

export const boundsSchema = z
  .array(z.number())
  .length(4)
  .readonly()
  .openapi('Bounds', {
    description: "Left, top, right and bottom, in the dump's own units.",
    example: [42, 439, 1038, 581],
  });

export const screenSchema = z
  .union([z.string(), z.looseObject({}), z.array(z.unknown())], { error: 'expected a dump, as a string or an object' })
  .openapi('Screen', {
    description: 'A dump in any supported format: as a string or, for the JSON formats, as an object.',
  });

export const shortText = z.string().max(500);

/** JSON writers put null for what they do not have. */
export function optional<T extends z.ZodType>(
  schema: T,
): z.ZodPipe<z.ZodOptional<z.ZodNullable<T>>, z.ZodTransform<z.output<T> | undefined, z.output<T> | null | undefined>> {
  return schema.nullish().transform(value => value ?? undefined);
}

export const preferences = {
  app: optional(
    z
      .object({
        package: optional(shortText),
        name: optional(shortText),
        activity: optional(shortText),
        category: optional(shortText).openapi({ description: 'As in an app store.', example: 'Food & Drink' }),
      })
      .openapi('App'),
  ),
  seed: optional(z.int()).openapi({ description: 'The same seed and screen give the same values.' }),
  locale: optional(localeTag).openapi({ description: "Default: the screen's language.", example: 'de-DE' }),
  values: optional(
    z
      .record(
        shortText,
        z
          .string({ error: 'expected a string; put numbers in quotes' })
          .max(10_000, 'is longer than the limit of 10000 characters'),
      )
      .refine(values => Object.keys(values).length <= 1000, 'has more than the limit of 1000 entries'),
  ).openapi({ description: 'Your own values, by kind, resource id or label.', example: { email: 'qa@example.com' } }),
};

export const permissions = {
  allow: optional(z.array(z.enum(risks)).max(100)).openapi({ description: 'Risky acts that Fillip may do.' }),
  deny: optional(z.array(shortText.min(1)).max(1000)).openapi({
    description: 'Texts, ids and activities that are never touched.',
  }),
};

export const holdSchema = z
  .object({
    cause: z.enum(holdCauses),
    label: z.string(),
    why: z.string(),
    remedy: z.string().optional().openapi({ description: 'The setting that allows it, where one does.' }),
  })
  .openapi('Hold');

const variantCount = optional(z.int().min(0).max(mostVariants));
const variantCounts = optional(
  z.strictObject({ valid: variantCount, boundary: variantCount, invalid: variantCount }),
).openapi({ description: 'How many further values of each sort to give for every field.' });

export const fillRequestSchema = z
  .strictObject({ screen: screenSchema, ...preferences, ...permissions, variants: variantCounts })
  .openapi('FillRequest');

const place = { bounds: boundsSchema, resourceId: z.string(), label: z.string() };
const kind = z.enum(kinds).openapi('Kind');

const variantSchema = z
  .object({
    value: z.string(),
    sort: z.enum(['valid', 'boundary', 'invalid']),
    probes: z.string().openapi({ description: 'The constraint that it tries.', example: 'maxLength' }),
    reason: z.string(),
  })
  .openapi('Variant');

const fieldSchema = z
  .object({
    ...place,
    kind,
    subtype: z.string().optional().openapi({ description: 'A finer type under the kind.', example: 'iban' }),
    category: z.enum(categories),
    value: z.string(),
    source: z.enum(sources),
    confidence: z.number().min(0).max(1),
    reason: z.string(),
    id: z.string().openapi({ description: 'The same on every visit, whatever the field holds.' }),
    form: z.string().openapi({ description: 'The id of its form.' }),
    variants: z.array(variantSchema).optional().openapi({ description: 'Only on request.' }),
  })
  .openapi('Field');

const submitSchema = z.object({ bounds: boundsSchema, text: z.string() }).nullable();

export const withheldSchema = z
  .string()
  .optional()
  .openapi({ description: 'For a caller with no token: what was not used, and how to send the token.' });

export const fillResponseSchema = z
  .object({
    fields: z.array(fieldSchema),
    submit: submitSchema.openapi({ description: 'What submits the main form, if anything does.' }),
    forms: z
      .array(z.object({ id: z.string(), submit: submitSchema, heldBack: holdSchema.optional() }))
      .openapi({ description: 'The main form comes first. One that is held back is not to be submitted.' }),
    skipped: z
      .array(z.object({ ...place, kind, why: z.enum(skipReasons) }))
      .openapi({ description: 'Text fields that are not for typing.' }),
    withheld: withheldSchema,
  })
  .openapi('FillResponse');

export type FillResponse = z.infer<typeof fillResponseSchema>;

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string().openapi({ description: 'The cause.' }),
    code: z.string().openapi({ example: 'dump-cut-off' }),
    remedy: z.string(),
  })
  .openapi('Problem');
