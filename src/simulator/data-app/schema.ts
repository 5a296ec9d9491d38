import { z } from 'zod';
import { inputTypes } from './input-types.js';
import { ruleSchema } from './rules.js';
import { count, flag, number, text } from './scalars.js';

const credentials = { user: z.string(), password: z.string(), message: text };

/** What pressing something does, in the order in which it happens. */
const effects = z
  .strictObject({
    answersAfterMs: count,
    signUp: z.strictObject(credentials),
    signIn: z.strictObject(credentials),
    deleteAccount: flag,
    set: z.record(z.string(), text),
    add: z.strictObject({ to: z.string(), text }),
    clear: z.string(),
    sendCode: z.strictObject({ text, digits: count.default(6) }),
    toast: text,
    back: flag,
    clearHistory: flag,
    go: z.string(),
    crash: text,
    anr: text,
  })
  .partial();

const shown = { when: z.string().optional(), unless: z.string().optional() };
const named = { ...shown, id: z.string().optional() };
const control = {
  ...shown,
  id: z.string(),
  resourceId: z.string().optional(),
  label: text.default(''),
  rules: z.array(ruleSchema).default([]),
};
const choice = { ...control, options: z.array(text).min(1), value: text.default('') };

const inputTypeName = z.enum(Object.keys(inputTypes) as (keyof typeof inputTypes)[]);

const field = z.strictObject({
  type: z.literal('field'),
  ...control,
  labelAs: z.enum(['hint', 'caption', 'compose', 'none']).default('hint'),
  hint: text.optional(),
  helper: text.optional(),
  value: text.default(''),
  inputType: z.union([inputTypeName.transform(name => inputTypes[name]), count]).optional(),
  password: flag.default(false),
  leaks: flag.optional(),
  maxLength: count.optional(),
  groupsOf: count.optional(),
  suggestions: z
    .strictObject({ options: z.array(text), message: text.optional(), popup: flag.default(true) })
    .optional(),
  enter: z.enum(['next', 'submit']).default('next'),
});

const widget = z.discriminatedUnion('type', [
  field,
  z.strictObject({ type: z.literal('text'), ...named, text }),
  z.strictObject({ type: z.literal('image'), ...named, description: text.optional() }),
  z.strictObject({
    type: z.literal('code'),
    ...control,
    length: count.default(6),
    wrong: text.optional(),
    submits: flag.default(false),
  }),
  z.strictObject({ type: z.enum(['checkbox', 'switch']), ...control, checked: flag.default(false) }),
  z.strictObject({ type: z.literal('radio'), ...choice }),
  z.strictObject({ type: z.literal('dropdown'), ...choice, prompt: text.default('') }),
  z.strictObject({
    type: z.literal('date'),
    ...control,
    format: z.string().default('YYYY-MM-DD'),
    opensAt: number.default(0),
    latest: number.optional(),
  }),
  z.strictObject({
    type: z.literal('button'),
    ...named,
    text,
    submit: flag.default(false),
    disabledUntilValid: flag.default(false),
    countdown: z.strictObject({ seconds: count, text }).optional(),
    ...effects.shape,
  }),
  z.strictObject({
    type: z.literal('list'),
    ...named,
    items: z.array(text).default([]),
    from: z.string().optional(),
    filter: z.string().optional(),
    empty: text.optional(),
    remove: text.optional(),
    open: effects.optional(),
  }),
]);

const screen = z.strictObject({
  title: text.default(''),
  activity: z.string().optional(),
  link: z.string().optional(),
  window: z.enum(['page', 'pager', 'dialog', 'permission']).default('page'),
  errors: z.enum(['inline', 'attribute', 'dialog', 'banner', 'toast', 'page', 'silent']).default('inline'),
  show: z.enum(['all', 'first']).default('all'),
  loading: count.default(0),
  answersAfterMs: count.optional(),
  skip: z.strictObject({ when: z.string(), to: z.string() }).optional(),
  next: effects.default({}),
  widgets: z.array(widget).default([]),
});

const words = z.strictObject({ ok: text.default('OK'), cancel: text.default('Cancel'), error: text.default('Error') });

export const appShape = z.strictObject({
  version: z.literal([1, '1']),
  package: z.string().regex(/^[a-z]\w*(?:\.\w+)+$/i, 'expected a name such as com.example.shop'),
  name: text,
  splash: z.string().optional(),
  otherLaunchers: z.array(z.string()).default([]),
  words: words.prefault({}),
  screens: z.record(z.string(), screen),
});

export type Definition = z.infer<typeof appShape>;
export type ScreenDefinition = z.infer<typeof screen>;
export type Effects = z.infer<typeof effects>;
export type Widget = z.infer<typeof widget>;
export type WidgetOf<Type extends Widget['type']> = Widget & { type: Type };
/** A widget that holds a value. */
export type Control = Extract<Widget, { rules: unknown }>;

export function controlsOf({ widgets }: ScreenDefinition): Control[] {
  return widgets.filter(candidate => 'rules' in candidate);
}
