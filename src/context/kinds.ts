export const categories = ['identity', 'geography', 'numeric', 'query', 'comment'] as const;
export type Category = (typeof categories)[number];

const categoryByKind = {
  email: 'identity',
  password: 'identity',
  'password-confirm': 'identity',
  username: 'identity',
  'full-name': 'identity',
  'first-name': 'identity',
  'last-name': 'identity',
  phone: 'identity',
  otp: 'identity',
  pin: 'identity',
  'birth-date': 'identity',
  date: 'numeric',
  time: 'numeric',
  age: 'numeric',
  street: 'geography',
  city: 'geography',
  region: 'geography',
  'postal-code': 'geography',
  country: 'geography',
  place: 'geography',
  coordinate: 'geography',
  'card-number': 'identity',
  'card-expiry': 'identity',
  'card-cvc': 'identity',
  amount: 'numeric',
  percent: 'numeric',
  quantity: 'numeric',
  weight: 'numeric',
  height: 'numeric',
  number: 'numeric',
  url: 'query',
  host: 'query',
  port: 'numeric',
  organization: 'identity',
  'job-title': 'identity',
  code: 'identity',
  search: 'query',
  title: 'comment',
  message: 'comment',
  other: 'comment',
} as const satisfies Record<string, Category>;

export type Kind = keyof typeof categoryByKind;
export const kinds = Object.keys(categoryByKind) as [Kind, ...Kind[]];

/** Finer types, each under its nearest kind. */
const subtypes = [
  'full-name/cardholder',
  'first-name/middle',
  'phone/country-code',
  'phone/area-code',
  'birth-date/day',
  'birth-date/month',
  'birth-date/year',
  'date/day',
  'date/month',
  'date/year',
  'time/hour',
  'time/minute',
  'street/line-2',
  'street/house-number',
  'place/airport',
  'coordinate/latitude',
  'coordinate/longitude',
  'card-expiry/month',
  'card-expiry/year',
  'number/account',
  'number/duration',
  'number/distance',
  'number/temperature',
  'number/rating',
  'host/ip',
  'host/domain',
  'code/iban',
  'code/bic',
  'code/isbn',
  'code/barcode',
  'code/promo',
  'code/plate',
  'code/vin',
  'code/tax-id',
  'code/document',
  'code/captcha',
  'code/token',
  'code/mac',
  'code/uuid',
  'code/currency',
  'title/file',
  'title/slug',
  'title/tag',
  'other/colour',
  'other/path',
  'other/gender',
  'other/honorific',
  'other/language',
  'other/answer',
] as const satisfies readonly `${Kind}/${string}`[];

/** What a field asks for: a kind, or `kind/subtype`. */
export type FieldType = Kind | (typeof subtypes)[number];
export const fieldTypes: readonly FieldType[] = [...kinds, ...subtypes];

export function kindOf(type: FieldType): Kind {
  const slash = type.indexOf('/');
  return (slash < 0 ? type : type.slice(0, slash)) as Kind;
}

export function subtypeOf(type: FieldType): string | undefined {
  return type.split('/')[1];
}

export function categoryOf(type: FieldType): Category {
  return categoryByKind[kindOf(type)];
}

const secretKinds = new Set<Kind>(['password', 'password-confirm', 'pin', 'otp', 'card-number', 'card-cvc']);

export function isSecret(type: FieldType): boolean {
  return secretKinds.has(kindOf(type)) || type === 'code/token';
}

const checkedTypes = new Set<FieldType>(['card-number', 'code/iban', 'code/isbn', 'code/barcode']);

export function hasCheckDigit(type: FieldType): boolean {
  return checkedTypes.has(type);
}
