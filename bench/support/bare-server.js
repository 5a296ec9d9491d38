// The yardstick of the latency suite: it receives a dump and parses it, and does nothing else.
import { Buffer } from 'node:buffer';
import { createServer } from 'node:http';
import { stdout } from 'node:process';
import { XMLParser } from 'fast-xml-parser';

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  processEntities: false,
  trimValues: false,
  maxNestedTags: 1000,
});

const server = createServer((request, response) => {
  const chunks = [];
  request.on('data', chunk => chunks.push(chunk));
  request.on('end', () => {
    const roots = parser.parse(Buffer.concat(chunks).toString()).length;
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ roots }));
  });
});
server.listen(0, '127.0.0.1', () =>
  stdout.write(`${JSON.stringify({ url: `http://127.0.0.1:${server.address().port}` })}\n`),
);
