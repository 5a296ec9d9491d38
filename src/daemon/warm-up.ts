import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request, type IncomingMessage, type Server } from 'node:http';
import { duplexPair, type Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { packagePath } from '../support/data-files.js';

const budgetMs = 200;

/**
 * Has a server answer the example screens, so that the data is loaded and the code compiled before the first caller
 * waits on it. The requests travel through memory: the server need not listen.
 */
export async function warmUp(server: Server): Promise<void> {
  const names = readdirSync(packagePath('examples')).filter(name => name.endsWith('.xml'));
  const dumps = names.map(name => readFileSync(packagePath('examples', name)));
  const createConnection = (): Duplex => {
    const [client, socket] = duplexPair();
    server.emit('connection', socket);
    return client;
  };
  const answerAll = async (): Promise<void> => {
    for (const dump of dumps) {
      const sent = request({ method: 'POST', path: '/v1/fill', createConnection }).end(dump);
      const [response] = (await once(sent, 'response')) as [IncomingMessage];
      await text(response);
    }
  };
  await answerAll();
  for (const end = performance.now() + budgetMs; performance.now() < end;) await answerAll();
}
