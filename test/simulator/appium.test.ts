import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { field, openForm } from './helpers.js';

const instrument = 'am instrument -w io.appium.uiautomator2.server.test/androidx.test.runner.AndroidJUnitRunner';

async function startSession() {
  const fields = [field('note', { label: 'Note', maxLength: 8 }), field('other')];
  const user = await openForm(fields, {}, { packages: appiumPackages });
  const caller = new AbortController();
  const instrumentation = user.phone.shell(instrument, caller.signal);
  await vi.waitUntil(() => user.phone.sockets.has('tcp:6790'), { timeout: 10_000 });
  const forward = createServer(user.phone.sockets.get('tcp:6790')).listen(0, '127.0.0.1');
  await once(forward, 'listening');
  onTestFinished(() => {
    caller.abort();
    forward.close();
  });
  const request = async (method: string, path: string, body?: unknown) => {
    const url = `http://127.0.0.1:${(forward.address() as AddressInfo).port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    return { status: response.status, ...(await response.json()) };
  };
  const { sessionId } = await request('POST', '/session', { capabilities: {} });
  const call = (method: string, path: string, body?: unknown) => request(method, `/session/${sessionId}${path}`, body);
  return { user, request, call, instrumentation };
}

describe("Appium's server", () => {
  it('needs its packages, and a free UiAutomation', async () => {
    const bare = await openForm([]);
    expect((await bare.phone.shell(instrument)).stderr).toContain('INSTRUMENTATION_FAILED');
    const busy = await openForm([], {}, { packages: appiumPackages });
    busy.phone.uiAutomationHolder = 'ape';
    expect(await busy.run(instrument)).toContain('already registered');
  });

  it('holds UiAutomation until its session is deleted', async () => {
    const { user, request, call, instrumentation } = await startSession();
    expect((await request('GET', '/status')).value.ready).toBe(true);
    expect((await call('GET', '/source')).value).toMatch(/<android.widget.EditText [^>]*hint="Note"/);
    expect((await user.phone.shell('uiautomator dump')).exitCode).toBe(137);
    await call('DELETE', '');
    await instrumentation;
    expect(await user.run('uiautomator dump')).toContain('dumped to');
  });

  it.each([
    ['id', 'note'],
    ['xpath', '(//android.widget.EditText[@enabled="true" and @focused=\'false\'])[1]'],
    ['-android uiautomator', 'new UiSelector().className("android.widget.EditText").instance(0)'],
  ])('finds a field by %s, appends unless told to replace, and cuts to length', async (strategy, selector) => {
    const { user, call } = await startSession();
    const element = `/element/${(await call('POST', '/element', { strategy, selector })).value.ELEMENT}`;
    await call('POST', `${element}/value`, { text: 'Zoë ' });
    await call('POST', `${element}/value`, { text: '123456' });
    expect(user.app.values.note).toBe('Zoë 1234');
    await call('POST', '/keys', { text: 'new', replace: true });
    expect(user.app.values.note).toBe('new');
    await call('POST', `${element}/clear`, {});
    expect((await call('GET', `${element}/text`)).value).toBe('Note');
  });

  it("answers with WebDriver's errors", async () => {
    const { request, call } = await startSession();
    const error = (status: number, code: string) => ({ status, value: { error: code } });
    expect(await request('GET', '/session/other/source')).toMatchObject(error(404, 'invalid session id'));
    expect(await call('GET', '/element/active')).toMatchObject(error(404, 'no such element'));
    expect(await call('POST', '/appium/settings', {})).toMatchObject(error(400, 'invalid argument'));
    const found = await call('POST', '/element', { strategy: 'class name', selector: 'android.widget.Button' });
    const button = `/element/${found.value.ELEMENT}`;
    expect(await call('POST', `${button}/value`, { text: 'x' })).toMatchObject(error(400, 'invalid element state'));
    await call('POST', `${button}/click`, {});
    while (!(await call('GET', '/source')).value.includes('Done'));
    expect(await call('POST', `${button}/click`, {})).toMatchObject(error(404, 'stale element reference'));
  });
});
