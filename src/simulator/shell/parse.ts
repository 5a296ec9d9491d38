export type WordPiece = { quoted: boolean } & ({ text: string } | { variable: string } | { script: Script });
export type Word = WordPiece[];

export interface Redirect {
  descriptor: number;
  operator: string;
  target: Word;
}

export interface Step {
  words: Word[];
  redirects: Redirect[];
  subshell?: Script;
}

/** Pipelines joined by `&&` and `||`. */
export interface Job {
  pipelines: { after: string | undefined; steps: Step[] }[];
  background: boolean;
}

export type Script = Job[];

const maxDepth = 100;

export class ShellSyntaxError extends Error {}

/** POSIX shell syntax without control structures, functions, arithmetic and here-documents. */
export function parse(line: string): Script {
  return new Parser(line).script(false);
}

class Parser {
  private position = 0;
  private depth = 0;

  constructor(private readonly line: string) {}

  script(inParentheses: boolean): Script {
    if (++this.depth > maxDepth) throw new ShellSyntaxError(`nested deeper than ${maxDepth} levels`);
    const jobs = this.jobs(inParentheses);
    this.depth--;
    return jobs;
  }

  private jobs(inParentheses: boolean): Job[] {
    const jobs: Job[] = [];
    for (;;) {
      this.skipBlankLines();
      if (inParentheses ? this.take(/\)/y) : this.position === this.line.length) return jobs;
      const pipelines = this.pipelines();
      const separator = this.take(/[;&\n]|(?=\))|$/y) ?? this.unexpected();
      jobs.push({ pipelines, background: separator === '&' });
    }
  }

  private pipelines(): Job['pipelines'] {
    const pipelines: Job['pipelines'] = [];
    let after: string | undefined;
    do {
      const steps = [this.step()];
      while (this.take(/\|(?!\|)/y)) steps.push(this.step());
      pipelines.push({ after, steps });
    } while ((after = this.take(/&&|\|\|/y)));
    return pipelines;
  }

  private step(): Step {
    const step: Step = { words: [], redirects: [] };
    this.skipBlankLines();
    if (this.take(/\(/y)) step.subshell = this.script(true);
    for (;;) {
      this.skipBlanks();
      const redirect = this.take(/\d?(?:>>|>&|>|<)/y);
      if (redirect) {
        step.redirects.push(this.redirect(redirect));
        continue;
      }
      const word = step.subshell ? undefined : this.word();
      if (!word) break;
      step.words.push(word);
    }
    return step.subshell || step.words.length || step.redirects.length ? step : this.unexpected();
  }

  private redirect(token: string): Redirect {
    const operator = token.replace(/^\d/, '');
    const usual = operator === '<' ? 0 : 1;
    this.skipBlanks();
    const target = this.word() ?? this.unexpected();
    return { descriptor: operator === token ? usual : Number.parseInt(token), operator, target };
  }

  private word(): Word | undefined {
    const parts: WordPiece[] = this.take(/~(?=[/\s;&|<>()]|$)/y) ? [{ variable: 'HOME', quoted: true }] : [];
    for (let more = this.unquotedParts(); more; more = this.unquotedParts()) parts.push(...more);
    return parts.length ? parts : undefined;
  }

  private unquotedParts(): WordPiece[] | undefined {
    if (this.take(/\\\n/y)) return [];
    if (this.take(/\\(?=.)/sy)) return [{ text: this.take(/./suy) ?? '', quoted: true }];
    if (this.take(/'/y)) return [{ text: (this.take(/[^']*'/y) ?? this.unclosed()).slice(0, -1), quoted: true }];
    if (this.take(/"/y)) return this.doubleQuotedParts();
    const expansion = this.expansion(false);
    if (expansion) return [expansion];
    const text = this.take(/[^ \t\n;&|<>()'"\\$`]+|[$\\]/y);
    return text === undefined ? undefined : [{ text, quoted: false }];
  }

  private doubleQuotedParts(): WordPiece[] {
    // Starts with an empty part, because "" is a word.
    const parts: WordPiece[] = [{ text: '', quoted: true }];
    while (!this.take(/"/y)) {
      if (this.take(/\\\n/y)) continue;
      const escaped = this.take(/\\[$`"\\]/y);
      if (escaped) parts.push({ text: escaped.slice(1), quoted: true });
      else parts.push(this.expansion(true) ?? { text: this.take(/./suy) ?? this.unclosed(), quoted: true });
    }
    return parts;
  }

  private expansion(quoted: boolean): WordPiece | undefined {
    if (this.take(/\$\(/y)) return { script: this.script(true), quoted };
    if (this.take(/`/y)) {
      const inner = (this.take(/(?:[^`\\]|\\.)*`/sy) ?? this.unclosed()).slice(0, -1);
      return { script: parse(inner.replace(/\\([$`\\])/g, '$1')), quoted };
    }
    const variable = this.take(/\$(?:[A-Za-z_]\w*|[\d?$#@*!-]|\{(?:\w+|[?$#@*!-])\})/y);
    if (variable) return { variable: variable.slice(1).replace(/[{}]/g, ''), quoted };
    if (this.take(/\$\{/y)) throw new ShellSyntaxError('bad substitution');
    return undefined;
  }

  private skipBlanks(): void {
    this.take(/(?:[ \t]|\\\n)*(?:#[^\n]*)?/y);
  }

  private skipBlankLines(): void {
    do this.skipBlanks();
    while (this.take(/\n/y));
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.line)?.[0];
    this.position += found?.length ?? 0;
    return found;
  }

  private unexpected(): never {
    throw new ShellSyntaxError(`syntax error: unexpected '${this.line[this.position] ?? 'EOF'}'`);
  }

  private unclosed(): never {
    throw new ShellSyntaxError('no closing quote');
  }
}
