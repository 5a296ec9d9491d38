import { setImmediate } from 'node:timers/promises';
import { centreOf } from '../../src/screen/bounds.js';
import { dumpXml, shownText } from '../../src/simulator/android/dump.js';
import { valueAfter } from '../../src/simulator/shell/command.js';
import { flatten } from '../../src/simulator/view.js';
import { Random } from '../../src/support/random.js';
import { selectByXpath } from './xpath.js';

// Stand-ins for Ape and Fastbot: each holds UiAutomation, reads its files once, prints and saves what the real one does,
// and otherwise taps at random.

const escape = text =>
  text.replace(/[&<>"]/g, found => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' })[found]);

const missingMethod =
  'java.lang.NoSuchMethodError: No interface method freezeRotation(I)V in class Landroid/view/IWindowManager;';

/** Adds `app_process` to a phone. Returns the rounds as they start; `onStep` may watch or hold them. */
export function installStockExplorers(phone, { stepsPerMinute = 25, onStep = async () => {} } = {}) {
  const rounds = [];
  // Both type through ADBKeyBoard, which covers nothing.
  phone.faults.noSoftKeyboard = true;
  phone.commands.set('app_process', async ({ args, print, signal }) => {
    if (phone.uiAutomationHolder)
      return print('java.lang.IllegalStateException: UiAutomationService already registered!') ?? 137;
    const app = valueAfter(args, '-p');
    const read = path => phone.files.read(path)?.toString() ?? '';
    const files = Object.fromEntries(phone.files.list('/sdcard').map(name => [name, read(`/sdcard/${name}`)]));
    const round = { args, files, activities: new Set(), line: phone.shellHistory.at(-1) };
    rounds.push(round);
    const random = new Random(valueAfter(args, '-s'));
    const explorer = (args.includes('--ape') ? apeStandIn : fastbotStandIn)({ phone, args, files, print, random });
    phone.uiAutomationHolder = 'explorer';
    try {
      await phone.windows.stop(app);
      for (let step = 1; step <= stepsPerMinute * valueAfter(args, '--running-minutes') && !signal.aborted; step++) {
        await phone.windows.look();
        if (!phone.activity.startsWith(`${app}/`)) await phone.launch(app);
        const activity = phone.activity.replace(/^(.*)\/\./, '$1.');
        round.activities.add(activity);
        const logged = (await phone.shell('logcat -d -b crash')).stdout;
        await explorer.step(step, await phone.windows.view(), activity);
        const crash = /PID: \d+\n.*?AndroidRuntime: (.*)/.exec(
          (await phone.shell('logcat -d -b crash')).stdout.slice(logged.length),
        );
        if (crash) explorer.printCrash(`// CRASH: ${app} (pid 1) (elapsed nanos: 1)`, `// Long Msg: ${crash[1]}`);
        // As in Fastbot_Android's issues 281, 283 and 303.
        if (phone.sdk >= 35) return print(missingMethod) ?? 1;
        await setImmediate();
        await onStep({ round: rounds.length, step, signal });
      }
    } finally {
      phone.uiAutomationHolder = undefined;
    }
    return 0;
  });
  return rounds;
}

function settingsOf(text = '') {
  return Object.fromEntries([...text.matchAll(/^(\S+)\s*=\s*(.*)$/gm)].map(([, key, value]) => [key, value]));
}

/** An existing folder is renamed with a number. */
function makeWay({ files }, folder) {
  let number = 1;
  while (files.list(`${folder}.${number}`).length) number++;
  for (const name of files.list(folder)) {
    files.write(`${folder}.${number}/${name}`, files.read(`${folder}/${name}`));
    files.remove(`${folder}/${name}`);
  }
}

function pickTarget(root, random, blocked) {
  const targets = flatten(root).filter(
    view => (view.clickable || view.editable) && !view.disabled && !blocked.has(view),
  );
  return targets.length && random.integer(0, 19) ? random.pick(targets) : undefined;
}

async function click(phone, view, text) {
  await phone.tap(...centreOf(view.bounds));
  if (text !== undefined && view.editable) await phone.setText(text);
}

/** The attributes of Ape's tree: no bounds or hint, no password flag, and texts cut and without double quotes. */
function apeAttributes(view, cut) {
  return {
    text: shownText(view).replaceAll('"', '').slice(0, cut),
    'resource-id': view.id ?? '',
    class: view.className,
    'content-desc': (view.description ?? '').replaceAll('"', ''),
    checkable: String(Boolean(view.checkable)),
    checked: String(Boolean(view.checked)),
    clickable: String(Boolean(view.clickable || view.editable)),
    enabled: String(!view.disabled),
    focusable: String(Boolean(view.clickable || view.editable)),
    focused: String(Boolean(view.focused)),
    password: 'false',
    scrollable: String(Boolean(view.scrollable)),
    'scroll-type': view.scrollable ? 'vertical' : 'none',
  };
}

export function apeTree(root, cut = 8) {
  const write = (view, index) => {
    const attributes = Object.entries({ index: String(index), ...apeAttributes(view, cut), package: root.packageName });
    return `<node${attributes.map(([key, value]) => ` ${key}="${escape(value)}"`).join('')}>${(view.children ?? []).map(write).join('')}</node>`;
  };
  return `<?xml version="1.0" encoding="UTF-8"?>${write(root, 0)}`;
}

export function fastbotTree(root) {
  return dumpXml(root, 'classic', []).replace(/<\/?hierarchy[^>]*>/g, '\n');
}

function apeStandIn({ phone, args, files, print, random }) {
  const settings = settingsOf(files['ape.properties']);
  const cut = Number(settings['ape.truncateTextLength'] ?? 8);
  const texts = JSON.parse(files['ape.xpath'] ?? '[]');
  const sequences = settings['ape.enableXPathAction'] === 'true' ? JSON.parse(files['ape.xpath.actions'] ?? '[]') : [];
  const folder = `/sdcard/sata-${valueAfter(args, '-p')}-ape-sata-running-minutes-${valueAfter(args, '--running-minutes')}`;
  makeWay(phone, folder);
  let [queue, log] = [[], ''];
  const say = (...lines) => print(...lines.map(line => `[APE] ${line}`));
  const fullName = (view, target, index = 0) => {
    const own = apeAttributes(view, cut);
    const level = `/*${['class', 'resource-id', 'text', 'content-desc'].map(key => `[@${key}="${own[key]}"]`).join('')}[@index=${index}]`;
    const next = view === target ? -1 : view.children.findIndex(child => flatten(child).includes(target));
    return next < 0 ? level : level + fullName(view.children[next], target, next);
  };
  return {
    printCrash: say,
    async step(step, root, activity) {
      const blocked = new Set();
      const attributesOf = view => ({ ...apeAttributes(view, cut), ...(blocked.has(view) && { clickable: 'false' }) });
      const find = ({ xpath }) => selectByXpath(xpath, root, attributesOf);
      for (const entry of texts.filter(({ actions }) => actions))
        for (const view of find(entry)) blocked[entry.actions.length ? 'delete' : 'add'](view);
      say(`>>>>>>>> SATA begin step [${step}][Elapsed: 0000 00:00:01]`);
      say(`*** INFO *** Saving GUI tree to ${folder}/step-${step}.xml at step ${step}`);
      phone.files.write(`${folder}/step-${step}.xml`, apeTree(root, cut));
      phone.files.write(`${folder}/step-${step}.png`, 'a screenshot');
      if (!queue.length)
        queue = [
          ...(sequences.find(({ prob, actions }) => random.integer(0, 99) / 100 < prob && find(actions[0]).length)
            ?.actions ?? []),
        ];
      const planned = queue.shift();
      const [found] = planned ? find(planned) : [];
      const target = found ?? pickTarget(root, random, blocked);
      const fixed = found
        ? planned.text
        : target?.editable
          ? texts.findLast(entry => find(entry).includes(target))?.text
          : undefined;
      const inputText = fixed ?? (target?.editable ? String(random.integer(0, 999)) : undefined);
      say(`New   state: g0s1[1,1][1]${activity}@1234@Naming[0]@[W=3][A=4]`, `>>>>>>>> SATA end step [${step}]`);
      const action = target
        ? { actionType: 'MODEL_CLICK', full: fullName(root, target), inputText }
        : { actionType: 'MODEL_BACK' };
      log += `1700000000000 ${JSON.stringify({ ...action, throttle: 200, timestamp: step })}\nproduce ${step} throttle 200\n`;
      phone.files.write(`${folder}/produce.log`, log);
      if (inputText !== undefined) say(`*** INFO *** Input text is ${inputText}`);
      await (target ? click(phone, target, inputText) : phone.pressKey(4));
      if (found) phone.clock.skip(planned.throttle ?? 0);
    },
  };
}

function fastbotStandIn({ phone, args, files, print, random }) {
  const saves = settingsOf(files['max.config'])['max.saveGUITreeToXmlEveryStep'] === 'true';
  const entries = JSON.parse(files['max.xpath.actions'] ?? '[]');
  const folder = valueAfter(args, '--output-directory');
  makeWay(phone, folder);
  let queue = [];
  const say = (...lines) => print(...lines.map(line => `[Fastbot][2024-01-01 00:00:00.000] ${line}`));
  const barred =
    phone.files
      .read(valueAfter(args, '--act-blacklist-file') ?? '')
      ?.toString()
      .split('\n') ?? [];
  const findAll = ({ xpath }, root) => {
    const tests = [...xpath.matchAll(/(resource-id|text|content-desc|class)='(.*?)'|(index)=(\d+)/g)];
    const indexOf = view =>
      flatten(root)
        .find(({ children }) => children?.includes(view))
        ?.children.indexOf(view);
    const own = view => ({
      'resource-id': view.id,
      text: shownText(view),
      'content-desc': view.description,
      class: view.className,
      index: String(indexOf(view)),
    });
    return flatten(root).filter(view =>
      tests.every(([, key = 'index', value, , index]) => own(view)[key] === (value ?? index)),
    );
  };
  return {
    printCrash: (...lines) => print(...lines.map(line => `[Fastbot]*** ERROR *** ${line}`)),
    async step(step, root, activity) {
      // The real one keeps such an activity from starting.
      if (barred.includes(activity)) return (say('action type: BACK'), phone.pressKey(4));
      say(`// current activity is ${activity}`);
      const black = JSON.parse(files['max.widget.black'] ?? '[]').filter(entry => entry.activity === activity);
      const blocked = new Set(black.flatMap(entry => findAll(entry, root)).flatMap(flatten));
      for (const entry of queue.length ? [] : entries)
        if (random.integer(0, 99) / 100 < entry.prob && entry.activity === activity && entry.times-- > 0)
          queue = [...entry.actions];
      const planned = queue.shift();
      const found = planned && findAll(planned, root).find(view => !blocked.has(view));
      const target = found || pickTarget(root, random, blocked);
      // It makes up a text for any click of a sequence that has none.
      const text = (found && planned.text) || (found || target?.editable ? String(random.integer(0, 999)) : undefined);
      say(`action type: ${target ? 'CLICK' : 'BACK'}`);
      if (saves) phone.files.write(`${folder}/step-${step}-g0s1-g0a1-1700000000000.xml`, fastbotTree(root));
      if (!target) return phone.pressKey(4);
      if (text) say(`Input text is ${text}`);
      if (text)
        phone.logcat.write({ buffer: 'main', pid: 1, level: 'I', tag: '[Fastbot]', message: `Input text is ${text}` });
      if (args.includes('-v')) say(`:Sending Touch (ACTION_DOWN): 0:(${centreOf(target.bounds).map(n => `${n}.0`)})`);
      await click(phone, target, text);
      if (found) phone.clock.skip(planned.throttle ?? 0);
    },
  };
}
