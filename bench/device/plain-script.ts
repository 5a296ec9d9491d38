import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { packagePath } from '../../src/support/data-files.js';
import { Random } from '../../src/support/random.js';
import type { Locator, TestCase } from '../../src/testcase/test-case.js';
import { resolveText, type Text } from '../../src/testcase/text.js';
import { valuesOf } from '../../src/testcase/variables.js';
import { startAppiumFront } from '../support/appium-front.js';
import { stillClock } from './meter.js';

/** As much of WebdriverIO as the script calls. It is installed apart from the project, so its types are not at hand. */
interface Driver {
  $(selector: string): { click(): Promise<void>; setValue(text: string): Promise<void>; waitForExist(): Promise<true> };
  execute(script: string, argument: object): Promise<unknown>;
}

const consumers = packagePath('test', 'export', 'consumers');

export const hasWebdriverIo = existsSync(join(consumers, 'node_modules', 'webdriverio'));

/**
 * Does a test's steps on the shop in the fewest calls of the real WebdriverIO: `click`, `setValue` and `waitForExist`.
 * Returns the HTTP requests that it made, less those for its session. What Appium's driver would do for them is free.
 */
export async function requestsOfPlainScript({ app, steps, variables }: TestCase): Promise<number> {
  const { remote } = createRequire(join(consumers, 'package.json'))('webdriverio') as {
    remote: (options: object) => Promise<Driver>;
  };
  const shop = loadApp('shop');
  const phone = new Phone({ apps: [shop], packages: appiumPackages, clock: stillClock });
  const appiumCommands = phone.appiumCommands.bind(phone);
  // The shop's spinner lasts for a number of looks. A search for an element is one, as a page source is for Fillip.
  phone.appiumCommands = standIn => {
    const session = appiumCommands(standIn);
    const handle: typeof session.handle = async (route, body) => {
      try {
        return await session.handle(route, body);
      } finally {
        if (/^POST \/elements?$/.test(route)) await shop.dumped();
      }
    };
    return { id: session.id, handle };
  };
  const front = await startAppiumFront(phone);
  const values = valuesOf(variables, {}, new Random('plain script'));
  const resolve = (text: Text): string => resolveText(text, name => values[name] ?? '');
  const selectorOf = ({ id, text = '' }: Locator): string =>
    id ? `id=${id}` : `android=new UiSelector().text(${JSON.stringify(resolve(text))})`;
  try {
    const capabilities = { platformName: 'Android', 'appium:automationName': 'UiAutomator2' };
    const driver = await remote({
      hostname: '127.0.0.1',
      port: front.port,
      capabilities,
      waitforInterval: 10,
      waitforTimeout: 60_000,
      logLevel: 'silent',
    });
    const before = front.requests();
    for (const step of steps) {
      if (step.type === 'launch') {
        await driver.execute('mobile: clearApp', { appId: app });
        await driver.execute('mobile: activateApp', { appId: app });
      } else if (step.type === 'tap') await driver.$(selectorOf(step.target)).click();
      else if (step.type === 'type') await driver.$(selectorOf(step.target)).setValue(resolve(step.text));
      else if (step.type === 'present') await driver.$(selectorOf(step.target)).waitForExist();
      else throw new Error(`The plain script has no "${step.type}".`);
    }
    if (shop.state.accounts.size !== 1) throw new Error('The plain script did not sign up.');
    return front.requests() - before;
  } finally {
    front.close();
  }
}
