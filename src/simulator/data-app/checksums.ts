/** Each takes a value with its spaces and dashes removed. */
export const checksums = { luhn, iban, isbn };

function luhn(value: string): boolean {
  const sum = weightedSum(value, (digit, fromRight) => (fromRight % 2 ? digit * 2 - (digit > 4 ? 9 : 0) : digit));
  return /^\d{2,}$/.test(value) && sum % 10 === 0;
}

function iban(value: string): boolean {
  if (!/^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/i.test(value)) return false;
  const digits = Array.from(value.slice(4) + value.slice(0, 4), character => Number.parseInt(character, 36));
  return BigInt(digits.join('')) % 97n === 1n;
}

function isbn(value: string): boolean {
  if (/^\d{9}[\dX]$/i.test(value)) return weightedSum(value, (digit, fromRight) => digit * (fromRight + 1)) % 11 === 0;
  const sum = weightedSum(value, (digit, fromRight) => digit * (fromRight % 2 ? 3 : 1));
  return /^97[89]\d{10}$/.test(value) && sum % 10 === 0;
}

function weightedSum(value: string, weigh: (digit: number, fromRight: number) => number): number {
  const digits = Array.from(value, character => (/x/i.test(character) ? 10 : Number(character)));
  return digits.reverse().reduce((sum, digit, fromRight) => sum + weigh(digit, fromRight), 0);
}
