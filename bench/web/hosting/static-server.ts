import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { listen, originAt, type HttpService } from './processes.js';

const contentTypes: Record<string, string> = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };

export async function serveFolder(root: string): Promise<HttpService> {
  const server = createServer((request, response) => {
    // Parsing resolves every `..`, which keeps the path inside the root.
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const contentType = contentTypes[extname(pathname)] ?? 'application/octet-stream';
    readFile(join(root, pathname)).then(
      body => response.writeHead(200, { 'content-type': contentType }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  return {
    origin: originAt(await listen(server)),
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
