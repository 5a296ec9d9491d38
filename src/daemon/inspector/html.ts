import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../support/data-files.js';
import type { Report } from './model.js';

/** The whole inspector as one document. With a report in it, it asks nothing of any server. */
export function inspectorHtml(report?: Report): string {
  const [script, style] = [bundled('page.js'), bundled('page.css')];
  // Should an app's text ever get in as markup, it could still run nothing and send nothing.
  const policy = [
    "default-src 'none'",
    `script-src '${digestOf(script)}'`,
    `style-src '${digestOf(style)}'`,
    'img-src data:',
    `connect-src ${report ? "'none'" : "'self'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const data = JSON.stringify(report ?? null).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Fillip</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<body>
<noscript>The inspector needs JavaScript.</noscript>
<script type="application/json" id="report">${data}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

/** `npm run build` bundles these from `page/`. */
function bundled(name: string): string {
  return readFileSync(packagePath('dist', 'inspector', name), 'utf8');
}

function digestOf(source: string): string {
  return `sha256-${hash('sha256', source, 'base64')}`;
}
