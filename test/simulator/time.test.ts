import { expect, test } from 'vitest';
import { field, openForm } from './helpers.js';

const name = field('name', {
  rules: [
    { required: true, message: 'Needed' },
    { taken: ['admin'], message: 'Taken' },
  ],
});
const resend = { type: 'button', text: 'Resend', countdown: { seconds: 30, text: 'Resend in {seconds} s' } };

test.each([
  ['a broken rule at once', '', {}, 'Needed', 1],
  ['a taken name from its server', 'admin', {}, 'Taken', 3],
  ['the next screen from its server', 'ada', {}, 'Done', 3],
  ['it at once where the screen says so', 'ada', { answersAfterMs: 0 }, 'Done', 1],
])('a submit shows %s', async (_, text, screen, answer, looks) => {
  const user = await openForm([name], screen);
  await user.fill({ name: text });
  await user.tapInHaste('Send');
  const shown = [await user.texts(), await user.texts(), await user.texts()];
  expect(shown.findIndex(texts => texts.includes(answer)) + 1).toBe(looks);
});

test.each(['uiautomator dump /dev/tty', 'sleep 2; dumpsys activity activities'])(
  '"%s" takes long enough to show the answer',
  async line => {
    const user = await openForm([]);
    await user.tapInHaste('Send');
    expect(await user.run(line)).toContain('Done');
  },
);

test("a countdown stops the shell's dump until it is nearly over", async () => {
  const user = await openForm([resend]);
  expect(await user.texts()).toContain('Resend in 30 s');
  const output = await user.run('uiautomator dump /dev/tty 2>&1;'.repeat(3));
  expect(output.match(/idle state|text="Resend.*?"/g)).toEqual(['idle state', 'idle state', 'text="Resend"']);
});
