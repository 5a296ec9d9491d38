import { allFieldsOf, type ScreenContext } from '../context/screen-context.js';
import { isSecretValue } from '../fill/masking/secrecy.js';
import { UserValues, type UserValue, type ValueMap } from '../fill/user-values.js';
import { isSecret } from '../context/kinds.js';
import { isUnderTest } from '../screen/packages.js';
import type { Widget } from '../screen/screen.js';
import type { TestCase } from '../testcase/test-case.js';
import { partsOf, type Text } from '../testcase/text.js';

export interface Typing {
  text: Text;
  context: ScreenContext;
  /** Absent where a point hits nothing. */
  widget: Widget | undefined;
  /** The step's own selector found it. */
  isOwnTarget: boolean;
}

/** Why a step may not type its secrets where it is about to, if it may not. */
export function objectionToTyping(
  typing: Typing,
  { app, variables }: TestCase,
  values: ValueMap,
  valuesSetFor: (packageName: string) => ValueMap,
): string | undefined {
  const { text, context, widget } = typing;
  const stranger = [widget?.packageName ?? '', context.screen.packageName].find(name => !isUnderTest(name, app));
  for (const part of partsOf(text)) {
    const name = typeof part === 'string' ? '' : part.variable;
    const variable = variables[name];
    if (variable?.type !== 'secret') continue;
    const key = variable.env
      .replace(/^FILLIP_VALUE_/, '')
      .toLowerCase()
      .replaceAll('_', '-');
    const value = values[name] ?? '';
    if (stranger && !isSetFor(valuesSetFor(stranger), { key, value }))
      return `The secret ${name} is not typed into ${stranger}, which is not the app. To let Fillip do so, set it under apps.${stranger}.values.`;
    if (!fitsField([name, key], value, typing))
      return `The secret ${name} is not typed there, as nothing shows that the field is for one. If it is, name the variable after the field's id or label.`;
  }
  return undefined;
}

/** A one-time code is not known beforehand, so it goes wherever the user has set any value. */
function isSetFor(own: ValueMap, { key, value }: UserValue): boolean {
  return key === 'otp' ? Object.keys(own).length > 0 : Object.values(own).includes(value);
}

function fitsField(keys: readonly string[], value: string, { context, widget, isOwnTarget }: Typing): boolean {
  // Where the author chose the field, a value that only looks like a password is not taken for one.
  const needsCare = !keys.includes('otp') && keys.some(key => isSecretValue(key, isOwnTarget ? '' : value));
  if (!needsCare || widget?.password) return true;
  const field = allFieldsOf(context).find(other => other.widget === widget);
  if (!field) return false;
  const spellings = keys.flatMap(key => [key, key.replaceAll('-', '_')]).map(key => [key, value] as const);
  return isSecret(field.type) || new UserValues(Object.fromEntries(spellings)).for(field) !== undefined;
}
