import { describe, expect, test } from 'vitest';
import { readScreen } from '../../src/screen/read-screen.js';
import { dump, input, node } from '../support/screens.js';

const fieldsOf = screen => screen.widgets.filter(widget => widget.role === 'text-field');

describe('uiautomator', () => {
  test('reads attributes, bounds and the tree', () => {
    const screen = readScreen(
      dump(input({ id: 'app:id/pw', text: 'Password', password: true, at: [1, 2, 30, 40], NAF: true })),
    );
    expect(screen).toMatchObject({ format: 'uiautomator', packageName: 'com.example.app', bounds: [0, 0, 1080, 2400] });
    expect(screen.widgets[1]).toMatchObject({
      resourceId: 'app:id/pw',
      text: 'Password',
      password: true,
      bounds: [1, 2, 30, 40],
      hint: undefined,
      parent: screen.widgets[0],
    });
  });

  test('decodes references, emoji written as surrogate pairs among them', () => {
    const xml = dump(input({ text: 'X' })).replace('"X"', '"a&#10;b &amp;lt; &#55357;&#56832; &#x674E; 007"');
    expect(fieldsOf(readScreen(xml))[0].text).toBe('a\nb &lt; 😀 李 007');
  });

  test('keeps text that looks like attributes', () => {
    const xml = dump(input({ text: 'X' })).replace('"X"', `'say checked="false" > now'`);
    expect(fieldsOf(readScreen(xml))[0].text).toBe('say checked="false" > now');
  });

  test('does not expand entities that a DTD declares', () => {
    const xml = `<!DOCTYPE x [<!ENTITY e "boom">]><hierarchy><node class="EditText" text="&e;"/></hierarchy>`;
    expect(readScreen(xml).widgets[0].text).toBe('&e;');
  });

  test('takes the app, not the keyboard, for the package of several windows', () => {
    const key = node('Button', { package: 'com.google.android.inputmethod.latin' });
    const screen = readScreen(`<hierarchy>${key.repeat(5)}${input({})}</hierarchy>`);
    expect(screen.widgets).toHaveLength(6);
    expect(screen.packageName).toBe('com.example.app');
  });

  test('unwraps a dump of all windows', () => {
    const xml = `<displays><display id="0"><window title="a"><hierarchy>${input({})}</hierarchy></window></display></displays>`;
    expect(readScreen(xml).widgets.map(widget => widget.role)).toEqual(['text-field']);
  });
});

describe('Appium', () => {
  const source = `<hierarchy><android.widget.FrameLayout bounds="[0,0][9,9]">
    <android.widget.EditText text="PIN" hint="PIN" showing-hint="true" input-type="18" max-text-length="4" error="Too short" displayed="true" bounds="[0,0][9,4]"/>
    <android.widget.EditText max-text-length="-1" displayed="false" bounds="[0,5][9,9]"/>
  </android.widget.FrameLayout></hierarchy>`;

  test('reads hint, input type, length limit and error', () => {
    const screen = readScreen(source);
    expect(screen.format).toBe('appium');
    expect(fieldsOf(screen)).toMatchObject([
      { hint: 'PIN', showingHint: true, inputType: 18, maxLength: 4, error: 'Too short', visible: true },
      { maxLength: undefined, visible: false },
    ]);
  });

  test('reads a WebDriver reply that was saved whole', () => {
    expect(fieldsOf(readScreen(JSON.stringify({ sessionId: 'a', value: source })))).toHaveLength(2);
  });
});

test('XCUITest: turns position and size into bounds, and a secure field into a password', () => {
  const screen = readScreen(`<AppiumAUT><XCUIElementTypeApplication name="Notes" x="0" y="0" width="400" height="800">
    <XCUIElementTypeSecureTextField name="pw" label="" placeholderValue="Password" value="Password" x="10" y="20" width="300" height="40"/>
  </XCUIElementTypeApplication></AppiumAUT>`);
  expect(screen).toMatchObject({ format: 'xcuitest', appName: 'Notes' });
  expect(fieldsOf(screen)).toMatchObject([
    { resourceId: 'pw', hint: 'Password', password: true, bounds: [10, 20, 310, 60] },
  ]);
});

describe('DroidBot', () => {
  const view = (className, rest) => ({
    class: className,
    text: null,
    resource_id: null,
    content_description: null,
    bounds: [
      [0, 0],
      [100, 50],
    ],
    children: [],
    ...rest,
  });
  const field = view('android.widget.EditText', { editable: true, is_password: true });
  const selectable = view('android.widget.TextView', { editable: true, focusable: true, text: 'Call us' });

  test('links a flat list by index, and is not misled by `editable`', () => {
    const screen = readScreen({
      foreground_activity: 'com.x/.Login',
      views: [view('android.view.View', { children: [2, 1] }), field, selectable],
    });
    expect(screen).toMatchObject({ format: 'droidbot', packageName: 'com.x', activity: 'com.x.Login' });
    expect(screen.widgets.map(widget => widget.role)).toEqual(['other', 'text', 'text-field']);
    expect(screen.widgets[2]).toMatchObject({ text: '', password: true, bounds: [0, 0, 100, 50] });
  });

  test('reads the nested tree, bare or as the hook gets it', () => {
    const tree = view('android.view.View', { children: [field] });
    for (const json of [tree, { view_tree: tree }]) expect(fieldsOf(readScreen(JSON.stringify(json)))).toHaveLength(1);
  });

  test('refuses views that contain each other', () => {
    expect(() => readScreen({ views: [view('a', { children: [1] }), view('b', { children: [1] })] })).toThrow(
      /more than once/,
    );
    expect(() => readScreen({ views: [view('a', { children: [0] })] })).toThrow(/no root/);
  });
});

test('Rico: goes by superclasses, `text-hint` and `visible-to-user`, and tolerates gaps', () => {
  const view = (className, ancestors, rest) => ({
    class: className,
    ancestors,
    bounds: [0, 0, 1440, 100],
    'content-desc': [null],
    visibility: 'visible',
    ...rest,
  });
  const children = [
    view('com.x.a', ['android.widget.EditText', 'android.widget.TextView'], {
      'text-hint': 'Email',
      'content-desc': ['Mail'],
    }),
    null,
    view('com.x.ClearableEditText', ['android.widget.FrameLayout'], {}),
    view('android.widget.EditText', ['android.widget.TextView'], { 'visible-to-user': false }),
  ];
  const screen = readScreen({
    activity_name: 'com.x/com.x.Main',
    activity: { root: view('Decor', [], { children }), active_fragments: ['com.x.Join', null] },
  });
  expect(screen).toMatchObject({ format: 'rico', packageName: 'com.x', fragments: ['com.x.Join'] });
  expect(fieldsOf(screen)).toMatchObject([{ hint: 'Email', description: 'Mail', visible: true }, { visible: false }]);
});

describe('dumpsys', () => {
  const stopped = `  ACTIVITY com.home/.Home 1 pid=1\n    mResumed=false\n    View Hierarchy:\n      android.widget.EditText{1 VFED..CL. ........ 0,0-9,9}\n`;

  test('reads the resumed activity, with bounds made absolute', () => {
    const screen = readScreen(`${stopped}  ACTIVITY com.x/.Login 2 pid=2
    mResumed=true
    View Hierarchy:
      DecorView@ab26cf3[Login]
        android.widget.LinearLayout{a V.E...... ........ 10,100-1000,900}
          com.x.MyEditText{b VFED..CL. .F...... 5,20-905,140 #7f0b00f8 app:id/email}
        android.widget.FrameLayout{c G.E...... ........ 0,0-9,9}
          android.widget.EditText{d VFED..CL. ........ 0,0-9,9}
    Looper (main, tid 2)`);
    expect(screen.activity).toBe('com.x.Login');
    expect(fieldsOf(screen)).toMatchObject([
      { resourceId: 'com.x:id/email', bounds: [15, 120, 915, 240], focused: true, visible: true },
      { visible: false },
    ]);
  });

  test('does not pass off a stopped activity for the one that failed to dump', () => {
    expect(() =>
      readScreen(`${stopped}  ACTIVITY com.x/.Main 2 pid=2\n    Failure while dumping the activity: Timeout\n`),
    ).toThrow(/Failure while dumping/);
  });
});
