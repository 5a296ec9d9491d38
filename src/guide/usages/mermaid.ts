import { anyScreen, type Edge, type UsageModel } from './model.js';

/** A Mermaid flowchart. The moves between two screens share an arrow, which is thick if they end the usage. */
export function mermaidOf({ edges, ends }: UsageModel): string {
  const states = [...new Set([...edges.flatMap(({ from, to }) => [from, to]), ...ends])];
  const nodes = states.map((state, at) => {
    const name = state === anyScreen ? 'any screen' : escaped(state);
    return ends.includes(state) ? `s${at}((("${name}")))` : `s${at}["${name}"]`;
  });
  const arrows = new Map<string, { start: string; end: string; moves: Set<string> }>();
  for (const edge of edges) {
    const start = `s${states.indexOf(edge.from)} ${edge.stepsLeft === 0 ? '==>' : '-->'}`;
    const end = `s${states.indexOf(edge.to)}`;
    const arrow = arrows.get(start + end) ?? { start, end, moves: new Set() };
    arrow.moves.add(escaped(describeEdge(edge)));
    arrows.set(start + end, arrow);
  }
  const links = [...arrows.values()].map(({ start, end, moves }) => `${start}|"${[...moves].join('<br>')}"| ${end}`);
  return ['flowchart TD', ...[...nodes, ...links].map(line => `  ${line}`)].join('\n');
}

/** Such as `click add_cart`. What an edge types is left out. */
export function describeEdge({ action, direction, widget }: Edge): string {
  return [action, direction, widget].filter(Boolean).join(' ');
}

/** Mermaid reads HTML, Markdown and directives inside quotes too, so only plain words are written as they are. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ')
    .replace(/[^\p{L}\p{M}\p{N} _-]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, sign => `#${sign.codePointAt(0) ?? 32};`);
}
