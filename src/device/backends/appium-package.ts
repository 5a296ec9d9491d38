import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { systemCodeOf } from '../../support/errors.js';

const npmPackage = 'appium-uiautomator2-server';
export const howToGetAppium = `Install it beside Fillip with: npm install ${npmPackage}@10.6.6`;

const exportsSchema = z.object({ SERVER_APK_PATH: z.string(), TEST_APK_PATH: z.string() });

/** The server's two APKs, if the optional package that ships them is installed. */
export async function packagedApks(): Promise<string[] | undefined> {
  try {
    const entry = pathToFileURL(createRequire(import.meta.url).resolve(npmPackage));
    const { SERVER_APK_PATH, TEST_APK_PATH } = exportsSchema.parse(await import(entry.href));
    return [SERVER_APK_PATH, TEST_APK_PATH];
  } catch (error) {
    if (systemCodeOf(error) === 'MODULE_NOT_FOUND') return undefined;
    throw error;
  }
}
