import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readContext } from '../../src/context/screen-context.js';
import type { WidgetDescription } from '../../src/guide/logic.js';
import { describeWidget } from '../../src/guide/matching/describe.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { InputError } from '../../src/support/errors.js';
import { memoize } from '../../src/support/once.js';
import { readJsonLines } from '../support/suite.js';

export interface Query<Widget = WidgetDescription> {
  set: string;
  id: string;
  category: string;
  source: Widget;
  candidates: Widget[];
  correct: number[];
}

/** A widget of SemFinder's, which comes with no screen. */
interface Attributes {
  type: 'clickable' | 'fillable' | 'label';
  class?: string;
  id?: string;
  text?: string;
  content_desc?: string;
  hint?: string;
  file_name?: string;
  parent_text?: string;
  sibling_text?: string;
  atm_neighbor?: string;
  neighbors?: string;
  fillable_neighbor?: string;
  activity?: string;
}

interface Located {
  node: number;
}

type Recorded = Query<Attributes> | (Query<Located> & { sourceState: string; targetState: string });

/** The queries of a set, with their widgets as the product describes them. None if there is no such set. */
export function readQueries(data: string, set: string): Query[] {
  const folder = join(data, set);
  const path = join(folder, 'queries.jsonl');
  if (!existsSync(path)) return [];
  const contextOf = memoize(state => readContext(readScreen(readFileSync(join(folder, state)))));
  const describe = (state: string, { node }: Located): WidgetDescription => {
    const context = contextOf(state);
    const widget = context.screen.widgets[node];
    if (widget) return describeWidget(widget, context);
    throw new InputError(`${join(folder, state)} has no node ${node}.`, {
      code: 'invalid-file',
      remedy: 'Check --data.',
    });
  };
  return readJsonLines<Recorded>(path).map(query =>
    'sourceState' in query
      ? {
          ...query,
          set,
          source: describe(query.sourceState, query.source),
          candidates: query.candidates.map(candidate => describe(query.targetState, candidate)),
        }
      : { ...query, set, source: fromAttributes(query.source), candidates: query.candidates.map(fromAttributes) },
  );
}

function fromAttributes(widget: Attributes): WidgetDescription {
  const kind = ({ clickable: 'control', fillable: 'field', label: 'text' } as const)[widget.type];
  const around = [
    widget.fillable_neighbor,
    widget.atm_neighbor,
    widget.parent_text,
    widget.sibling_text,
    widget.neighbors,
  ];
  // A field's parent is the layout that shows its hint.
  const label = kind === 'field' ? (widget.parent_text ?? widget.fillable_neighbor ?? widget.atm_neighbor) : undefined;
  // An empty field gives its hint as its text.
  const isEmpty = widget.text === label;
  return {
    kind,
    text: isEmpty ? undefined : widget.text,
    description: widget.content_desc,
    id: widget.id,
    hint: widget.hint,
    label,
    className: widget.class,
    icon: widget.file_name,
    neighbours: [...new Set(around.filter(text => text !== undefined))].filter(text => text !== label),
    activity: widget.activity,
  };
}
