import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/data-files.js';
import { fillip, fillipServe } from '../support/cli.js';
import { call } from '../support/daemon.js';
import { schemaResponse, startModelServer } from '../support/model-server.js';
import { form } from '../support/screens.js';

const example = packagePath('examples/sign-up.xml');

test('the daemon gives the reply that the README shows, and ends cleanly', async () => {
  const shown = JSON.parse(/```json\n([^]*?)```/.exec(readFileSync(packagePath('README.md'), 'utf8'))[1]);
  // Each data folder makes up passwords of its own.
  shown.fields[1].value = expect.stringMatching(`^.{${shown.fields[1].value.length}}$`);
  const daemon = await fillipServe();
  expect((await call('POST', `${daemon.url}/v1/fill`, readFileSync(example))).body).toMatchObject(shown);
  expect(await daemon.stop()).toBe(0);
});

test('fill prints a table, and explains', async () => {
  const { code, stdout } = await fillip(['fill', example, '--explain', '--value', 'email=qa=1@example.org']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Email +email +qa=1@example.org +user/);
  expect(stdout).toMatch(/Constraints: +at least 14 characters/);
  expect(stdout).toContain('Submit: Create account');
});

test('fill reads standard input, asks a model, and shows the prompt', async () => {
  const server = await startModelServer(schemaResponse('Beagle'));
  const { stdout } = await fillip(
    ['fill', '-', '--json', '--explain', '--model-url', server.url, '--model-name', 'small'],
    { input: form({ hint: 'Breed' }) },
  );
  const { fields, explanation } = JSON.parse(stdout);
  expect(fields).toMatchObject([{ value: 'Beagle', source: 'model' }]);
  expect(server.requests[0].prompt).toContain(explanation.prompts[0].text);
});

test.each([
  [['fill', 'missing.xml'], /missing.xml: there is no such file/],
  [['fill', '-'], /dump is empty/],
  [['fill', example, '--seed', 'abc'], /--seed: seed: expected a whole number/],
  [['fill', '--nonsense'], /unknown option/],
])('%j exits 2 and names the cause', async (args, message) => {
  expect(await fillip(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});
