import type { CDPSession } from 'playwright-core';
import type { Dom, DomNode } from './dom.js';

/** A node of Chromium's accessibility tree, joined to its DOM node. */
export interface WebNode {
  /** The backend node id. Generated text has none. */
  id: number | undefined;
  role: string;
  name: string;
  /** Whether the name is an `aria-label`, which shows nowhere on the page. */
  hasHiddenName: boolean;
  description: string;
  value: string;
  /** Such as `focused`, `checked` and `invalid`. */
  states: Map<string, unknown>;
  /** Missing for generated text and the insides of the browser's own controls. */
  dom: DomNode | undefined;
  children: WebNode[];
}

/** The tree of a frame, with those of its iframes grafted on. */
export async function readAccessibility(cdp: CDPSession, dom: Dom, frameId?: string): Promise<WebNode[]> {
  const { nodes } = await cdp.send('Accessibility.getFullAXTree', frameId ? { frameId } : {});
  const byId = new Map(nodes.map(node => [node.nodeId, node]));
  const grafts: Promise<unknown>[] = [];

  function join(nodeId: string): WebNode[] {
    const node = byId.get(nodeId);
    const role = textOf(node?.role);
    if (!node || role === 'InlineTextBox') return [];
    const children = (node.childIds ?? []).flatMap(join);
    if (node.ignored) return children;
    const domNode = dom.nodes.get(node.backendDOMNodeId ?? -1);
    // The validation bubble is the browser's and not the page's.
    if (role === 'alert' && !domNode) return [];
    if (domNode?.frameId)
      grafts.push(readAccessibility(cdp, dom, domNode.frameId).then(roots => children.push(...roots)));
    const nameSource = node.name?.sources?.find(source => source.value && !source.superseded);
    return [
      {
        id: node.backendDOMNodeId,
        role,
        name: textOf(node.name),
        hasHiddenName: nameSource?.attribute === 'aria-label',
        description: textOf(node.description),
        value: textOf(node.value),
        states: new Map(node.properties?.map(({ name, value }) => [name, value.value])),
        dom: domNode,
        children,
      },
    ];
  }

  const roots = nodes.filter(node => !node.parentId).flatMap(node => join(node.nodeId));
  // A frame may go away while it is being read.
  await Promise.allSettled(grafts);
  return roots;
}

export function descendantsOf(node: WebNode): WebNode[] {
  return node.children.flatMap(child => [child, ...descendantsOf(child)]);
}

function textOf(field: { value?: unknown } | undefined): string {
  return typeof field?.value === 'string' || typeof field?.value === 'number' ? String(field.value) : '';
}
