import type { VetDump } from '../../device/device.js';
import { exportTests, formatNames, formats } from '../../export/formats.js';
import { withoutAssertions } from '../../export/without-assertions.js';
import { deserializeScreen } from '../../screen/serialize.js';
import type { Derived } from '../../derive/derive.js';
import type { Store } from '../../store/store.js';
import { FillipError } from '../../support/errors.js';
import type { Exports, Wireframe } from './model.js';
import { wireframeOf } from './wireframe.js';

export function storedWireframe(store: Store, screen: string, vet?: VetDump): Wireframe | undefined {
  const json = store.screen(screen);
  if (json !== undefined) vet?.(json);
  return json === undefined ? undefined : wireframeOf(deserializeScreen(json));
}

export function storedScreenshot(store: Store, screen: string): string | undefined {
  const png = store.screenshot(screen);
  return png && `data:image/png;base64,${png.toString('base64')}`;
}

/** A session's tests in every format. */
export function exportsOf(session: string, { drafts, skipped }: Derived): Exports {
  const tests = drafts.map(({ test }) => test);
  const files = formatNames.map(format => {
    const { extension, hasAssertions } = formats[format];
    const file = { format, name: `${session}-${format}${extension}` };
    try {
      return { ...file, text: exportTests(hasAssertions ? tests : tests.map(withoutAssertions), format) };
    } catch (error) {
      if (!(error instanceof FillipError)) throw error;
      return { ...file, problem: `${error.message} ${error.remedy}` };
    }
  });
  return { names: tests.map(({ name }) => name), skipped, files };
}
