import type { DataApp } from '../../src/simulator/data-app/data-app.js';
import { createApp } from '../../src/simulator/data-app/load.js';
import { Random } from '../../src/support/random.js';

export const crashButton = 'Export';
const rooms = 'Attic Barn Cellar Dock Forge Garden Hall Kitchen Library Mill Nursery Orchard'.split(' ');

/**
 * An app of linked screens. A button in one crashes it, but only once a button in another was pressed, and no screen
 * shows that it was. `shortest` counts the presses of the shortest reproduction.
 */
export function maze(seed: number): { app: DataApp; shortest: number } {
  const random = new Random('maze', seed);
  const links = rooms.map((_, at) =>
    [...new Set([(at + 1) % rooms.length, random.integer(0, rooms.length - 1)])].filter(to => to !== at),
  );
  const [switchRoom, crashRoom] = [random.integer(3, 6), random.integer(7, rooms.length - 1)];
  const screens = rooms.map((title, at) => {
    const widgets = [
      ...(links[at] ?? []).map(to => ({ text: `To the ${rooms[to] ?? ''}`, go: rooms[to] ?? '', clearHistory: true })),
      { text: 'Refresh', ...(at === switchRoom && { set: { armed: 'yes' } }) },
      ...(at === crashRoom
        ? [
            { text: crashButton, unless: 'armed' },
            { text: crashButton, when: 'armed', crash: 'java.lang.IllegalStateException: stale cursor' },
          ]
        : []),
    ];
    return [title, { title, widgets: widgets.map(widget => ({ type: 'button' as const, ...widget })) }] as const;
  });
  const distance = (from: number, to: number): number => {
    const steps = new Map([[from, 0]]);
    for (const [room, count] of steps)
      for (const next of links[room] ?? []) if (!steps.has(next)) steps.set(next, count + 1);
    return steps.get(to) ?? Infinity;
  };
  return {
    app: createApp({ version: 1, package: 'com.example.maze', name: 'Maze', screens: Object.fromEntries(screens) }),
    shortest: distance(0, switchRoom) + 1 + distance(switchRoom, crashRoom) + 1,
  };
}
