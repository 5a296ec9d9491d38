import { hasArea, heightOf, type Bounds } from '../../screen/bounds.js';
import { flatten, type Extent, type View } from '../view.js';

/** A view with what a tap on it does. */
export interface Node extends View {
  children?: Node[];
  onTap?: (() => void) | undefined;
}

export type NodeProperties = Omit<Node, 'bounds'>;

const margin = 42;
const gap = 24;
const lineHeight = 56;
const characterWidth = 21;
const statusBarHeight = 84;
const toolbarHeight = 147;

/** Stacks nodes from the top down. */
export class Column {
  readonly nodes: Node[] = [];

  constructor(
    readonly left: number,
    readonly right: number,
    public bottom: number,
  ) {}

  add(height: number, properties: NodeProperties): Node {
    const node: Node = { ...properties, bounds: [this.left, this.bottom, this.right, this.bottom + height] };
    this.nodes.push(node);
    this.bottom += height;
    return node;
  }

  text(text: string, properties: Partial<NodeProperties> = {}): void {
    const perLine = (this.right - this.left) / characterWidth;
    const lines = text.split('\n').reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / perLine)), 0);
    this.add(lines * lineHeight, { className: 'android.widget.TextView', text, ...properties });
  }

  /** Side by side, in equal widths. An undefined cell stays empty. */
  row(height: number, cells: readonly (NodeProperties | undefined)[]): void {
    const edge = (index: number): number => Math.round(this.left + ((this.right - this.left) * index) / cells.length);
    for (const [index, cell] of cells.entries())
      if (cell) this.nodes.push({ ...cell, bounds: [edge(index), this.bottom, edge(index + 1), this.bottom + height] });
    this.bottom += height;
  }

  group(properties: NodeProperties, fill: (inner: Column) => void): void {
    const inner = new Column(this.left, this.right, this.bottom);
    fill(inner);
    this.add(inner.bottom - this.bottom, { ...properties, children: inner.nodes });
  }

  space(): void {
    this.bottom += gap;
  }
}

export interface WindowOptions {
  kind: 'page' | 'pager' | 'dialog';
  title: string;
  fill(column: Column): void;
}

/** A title over content that scrolls. What is scrolled out of sight is not in the tree. */
export class Window {
  private scroll = 0;

  constructor(readonly options: WindowOptions) {}

  /** `room` is how much of the display the keyboard leaves. */
  draw(room: Extent): Node {
    const { kind, title } = this.options;
    const { frame, viewport, content, maxScroll } = this.measure(room);
    const shift = viewport[1] - Math.min(this.scroll, maxScroll);
    const heading: Node = {
      className: 'android.widget.TextView',
      id: kind === 'dialog' ? 'android:id/alertTitle' : undefined,
      text: title,
      bounds: [frame[0] + margin, viewport[1] - 110, frame[2] - margin, viewport[1] - 36],
    };
    const toolbar: Node = {
      className: 'android.view.ViewGroup',
      id: kind === 'dialog' ? 'android:id/topPanel' : 'android:id/action_bar',
      bounds: [frame[0], viewport[1] - toolbarHeight, frame[2], viewport[1]],
      children: [heading],
    };
    const body: Node = {
      className: kind === 'pager' ? 'androidx.viewpager.widget.ViewPager' : 'android.widget.ScrollView',
      scrollable: kind === 'pager' || maxScroll > 0,
      bounds: viewport,
      children: clip([content], shift, viewport),
    };
    const panel: Node = {
      className: 'android.widget.LinearLayout',
      id: kind === 'dialog' ? 'android:id/parentPanel' : 'android:id/content',
      bounds: frame,
      children: title ? [toolbar, body] : [body],
    };
    return { className: 'android.widget.FrameLayout', bounds: frame, children: [panel] };
  }

  scrollBy(distance: number, room: Extent): void {
    const { maxScroll } = this.measure(room);
    this.scroll = Math.max(0, Math.min(maxScroll, Math.min(this.scroll, maxScroll) + Math.round(distance)));
  }

  /** Scrolls as little as it takes to show the first node that passes the test, and a line on either side. */
  reveal(test: (view: View) => unknown, room: Extent): void {
    const { content, viewport, maxScroll } = this.measure(room);
    const [, top, , bottom] = flatten(content).find(test)?.bounds ?? [];
    if (top === undefined || bottom === undefined) return;
    const lowest = bottom + lineHeight - heightOf(viewport);
    this.scroll = Math.max(0, Math.min(maxScroll, top - lineHeight, Math.max(this.scroll, lowest)));
  }

  private measure({ width, height }: Extent): { frame: Bounds; viewport: Bounds; content: Node; maxScroll: number } {
    const isDialog = this.options.kind === 'dialog';
    const [left, right] = isDialog ? [70, width - 70] : [0, width];
    const column = new Column(left + margin, right - margin, gap);
    this.options.fill(column);
    const header = (isDialog ? 0 : statusBarHeight) + (this.options.title ? toolbarHeight : 0);
    const top = isDialog ? Math.max(statusBarHeight * 2, (height - header - column.bottom) >> 1) : 0;
    const viewport: Bounds = [left, top + header, right, height - top];
    return {
      frame: [left, top, right, height - top],
      viewport,
      content: {
        className: 'android.widget.LinearLayout',
        bounds: [left, 0, right, column.bottom],
        children: column.nodes,
      },
      maxScroll: Math.max(0, column.bottom - heightOf(viewport)),
    };
  }
}

export function button(text: string, id: string | undefined, onTap: () => void): NodeProperties {
  return { className: 'android.widget.Button', id, text, clickable: true, onTap };
}

function clip(nodes: readonly Node[], shift: number, viewport: Bounds): Node[] {
  return nodes.flatMap(node => {
    const [left, top, right, bottom] = node.bounds;
    const bounds: Bounds = [left, Math.max(top + shift, viewport[1]), right, Math.min(bottom + shift, viewport[3])];
    return hasArea(bounds) ? { ...node, bounds, children: clip(node.children ?? [], shift, viewport) } : [];
  });
}
