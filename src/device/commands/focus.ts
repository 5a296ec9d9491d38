import { parseFocusedField, showsKeyboard } from './keyboard.js';
import type { Command } from './quote.js';
import { commandFailed, type Shell } from './shell.js';

/** Where keys would go, as the input method service tells it in a fraction of a dump's time. */
export interface Focus {
  /** Tells the focused view from all others. Undefined if the device does not say. */
  view: string | undefined;
  /** What follows ":id/" in that view's id. */
  idName: string | undefined;
  /** Of the field that the keyboard serves, which may lag behind `view`. */
  hint: string;
  packageName: string | undefined;
  keyboardShown: boolean;
}

/** Runs the commands once, and reads the focus after them in the same round trip. */
export async function focusAfter(shell: Shell, commands: Command[], signal: AbortSignal): Promise<Focus> {
  const { stdout, stderr } = await shell.run([...commands, ['dumpsys', 'input_method']], signal);
  // The exit code is only the last command's. Of an exception nothing but the name is repeated, as it may echo a text.
  if (commands.length && /\bjava\.lang\.\w+Exception/.test(stderr)) throw commandFailed(['input', 'text'], stderr);
  return parseFocus(stdout.toString());
}

/** The app prints `mServedView` by `View.toString`: `android.widget.EditText{d1593dd VFED..CL. .F...... 0,0-9,9 #7f0a01 app:id/email}`. */
export function parseFocus(state: string): Focus {
  const [, view, details = ''] = /^\s*mServedView=(null|[\w.$]+\{\w+)(.*)/m.exec(state) ?? [];
  // The flag is the view's own, so it is gone before the service has heard of the next view.
  const idName = /^ \S+ .F\S* \S+ #\w+ [\w.]+:id\/([\w.]+)/.exec(details)?.[1];
  const editor = parseFocusedField(state);
  const packageName = editor && /mInputEditorInfo:[^]*?\bpackageName=(\S+)/.exec(state)?.[1];
  return { view, idName, hint: editor?.hint ?? '', packageName, keyboardShown: showsKeyboard(state) };
}
