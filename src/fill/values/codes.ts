import type { Generators } from './occasion.js';

const hex = '0123456789abcdef';

// Names and addresses are those that RFC 2606, 5737 and 7042 reserve for documentation.
export const codeValues: Generators = {
  url: ({ persona }) => [
    'https://example.com',
    `https://example.org/${persona.username}`,
    'http://www.example.com/',
    'example.com',
  ],
  host: ({ persona }) => ['example.com', `${persona.username}.example.com`, '192.0.2.10'],
  'host/domain': ({ persona, random }) => [
    `${persona.latin.last.toLowerCase()}.example.com`,
    `site${random.digits(4)}.example.org`,
    'example.com',
  ],
  'host/ip': ({ field }) => (field.end === 'finish' ? ['192.0.2.20'] : ['192.0.2.10', '198.51.100.10']),
  code: ({ random }) => [random.digits(6), `AB${random.digits(6)}`, random.digits(10)],
  'code/iban': ({ persona }) => [persona.locale.iban, 'DE89370400440532013000', 'GB82WEST12345698765432'],
  // A zero in the eighth place marks a test BIC.
  'code/bic': () => ['TESTDEF0', 'TESTDEF0XXX'],
  'code/isbn': () => ['9780306406157', '0306406152', '978-0-306-40615-7'],
  // Numbers that start with 2 are for use inside one shop.
  'code/barcode': () => ['2001234567893', '212345678909', '20123451'],
  'code/promo': () => ['TEST10', 'TESTCODE2'],
  'code/plate': ({ persona }) => [persona.locale.plate, persona.locale.plate.replace(/[ -]/g, '')],
  'code/vin': () => ['11111111111111111'],
  'code/tax-id': ({ persona }) => [persona.locale.taxId],
  'code/document': ({ persona }) => [persona.locale.document, persona.locale.taxId],
  'code/captcha': ({ random }) => [random.characters('abcdefhkmnp', 5)],
  'code/token': ({ random }) => [`test${random.characters(hex, 28)}`],
  'code/mac': () => ['00:00:5E:00:53:01', '00-00-5E-00-53-01'],
  'code/uuid': ({ random }) => ['xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => random.pick(hex))],
  'code/currency': ({ persona }) => [persona.locale.currency, 'USD', 'EUR'],
};
