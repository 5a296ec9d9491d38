import { withoutReferences } from '../support/references.js';
import type { Screen, WidgetProperties } from './screen.js';

/** Of an id, a class, a package or an activity. Patterns run over these whole. */
const longestName = 500;

/** Makes a screen that was just read from an app's dump safe for all that follows. */
export function admit(screen: Screen): Screen {
  for (const widget of screen.widgets as readonly WidgetProperties[]) {
    widget.resourceId = nameIn(widget.resourceId);
    widget.className = nameIn(widget.className);
    widget.packageName = nameIn(widget.packageName);
    widget.text = withoutReferences(masked(widget));
    widget.description = withoutReferences(widget.description);
    widget.hint &&= withoutReferences(widget.hint);
    widget.error &&= withoutReferences(widget.error);
  }
  return {
    ...screen,
    packageName: nameIn(screen.packageName),
    appName: nameIn(screen.appName),
    activity: nameIn(screen.activity),
    fragments: screen.fragments.map(nameIn),
  };
}

/** Android shows a password's last character just after it is typed, and some widgets give Appium the whole of it. */
function masked({ text, hint, showingHint, password }: WidgetProperties): string {
  const isContent = /^•+.$/u.test(text) || (showingHint === false && text !== hint);
  return password && isContent ? '•'.repeat(text.length) : text;
}

function nameIn(text: string): string {
  return withoutReferences(text.slice(0, longestName));
}
