import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { listen, type Service } from './processes.js';
import { whenChanged, type Watcher } from './watchers.js';

export interface MailSink extends Service {
  port: number;
  whenMailArrives: Watcher;
}

/** Just enough SMTP to take an app's mail, count it and deliver none. */
export async function startMailSink(): Promise<MailSink> {
  let received = 0;
  const server = createServer(socket => converse(socket, () => received++));
  return {
    port: await listen(server),
    whenMailArrives: whenChanged(() => received),
    async stop() {
      await once(server.close(), 'close');
    },
  };
}

function converse(socket: Socket, onMail: () => void): void {
  const reply = (line: string): void => void socket.write(`${line}\r\n`);
  let inMessage = false;
  reply('220 Ready');
  const lines = createInterface({ input: socket, crlfDelay: Infinity });
  lines.on('error', () => socket.destroy());
  lines.on('line', line => {
    if (inMessage) {
      if (line !== '.') return;
      inMessage = false;
      onMail();
      reply('250 Taken');
    } else if (/^DATA/i.test(line)) {
      inMessage = true;
      reply('354 Go on');
    } else if (/^QUIT/i.test(line)) {
      socket.end('221 Bye\r\n');
    } else {
      reply('250 OK');
    }
  });
}
