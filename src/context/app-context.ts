import type { Screen } from '../screen/screen.js';
import { categories, type Category } from './kinds.js';
import type { Reader } from './language/reading.js';
import { screenWords } from './language/screen-words.js';
import { idWordsOf, splitCamelCase } from './language/words.js';

/** What a caller knows of the app. A dump holds little of it. */
export interface AppInfo {
  package?: string | undefined;
  name?: string | undefined;
  activity?: string | undefined;
  /** As in an app store: "Food & Drink". */
  category?: string | undefined;
}

/** QTypist's global context. */
export interface AppContext {
  packageName: string;
  name: string;
  activity: string;
  /** The activity as words: "sign up". */
  page: string;
  storeCategory: string;
  /** The first of QTypist's glossaries to match the page's name, or else the app's. */
  category: Category | undefined;
}

export function readAppContext(screen: Screen, given: AppInfo, reader: Reader): AppContext {
  const packageName = given.package || screen.packageName;
  const name = given.name || screen.appName || nameFromPackage(packageName);
  const activity = given.activity || screen.activity;
  const page = classNameToWords(activity);
  const glossaryOf = (text: string): Category | undefined =>
    categories.find(category => reader.read(text).has('glossaries', category));
  return {
    packageName,
    name,
    activity,
    page,
    storeCategory: given.category ?? '',
    category: glossaryOf(page) ?? glossaryOf(name),
  };
}

/** `com.shop.ui.SignUpActivity` gives "sign up". */
export function classNameToWords(className: string): string {
  const simpleName = className.slice(-200).split(/[./$]/).at(-1) ?? '';
  return idWordsOf(simpleName.replace(/(?:V|_v)\d+/g, ' '))
    .filter(word => !screenWords.classNoise.has(word))
    .join(' ');
}

function nameFromPackage(packageName: string): string {
  const parts = packageName
    .slice(0, 200)
    .split('.')
    .filter(part => !screenWords.packageNoise.has(part) && !/^[a-z]{1,2}$/.test(part));
  return [...new Set(parts)].map(part => splitCamelCase(part).replaceAll('_', ' ')).join(' ');
}
