import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { duplexPair } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { kindAt, listFolder, pullFile, pushFile, removeFile } from '../../src/device/commands/files.js';
import { addReverse, removeReverse } from '../../src/device/commands/reverse.js';
import { describeWithAdb } from '../support/adb.js';
import { failureOf, openPhone, patiently, useAdbServer } from './rig.js';

/** Answers one line in capitals, and hangs up. */
async function shouter() {
  const server = createServer(socket => socket.once('data', line => socket.end(line.toString().toUpperCase())));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server;
}

/** As a program on the phone would. */
function call(phone, port, line) {
  const [ours, theirs] = duplexPair();
  phone.sockets.get(`tcp:${port}`)(theirs);
  ours.write(line);
  return text(ours);
}

function transfers(adb) {
  it('pushes, pulls, lists and removes files', async () => {
    const { phone, device } = await openPhone('shell', adb());
    for (const content of [Buffer.alloc(0), randomBytes(1_200_000)]) {
      const path = "/sdcard/Zoë's folder/a, b.bin";
      await pushFile(device.shell, path, content, patiently());
      expect(phone.files.read(path).equals(content)).toBe(true);
      expect((await pullFile(device.shell, path, patiently())).equals(content)).toBe(true);
      expect(await kindAt(device.shell, "/sdcard/Zoë's folder", patiently())).toBe('folder');
      expect(await listFolder(device.shell, "/sdcard/Zoë's folder", patiently())).toEqual(['a, b.bin']);
      await removeFile(device.shell, path, patiently());
      expect(await pullFile(device.shell, path, patiently())).toBeUndefined();
    }
  });

  it("gives the device's reason for refusing a file", async () => {
    const { device } = await openPhone('shell', adb());
    const error = await failureOf(pushFile(device.shell, '/system/x', Buffer.from('x'), patiently()));
    expect(error.message).toMatch(/Cannot write \/system\/x.*Read-only/);
  });

  it('leads a port of the device to one of the host, until the rule is removed', async () => {
    const { phone, device } = await openPhone('shell', adb());
    const server = await shouter();
    const { port } = server.address();
    await addReverse(device.shell, 7000, port, patiently());
    expect(await Promise.all([call(phone, 7000, 'one'), call(phone, 7000, 'two')])).toEqual(['ONE', 'TWO']);
    expect((await failureOf(addReverse(device.shell, 7000, port, patiently()))).message).toContain('cannot rebind');
    await removeReverse(device.shell, 7000, patiently());
    expect(phone.sockets.has('tcp:7000')).toBe(false);
  });
}

describe('files and ports, directly', () => transfers(() => undefined));

describeWithAdb('files and ports, through adb', () => {
  const adb = useAdbServer();
  transfers(adb);

  it('serves "adb reverse" itself, and forgets its rules with the connection', async () => {
    const { phone, virtual } = await openPhone('shell', adb());
    const { port } = (await shouter()).address();
    const reverse = (...args) => adb().run('-s', virtual.serial, 'reverse', ...args);
    expect((await reverse('tcp:7001', `tcp:${port}`)).exitCode).toBe(0);
    expect((await reverse('--list')).stdout).toContain(`tcp:7001 tcp:${port}`);
    expect(await call(phone, 7001, 'hello')).toBe('HELLO');
    expect((await reverse('--remove', 'tcp:7002')).stderr).toContain('not found');
    await virtual.unplug();
    await expect.poll(() => phone.sockets.has('tcp:7001')).toBe(false);
  });
});
