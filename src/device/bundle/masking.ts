// What a phone prints holds its owner's messages, codes and addresses. All is masked but what is known to be Android's own.

/** Takes a command's output, and gives what may be shown to anyone. */
export type Mask = (output: string) => string;

/** Letters and digits lose their value and keep their place, so that a parser meets the same shape. */
function blank(text: string): string {
  return text.replace(/\p{N}/gu, '0').replace(/[^\s\p{ASCII}]|[a-z]/giu, 'x');
}

function keeping(...patterns: RegExp[]): Mask {
  const kept = new RegExp(`(${patterns.map(({ source }) => source).join('|')})`, 'm');
  return output =>
    output
      .split(kept)
      .map((part, at) => (at % 2 ? part : blank(part)))
      .join('');
}

const flag = /\b(?:true|false|null)\b/;
const record = /\b(?:ActivityRecord|Window|Task)\{| u\d+ /;
const component = /(?<= u\d+ |^\s*)[\w.]+\/[\w.$]+/;
const state = /\b(?:m|top)[A-Z]\w+(?=[=:])|\bResumedActivity\b/;

export const masks = {
  properties: output =>
    output
      .match(/^\[ro\.(?:build\.version\.(?:sdk|release)|product\.(?:model|manufacturer)|hardware|\w+\.qemu)\].*/gm)
      ?.join('\n') ?? '',

  hierarchy: output => {
    const start = output.search(/<\?xml|<hierarchy/);
    const isOwn = (name: string, value: string): boolean =>
      /^(?:class|package|resource-id|bounds|index|rotation|version|encoding)$/.test(name) ||
      (/^(?:true|false)$/.test(value) && !/text|desc|hint/.test(name));
    if (start < 0) return keeping(/ERROR|Killed|could not get idle state|null root node|Ui Automation\[/)(output);
    return output
      .slice(start)
      .replace(/([\w-]+)=(?:"([^"]*)"?|'([^']*)'?)/g, (whole, name: string, double?: string, single?: string) =>
        isOwn(name, double ?? single ?? '')
          ? whole
          : `${name}="${blank((double ?? single ?? '').replace(/&#?\w+;|["<]/g, '_'))}"`,
      );
  },

  activities: keeping(state, record, component, flag),
  keyboard: keeping(state, flag, /\b(?:inputType|imeOptions)=0x[\da-f]+|\b(?:hintText|label)=/),
  notifications: keeping(
    /^\s*NotificationRecord\(|(?<=NotificationRecord\(\S+ )pkg=[\w.]+/,
    /^\s*android\.(?:title|text|bigText)=(?:null|\w*String\w*)/,
    /^\s*(?:when|m(?:Update|Creation)TimeMs)=\d{13}\b/,
    /^ {2}(?:Snoozed notifications|Enqueued Notification List|mArchive)/,
    /^\d{10}\.(?:\d+|%?N)$/,
  ),
  crashes: keeping(
    /^\d\d-\d\d [\d:.]+ +\d+ +\d+ [EF] \w+ *: (?:FATAL EXCEPTION|Fatal signal \d+|(?:Process:|ANR in) [\w.]+|(?:java|android)\.[\w.$]+(?=:|$))?/,
  ),
  nothing: () => '',
} satisfies Record<string, Mask>;
