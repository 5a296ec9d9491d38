import type { CDPSession } from 'playwright-core';
import { heightOf, widthOf, type Bounds } from '../../../src/screen/bounds.js';
import { density } from './viewport.js';

/** What the accessibility tree leaves out about a node. */
export interface DomNode {
  /** In lower case. */
  tag: string;
  attributes: Map<string, string>;
  /** Of an input or a text area. */
  value: string | undefined;
  /** In screen pixels, clipped to what shows. Undefined for a node with no box. */
  bounds: Bounds | undefined;
  respondsToClicks: boolean;
  scrollable: boolean;
  /** The frame that an iframe holds. */
  frameId: string | undefined;
}

export interface Dom {
  /** By backend node id. */
  nodes: Map<number, DomNode>;
  scrollable: boolean;
}

interface Snapshot {
  strings: string[];
  documents: DocumentSnapshot[];
}

/** Columns of numbers, most of which are places in `strings`. */
interface DocumentSnapshot {
  frameId: number;
  scrollOffsetX?: number;
  scrollOffsetY?: number;
  nodes: {
    parentIndex?: number[];
    nodeName?: number[];
    backendNodeId?: number[];
    attributes?: number[][];
    inputValue?: SparseColumn;
    textValue?: SparseColumn;
    contentDocumentIndex?: SparseColumn;
    isClickable?: { index: number[] };
  };
  layout: {
    nodeIndex: number[];
    styles: number[][];
    bounds: number[][];
    scrollRects?: number[][];
    clientRects?: number[][];
  };
}

interface SparseColumn {
  index: number[];
  value: number[];
}

/** Where a document lies on the screen. */
interface Placement {
  left: number;
  top: number;
  scale: number;
  clip: Bounds;
}

/** What cuts off a node's descendants, which depends on how they are positioned. */
interface Clips {
  inFlow: Bounds;
  absolute: Bounds;
}

export async function readDom(cdp: CDPSession, webView: Bounds): Promise<Dom> {
  const [snapshot, { cssVisualViewport: viewport, cssContentSize: content }] = await Promise.all([
    cdp.send('DOMSnapshot.captureSnapshot', { computedStyles: ['position', 'overflow-y'], includeDOMRects: true }),
    cdp.send('Page.getLayoutMetrics'),
  ]);
  const scale = density * viewport.scale;
  const [left, top] = [webView[0] - viewport.pageX * scale, webView[1] - viewport.pageY * scale];
  return {
    nodes: new Map(nodesOf(snapshot, 0, { left, top, scale, clip: webView })),
    scrollable: content.height > viewport.clientHeight + 2 || content.width > viewport.clientWidth + 2,
  };
}

function* nodesOf(snapshot: Snapshot, documentIndex: number, placement: Placement): Generator<[number, DomNode]> {
  const document = snapshot.documents[documentIndex];
  if (!document) return;
  const { nodes, layout } = document;
  const string = (index = -1): string => snapshot.strings[index] ?? '';
  // A pseudo-element has several boxes, of which the first is the outermost.
  const boxes = new Map(layout.nodeIndex.map((node, box) => [node, box] as const).reverse());
  const values = new Map([...entriesOf(nodes.inputValue), ...entriesOf(nodes.textValue)]);
  const innerDocuments = new Map(entriesOf(nodes.contentDocumentIndex));
  const clickable = new Set(nodes.isClickable?.index);
  const outermost: Clips = { inFlow: placement.clip, absolute: placement.clip };
  const clips: Clips[] = [];

  for (const [index, id] of (nodes.backendNodeId ?? []).entries()) {
    const tag = string(nodes.nodeName?.[index]).toLowerCase();
    const box = boxes.get(index) ?? -1;
    const [position = 'static', overflow = 'visible'] = layout.styles[box]?.map(string) ?? [];
    const around = position === 'fixed' ? outermost : (clips[nodes.parentIndex?.[index] ?? -1] ?? outermost);
    const clip = position === 'absolute' ? around.absolute : around.inFlow;
    const whole = layout.bounds[box] && place(layout.bounds[box], placement);
    const bounds = whole && clamp(whole, clip);
    // The overflow of these is the viewport's.
    const isRoot = ['#document', 'html', 'body'].includes(tag);
    const inFlow = bounds && !isRoot && overflow !== 'visible' ? bounds : clip;
    clips[index] = { inFlow, absolute: position === 'static' ? around.absolute : inFlow };

    const innerIndex = innerDocuments.get(index) ?? -1;
    const inner = snapshot.documents[innerIndex];
    const overflows = [2, 3].some(
      side => (layout.scrollRects?.[box]?.[side] ?? 0) > (layout.clientRects?.[box]?.[side] ?? 0) + 1,
    );
    const node: DomNode = {
      tag,
      attributes: pairUp(nodes.attributes?.[index]?.map(string) ?? []),
      value: values.has(index) ? string(values.get(index)) : undefined,
      bounds: tag === '#document' ? placement.clip : bounds,
      respondsToClicks: !isRoot && clickable.has(index),
      scrollable: !isRoot && overflows && ['auto', 'scroll'].includes(overflow),
      frameId: inner && string(inner.frameId),
    };
    yield [id, node];
    if (!inner || !whole || !bounds) continue;

    const { scale } = placement;
    const [, , width = 0, height = 0] = layout.clientRects?.[box] ?? [];
    const left = whole[0] + (widthOf(whole) - width * scale) / 2 - (inner.scrollOffsetX ?? 0) * scale;
    const top = whole[1] + (heightOf(whole) - height * scale) / 2 - (inner.scrollOffsetY ?? 0) * scale;
    yield* nodesOf(snapshot, innerIndex, { left, top, scale, clip: bounds });
  }
}

function place([x = 0, y = 0, width = 0, height = 0]: readonly number[], { left, top, scale }: Placement): Bounds {
  const across = (css: number): number => Math.round(left + css * scale);
  const down = (css: number): number => Math.round(top + css * scale);
  return [across(x), down(y), across(x + width), down(y + height)];
}

/** What lies outside ends up flat against the nearest edge. */
function clamp(bounds: Bounds, [left, top, right, bottom]: Bounds): Bounds {
  const across = (x: number): number => Math.min(right, Math.max(left, x));
  const down = (y: number): number => Math.min(bottom, Math.max(top, y));
  return [across(bounds[0]), down(bounds[1]), across(bounds[2]), down(bounds[3])];
}

function entriesOf(column: SparseColumn | undefined): [number, number][] {
  return column?.index.map((node, at) => [node, column.value[at] ?? -1]) ?? [];
}

function pairUp(namesAndValues: readonly string[]): Map<string, string> {
  return new Map(namesAndValues.flatMap((name, at) => (at % 2 ? [] : [[name, namesAndValues[at + 1] ?? '']])));
}
