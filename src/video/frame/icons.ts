import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { distance, type Point } from '../../screen/bounds.js';
import { packagePath } from '../../support/data-files.js';
import { once } from '../../support/once.js';
import type { Picture } from '../picture.js';

/** How far, in tenths of the icon, a stroke's ink may lie from its line, and a line from any ink. */
const [strokeReach, lineReach] = [1.3, 0.7];
const minAgreement = 0.9;
const frame = '1,1 9,1 9,9 1,9 1,1';

const drawings = once(() => {
  const icons = parse(readFileSync(packagePath('data', 'video', 'icons.yaml'), 'utf8')) as Record<string, string[][]>;
  return Object.entries(icons).flatMap(([name, all]) =>
    all.map(strokes => ({ name, points: strokes.flatMap(pointsOf) })),
  );
});

/** The name of a plain shape, from its ink. */
export function nameOfShape({ width, height, pixels }: Picture): string | undefined {
  const size = Math.max(width, height) - 1;
  const step = Math.ceil(size / 32);
  const ink: Point[] = [];
  for (let y = 0; y < height; y += step)
    for (let x = 0; x < width; x += step)
      if ((pixels[y * width + x] ?? 255) < 128)
        ink.push([5 + ((x - width / 2) * 10) / size, 5 + ((y - height / 2) * 10) / size]);
  if (!ink.length) return undefined;
  // A ticked box is solid but for its tick.
  const fill = (ink.length * step ** 2) / (size + 1) ** 2;
  if (fill > 0.55 && fill < 0.85 && Math.abs(width - height) <= 2 && shareNear(pointsOf(frame), ink, lineReach))
    return 'checkbox';
  const [best] = drawings()
    .map(({ name, points }) => ({
      name,
      agreement: Math.min(shareNear(ink, points, strokeReach), shareNear(points, ink, lineReach)),
    }))
    .sort((a, b) => b.agreement - a.agreement);
  return best && best.agreement >= minAgreement ? best.name : undefined;
}

/** 0 once it is sure to be too small. */
function shareNear(points: readonly Point[], others: readonly Point[], reach: number): number {
  let misses = 0;
  for (const point of points) {
    if (others.some(other => (point[0] - other[0]) ** 2 + (point[1] - other[1]) ** 2 <= reach ** 2)) continue;
    if (++misses > points.length * (1 - minAgreement)) return 0;
  }
  return 1 - misses / points.length;
}

function pointsOf(stroke: string): Point[] {
  const [path = '', radius] = stroke.split(' r');
  const corners = path.split(' ').map(pair => pair.split(',').map(Number) as unknown as Point);
  return corners.flatMap(([x, y], at) => {
    if (radius)
      return Array.from({ length: 48 }, (_, turn): Point => [
        x + Number(radius) * Math.cos(turn / 7.64),
        y + Number(radius) * Math.sin(turn / 7.64),
      ]);
    const next = corners[at + 1] ?? [x, y];
    const length = Math.ceil(distance([x, y], next) * 2) || 1;
    return Array.from({ length }, (_, part): Point => [
      x + ((next[0] - x) * part) / length,
      y + ((next[1] - y) * part) / length,
    ]);
  });
}
