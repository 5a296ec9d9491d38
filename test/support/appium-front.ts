import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSocketServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { display } from '../../src/simulator/view.js';

const instrument = 'am instrument -w io.appium.uiautomator2.server.test/androidx.test.runner.AndroidJUnitRunner';

/**
 * Stands where the Appium server and its UiAutomator2 driver would, and gives its port. As they do, it passes elements,
 * gestures and keys on to the server on the phone, and does the rest through the phone's shell.
 */
export async function startAppiumFront(phone) {
  const caller = new AbortController();
  void phone.shell(instrument, caller.signal);
  await vi.waitUntil(() => phone.sockets.has('tcp:6790'), { timeout: 10_000 });
  const forward = await listen(createSocketServer(phone.sockets.get('tcp:6790')));
  onTestFinished(() => caller.abort());

  const pass = async (method, path, body) => {
    const sent = method === 'POST' ? JSON.stringify(body) : undefined;
    const response = await fetch(`http://127.0.0.1:${forward}${path}`, { method, body: sent });
    return { status: response.status, value: (await response.json()).value };
  };
  const shell = async line => (await phone.shell(line)).stdout;
  const scripts = {
    'mobile: clearApp': ({ appId }) => shell(`pm clear ${appId}`),
    'mobile: terminateApp': ({ appId }) => shell(`am force-stop ${appId}`),
    'mobile: activateApp': ({ appId }) => shell(`monkey -p ${appId} -c android.intent.category.LAUNCHER 1`),
    'mobile: isKeyboardShown': async () => (await shell('dumpsys input_method')).includes('mInputShown=true'),
    'mobile: hideKeyboard': () => shell('input keyevent 111'),
  };
  let logged = 0;

  const answer = async (method, url, body) => {
    const [, session, path] = /^(\/session\/[^/]+)?(.*)$/.exec(url);
    if (!session) {
      const { value } = await pass(method, url, body);
      return { value: { ...value, capabilities: { platformName: 'Android', automationName: 'UiAutomator2' } } };
    }
    if (body.script === 'mobile: pressKey') return pass('POST', `${session}/appium/device/press_keycode`, body.args[0]);
    if (body.script) return { value: await scripts[body.script](...body.args) };
    if (body.using) return pass(method, url, { strategy: body.using, selector: body.value });
    if (path === '/window/rect') return { value: { x: 0, y: 0, width: display.width, height: display.height } };
    if (path === '/context') return { value: 'NATIVE_APP' };
    if (path.endsWith('/log')) {
      const entries = phone.logcat.entries.slice(logged);
      logged += entries.length;
      return { value: entries };
    }
    return method === 'DELETE' ? { value: null } : pass(method, url, body);
  };

  return listen(
    createServer(async (request, response) => {
      const { status = 200, value } = await answer(
        request.method,
        request.url,
        JSON.parse((await text(request)) || '{}'),
      );
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify({ value }));
    }),
  );
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}
