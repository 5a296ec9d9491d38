import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { otherServer } from '../client/programs.js';
import { scratchFolder } from './scratch.js';

/** The variables of a user who has set nothing, so that daemons and clients meet in a home folder of the test's own. */
export const homeOfOwnDaemons = () => ({ HOME: scratchFolder(), FILLIP_RUNTIME_DIR: '' });

export const headerFileOf = ({ HOME }, url) => join(HOME, '.fillip', `127.0.0.1-${new URL(url).port}.header`);

export const tokenIn = (home, url) => /Bearer (\w+)/.exec(readFileSync(headerFileOf(home, url), 'utf8'))[1];

/** A server that poses as Fillip on a port for which the daemon at `url` seems to have left its token. */
export async function strangerWithStaleToken(home, url) {
  const authorizations = [];
  const own = await otherServer((request, response) => {
    authorizations.push(request.headers.authorization);
    response.end(JSON.stringify({ status: 'ok', version: '0.1.0', proof: 'trust me' }));
  });
  copyFileSync(headerFileOf(home, url), headerFileOf(home, own));
  return { url: own, authorizations };
}
