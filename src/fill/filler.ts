import { LRUCache } from 'lru-cache';
import type { AppInfo } from '../context/app-context.js';
import type { SeenHints } from '../context/fields/seen-hints.js';
import { readContext } from '../context/screen-context.js';
import { isUnderTest } from '../screen/packages.js';
import type { Screen } from '../screen/screen.js';
import type { Memories } from '../store/store.js';
import { digest } from '../support/hash.js';
import type { Secret } from '../support/secret.js';
import { dayOf } from './constraints/calendar.js';
import type { Decision } from './decision.js';
import { FormRules, type Setting } from './form-rules.js';
import { AppMemory } from './memory.js';
import { consult, type Answer, type Consultation, type ModelUse } from './model-values.js';
import { UserValues, type ValueMap } from './user-values.js';
import { languageOf, localeOf } from './values/locale.js';
import { createPersona, secretOfRun, type Persona } from './values/persona.js';

/** What the user may set for all apps, for one app, or for one request. */
export interface Preferences {
  seed?: number | undefined;
  locale?: string | undefined;
  values?: ValueMap | undefined;
}

type AppSettings = Preferences & Pick<AppInfo, 'name' | 'category'>;

export interface FillerOptions extends Preferences {
  /** By package name. */
  apps?: Readonly<Record<string, AppSettings>> | undefined;
  model?: ModelUse | undefined;
  /** Where earlier sessions' lessons are. */
  store?: Memories | undefined;
  /** What made-up passwords come from. */
  secret?: Secret | undefined;
  now?: (() => Date) | undefined;
  inboxAddress?: string | undefined;
  /** Secrets that are never typed, and that an app may show. */
  hidden?: ValueMap | undefined;
}

export interface FillRequest extends Preferences {
  app?: AppInfo | undefined;
  /** The package that a session has taken for its app, where `app` names none. */
  underTest?: string;
  /** What led to this screen. */
  earlier?: readonly string[];
  /** Also read the fields of a web page that are scrolled away. */
  wholePages?: boolean;
  hints?: SeenHints;
}

export interface Filled {
  setting: Setting;
  /** In the order of the fields on the screen. */
  decisions: Decision[];
  consultations: Consultation[];
}

/** Answers "what should I type here", from the cheapest source that knows. */
export class Filler {
  private readonly personas = new LRUCache<string, Persona>({ max: 500 });

  constructor(private readonly options: FillerOptions = {}) {}

  /** `deadline` is asked for only if a model is. */
  async fillIn(setting: Setting, deadline: () => AbortSignal): Promise<Filled> {
    const answers = await Promise.all(
      setting.context.forms.map(async (form, rank): Promise<Answer> => {
        const rules = new FormRules(form, setting);
        // A page of many small forms, such as a comment box under each post, is not worth a call for each.
        return rank < 3 ? this.decide(rules, [], deadline) : { decisions: rules.decide() };
      }),
    );
    return {
      setting,
      decisions: answers
        .flatMap(({ decisions }) => decisions)
        .sort((a, b) => a.field.widget.index - b.field.widget.index),
      consultations: answers.flatMap(({ consultation }) => consultation ?? []),
    };
  }

  /** Decides one form. `fixed` are decisions that stand already. */
  async decide(rules: FormRules, fixed: readonly Decision[], deadline: () => AbortSignal): Promise<Answer> {
    const { model } = this.options;
    const decisions = rules.decide(fixed);
    return model ? consult(rules, decisions, fixed, model, deadline) : { decisions };
  }

  /** For a caller that may be anyone: it has none of the user's values, accounts or passwords, and no memory but `store`. */
  forGuest(store?: Memories): Filler {
    const { seed, locale, apps = {}, model, now, secret = secretOfRun } = this.options;
    const open = Object.entries(apps).map(
      ([key, { seed, locale, name, category }]) => [key, { seed, locale, name, category }] as const,
    );
    return new Filler({
      seed,
      locale,
      apps: Object.fromEntries(open),
      model,
      now,
      store,
      secret: secret.derive('guest'),
    });
  }

  /** The user's values for an app, the request's first. */
  valuesFor(packageName: string, ...requested: (ValueMap | undefined)[]): UserValues {
    const { values, apps = {}, hidden } = this.options;
    const others = Object.entries(apps).flatMap(([name, app]) => (name === packageName ? [] : [app.values]));
    return new UserValues(...requested, this.settingsOf(packageName)?.values, values).hiding([...others, hidden]);
  }

  settingFor(screen: Screen, request: FillRequest): Setting {
    const { store, now = () => new Date() } = this.options;
    const underTest = request.app?.package || request.underTest;
    const packageName = underTest || screen.packageName;
    const forApp = this.settingsOf(packageName);
    const values = this.valuesFor(packageName, request.values);
    const seed = request.seed ?? forApp?.seed ?? this.options.seed ?? 0;
    const locale = request.locale ?? forApp?.locale ?? this.options.locale;
    const app = {
      ...request.app,
      name: request.app?.name ?? forApp?.name,
      category: request.app?.category ?? forApp?.category,
    };
    const context = readContext(screen, {
      app,
      earlier: request.earlier,
      wholePages: request.wholePages,
      hints: request.hints,
      language: locale && languageOf(locale),
    });
    const owners = [...context.fields.map(({ widget }) => widget.packageName), screen.packageName];
    const stranger = owners.find(owner => !isUnderTest(owner, underTest));
    const persona = this.personaFor(seed, packageName, locale ?? context.reader.language);
    return {
      context,
      persona,
      calendar: { today: dayOf(now()), dateFormat: persona.locale.dateFormat },
      seed,
      values,
      foreignValues: stranger ? new UserValues(this.settingsOf(stranger)?.values) : undefined,
      memory: new AppMemory(store, packageName, values),
      inboxAddress: stranger ? undefined : this.options.inboxAddress,
    };
  }

  private settingsOf(packageName: string): AppSettings | undefined {
    const { apps = {} } = this.options;
    return Object.hasOwn(apps, packageName) ? apps[packageName] : undefined;
  }

  private personaFor(seed: number, packageName: string, tag: string): Persona {
    const locale = localeOf(tag);
    const key = digest(seed, packageName, locale.tag);
    const persona = this.personas.get(key) ?? createPersona(seed, packageName, locale, this.options.secret);
    this.personas.set(key, persona);
    return persona;
  }
}
