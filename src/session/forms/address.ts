import { categoryOf } from '../../context/kinds.js';
import type { Setting } from '../../fill/form-rules.js';
import { localeOf, type Locale } from '../../fill/values/locale.js';
import { movedTo } from '../../fill/values/persona.js';
import type { FormRun } from '../state.js';
import type { Turn } from '../turn.js';

/** Has the address and the phone number decided again, for the country that the form now shows. */
export function moveAddress(locale: Locale | undefined, { setting }: Turn, run: FormRun): void {
  if (!locale || locale.tag === (run.addressLocale ?? setting.persona.locale.tag)) return;
  run.addressLocale = locale.tag;
  for (const tracked of run.fields) {
    const { type } = tracked.facts;
    const dependsOnCountry =
      type === 'phone' || (categoryOf(type) === 'geography' && !/^(?:country|street)/.test(type));
    if (!dependsOnCountry || tracked.entry?.source === 'user') continue;
    Object.assign(tracked, { entry: undefined, status: 'pending', hasLanded: false });
    tracked.history.accepted = undefined;
  }
}

export function settingFor({ setting }: Turn, { addressLocale }: FormRun): Setting {
  return addressLocale ? { ...setting, persona: movedTo(setting.persona, localeOf(addressLocale)) } : setting;
}
