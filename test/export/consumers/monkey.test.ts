import { join } from 'node:path';
import { expect, it } from 'vitest';
import { exportTests } from '../../../src/export/formats.js';
import { Phone } from '../../../src/simulator/phone.js';
import { describeWithCheckout } from '../../support/programs.js';
import { scratchFolder } from '../../support/scratch.js';
import { awkwardTexts } from '../../support/test-cases.js';
import { expectNotesKept, notesApp, notesScript, notesTyped, run, slow, typingTest } from './scenario.js';

const kinds = 'Activity Command Flip GetAppFrameRate GetFrameRate Instrumentation Power Rotation Wait'.split(' ');
const extending = (kind, parent) =>
  `class Monkey${kind}Event extends ${parent} { Monkey${kind}Event(Object... a) { super("${kind}", a); } }`;
const setters = 'setDownTime setEventTime setMetaState setPrecision setDeviceId setEdgeFlags setIntermediateNote';

/** What the parser needs of Android and of the rest of Monkey. Each event prints its kind and its arguments. */
const standIns = {
  'ComponentName.java': 'package android.content; public class ComponentName { public ComponentName(Object... a) {} }',
  'SystemClock.java':
    'package android.os; public class SystemClock { public static long uptimeMillis() { return 1; } }',
  'Surface.java': `package android.view; public interface Surface {
    int ROTATION_0 = 0, ROTATION_90 = 1, ROTATION_180 = 2, ROTATION_270 = 3; }`,
  'KeyEvent.java': `package android.view; public interface KeyEvent {
    int ACTION_DOWN = 0, ACTION_UP = 1, KEYCODE_UNKNOWN = 0, KEYCODE_BACK = 4, KEYCODE_0 = 7, KEYCODE_DPAD_CENTER = 23,
    KEYCODE_MENU = 82; }`,
  'MotionEvent.java': `package android.view; public interface MotionEvent {
    int ACTION_DOWN = 0, ACTION_UP = 1, ACTION_MOVE = 2, ACTION_POINTER_DOWN = 5, ACTION_POINTER_UP = 6,
    ACTION_POINTER_INDEX_SHIFT = 8; }`,
  'Main.java': `package com.android.commands.monkey;
    import java.util.*;
    interface MonkeyEventSource { boolean validate(); void setVerbose(int level); MonkeyEvent getNextEvent(); }
    class MonkeyEventQueue extends LinkedList<MonkeyEvent> { MonkeyEventQueue(Object... a) {} }
    class MonkeySourceRandom { static int getKeyCode(String name) { return Map.of("KEYCODE_BACK", 4, "KEYCODE_COMMA", 55,
      "KEYCODE_ENTER", 66, "KEYCODE_DEL", 67, "KEYCODE_NUMPAD_RIGHT_PAREN", 163).getOrDefault(name, 0); } }
    class MonkeyEvent {
      static final int EVENT_TYPE_KEY = 0, EVENT_TYPE_TOUCH = 1, EVENT_TYPE_TRACKBALL = 2;
      String line;
      MonkeyEvent(String kind, Object[] a) { line = kind; for (Object each : a) line += "\\t" + each; }
      int getEventType() { return -1; } long getEventTime() { return -1; } long getDownTime() { return -1; } }
    class MonkeyMotionEvent extends MonkeyEvent {
      MonkeyMotionEvent(String kind, Object[] a) { super(kind, a); }
      MonkeyMotionEvent addPointer(Object... a) { line += "\\t" + a[1] + "\\t" + a[2]; return this; }
      ${setters.replace(/\w+/g, 'MonkeyMotionEvent $&(Object... a) { return this; }')} }
    ${['Key', 'Touch', 'Trackball'].map(kind => extending(kind, 'MonkeyMotionEvent')).join('\n')}
    ${kinds.map(kind => extending(kind, 'MonkeyEvent')).join('\n')}
    class Main { public static void main(String[] files) {
      var script = new MonkeySourceScript(null, files[0], 0, false, 0, 0);
      if (!script.validate()) System.exit(1);
      for (MonkeyEvent event; (event = script.getNextEvent()) != null; ) System.out.println("event\\t" + event.line); } }`,
};

async function play(phone, lines) {
  const [ctrl, characters] = [0x1000, { 55: ',', 163: ')' }];
  let down;
  for (const [kind, ...given] of lines.map(line => line.split('\t').slice(1))) {
    const numbers = given.map(Number);
    // Java's `exec` splits at spaces, with no shell.
    if (kind === 'Command') await phone.shell(given[0].replace(/\S+/g, word => `'${word.replaceAll("'", "'\\''")}'`));
    else if (kind === 'Touch') {
      const [action, ...at] = numbers;
      if (action === 0) down = at;
      if (action === 1) await phone.swipe(...down, ...at);
    } else if (kind === 'Key') {
      const [action, code, , meta] = numbers.length === 2 ? numbers : numbers.slice(2);
      if (action === 1) continue;
      if (meta & ctrl) await phone.shell(`input keycombination 113 ${code}`);
      else await (characters[code] ? phone.type(characters[code]) : phone.pressKey(code));
    } else {
      expect(kind).toBe('Wait');
      phone.clock.skip(numbers[0]);
    }
  }
}

describeWithCheckout('APE_HOME', "Monkey's own script parser", home => {
  it('reads an exported script into events that do the test on the virtual device', slow, async () => {
    const texts = [...awkwardTexts.filter(text => /^[ -~]*$/.test(text)), 'DeviceWakeUp ProfileWait WriteLog Tap(1,2)'];
    const upToSaving = notesScript.steps.slice(
      0,
      notesScript.steps.findIndex(step => step.target?.scroll),
    );
    const [enter, back] = ['enter', 'back'].map(key => ({ type: 'press', key }));
    const notes = { ...notesScript, name: 'RunCmd(x)', steps: [...upToSaving, enter, back, upToSaving.at(-1), back] };
    const cwd = scratchFolder({ ...standIns, 'script.txt': exportTests([notes, typingTest(texts)], 'monkey') });
    const parser = join(home, 'src/com/android/commands/monkey/MonkeySourceScript.java');
    const compiled = await run('javac', ['-d', 'out', parser, ...Object.keys(standIns)], { cwd });
    expect(compiled.code, compiled.output).toBe(0);
    const { stdout } = await run('java', ['-cp', 'out', 'com.android.commands.monkey.Main', 'script.txt'], { cwd });

    const app = notesApp();
    await play(new Phone({ apps: [app] }), stdout.match(/^event\t.*/gm));
    expectNotesKept(app);
    expect(notesTyped(app).slice(3)).toEqual(texts);
  });
});
