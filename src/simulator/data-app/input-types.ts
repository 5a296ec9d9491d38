/** Android's `InputType` bits, by the names that app files use. */
export const inputTypes = {
  text: 0x1,
  multiline: 0x20001,
  uri: 0x11,
  email: 0x21,
  name: 0x61,
  address: 0x71,
  password: 0x81,
  number: 0x2,
  pin: 0x12,
  decimal: 0x2002,
  signed: 0x3002,
  phone: 0x3,
  date: 0x14,
  time: 0x24,
} as const;

export function hidesText(inputType: number): boolean {
  return inputType === inputTypes.password || inputType === inputTypes.pin;
}

/** Number, phone and date fields drop other characters without a word. */
export function admits(inputType: number, character: string): boolean {
  const [signed, decimal] = [inputType & 0x1000, inputType & 0x2000];
  switch (inputType & 0xf) {
    case 2:
      return `0123456789${signed ? '+-' : ''}${decimal ? '.,' : ''}`.includes(character);
    case 3:
      return /[\d +()#*,./;N-]/.test(character);
    case 4:
      return /[\d ./:apm-]/i.test(character);
    default:
      return character !== '\n' || inputType === inputTypes.multiline;
  }
}
