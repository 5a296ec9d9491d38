import { LRUCache } from 'lru-cache';
import type { AppInfo } from '../context/app-context.js';
import { readContext, type ScreenContext } from '../context/screen-context.js';
import type { Screen } from '../screen/screen.js';
import { digest } from '../support/hash.js';
import { dayOf } from './constraints/calendar.js';
import type { Decision } from './decision.js';
import { FormRules, type Setting } from './form-rules.js';
import { consult, type Consultation, type ModelUse } from './model-values.js';
import { UserValues, type ValueMap } from './user-values.js';
import { languageOf, localeOf } from './values/locale.js';
import { createPersona, type Persona } from './values/persona.js';

/** What the user may set for all apps, for one app, or for one request. */
export interface Preferences {
  seed?: number | undefined;
  locale?: string | undefined;
  values?: ValueMap | undefined;
}

export interface FillerOptions extends Preferences {
  /** By package name. */
  apps?: Readonly<Record<string, Preferences & Pick<AppInfo, 'name' | 'category'>>> | undefined;
  model?: ModelUse | undefined;
  now?: () => Date;
}

export interface FillRequest extends Preferences {
  app?: AppInfo | undefined;
}

export interface Filled {
  setting: Setting;
  /** In the order of the fields on the screen. */
  decisions: Decision[];
  consultations: Consultation[];
}

/** Answers "what should I type here", from the cheapest source that knows. */
export class Filler {
  private readonly personas = new LRUCache<string, Promise<Persona>>({ max: 500 });

  constructor(private readonly options: FillerOptions = {}) {}

  /** `deadline` is asked for only if a model is. */
  async fill(screen: Screen, request: FillRequest, deadline: () => AbortSignal): Promise<Filled> {
    const setting = await this.settingFor(screen, request);
    const { model } = this.options;
    const answers = await Promise.all(
      setting.context.forms.map(async (form, rank) => {
        const rules = new FormRules(form, setting);
        const decisions = rules.decide();
        // A page of many small forms, such as a comment box under each post, is not worth a call for each.
        return model && rank < 3 ? consult(rules, decisions, model, deadline()) : { decisions };
      }),
    );
    return {
      setting,
      decisions: answers
        .flatMap(({ decisions }) => decisions)
        .sort((a, b) => a.field.widget.index - b.field.widget.index),
      consultations: answers.flatMap(answer => ('consultation' in answer && answer.consultation) || []),
    };
  }

  private async settingFor(screen: Screen, request: FillRequest): Promise<Setting> {
    const { apps = {}, now = () => new Date() } = this.options;
    const packageName = request.app?.package || screen.packageName;
    const forApp = Object.hasOwn(apps, packageName) ? apps[packageName] : undefined;
    const seed = request.seed ?? forApp?.seed ?? this.options.seed ?? 0;
    const locale = request.locale ?? forApp?.locale ?? this.options.locale;
    const app = {
      ...request.app,
      name: request.app?.name ?? forApp?.name,
      category: request.app?.category ?? forApp?.category,
    };
    const context: ScreenContext = readContext(screen, { app, language: locale && languageOf(locale) });
    const persona = await this.personaFor(seed, packageName, locale ?? context.reader.language);
    return {
      context,
      persona,
      calendar: { today: dayOf(now()), dateFormat: persona.locale.dateFormat },
      seed,
      values: new UserValues(request.values, forApp?.values, this.options.values),
    };
  }

  private personaFor(seed: number, packageName: string, tag: string): Promise<Persona> {
    const locale = localeOf(tag);
    const key = digest(seed, packageName, locale.tag);
    const persona = this.personas.get(key) ?? createPersona(seed, packageName, locale);
    this.personas.set(key, persona);
    return persona;
  }
}
