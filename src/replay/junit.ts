import type { FileKind } from '../support/output-files.js';
import { failureLines, repairLines, type TestResult } from './results.js';

export const junitReport: FileKind = {
  name: 'a JUnit report that Fillip wrote',
  isReplaceable: start => /^<\?xml [^>]*>\s*<testsuites name="fillip" tests=/.test(start),
  // A failure quotes the texts of its screen.
  isPrivate: true,
};

/** The results as JUnit XML, a suite for each file. */
export function toJUnit(results: readonly TestResult[]): string {
  const suites = [...new Set(results.map(({ source }) => source.file))].map(file => {
    const own = results.filter(({ source }) => source.file === file);
    return element('testsuite', { name: file, ...totalsOf(own) }, `\n${own.map(testCaseOf).join('')}`);
  });
  const root = element('testsuites', { name: 'fillip', ...totalsOf(results) }, `\n${suites.join('')}`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}`;
}

function totalsOf(results: readonly TestResult[]): Record<string, string | number> {
  const count = (wanted: TestResult['status']): number => results.filter(({ status }) => status === wanted).length;
  const time = seconds(results.reduce((sum, { durationMs }) => sum + durationMs, 0));
  return { tests: results.length, failures: count('failed'), errors: count('error'), time };
}

function testCaseOf(result: TestResult): string {
  const { source, status, durationMs, failure } = result;
  const details = escapeXml([...failureLines(result), failure?.log ?? ''].join('\n').trim());
  // Jenkins and GitLab show the files that are named in this way.
  const output = [...repairLines(result), ...(failure?.saved ?? []).map(path => `[[ATTACHMENT|${path}]]`)].join('\n');
  return element(
    'testcase',
    { name: source.test.name, classname: source.test.app, file: source.file, time: seconds(durationMs) },
    (failure ? element(status === 'error' ? 'error' : 'failure', { message: failure.message }, details) : '') +
      (output && element('system-out', {}, escapeXml(output))),
  );
}

function element(name: string, attributes: Record<string, string | number>, content: string): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`);
  return `<${name}${written.join('')}>${content}</${name}>\n`;
}

function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}

/** XML has no way to write most control characters. */
export function escapeXml(text: string): string {
  return text
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"]/g, character => `&#${character.charCodeAt(0)};`);
}
