export { usageOf } from './learn.js';
export { describeEdge, mermaidOf } from './mermaid.js';
export { anyScreen, merge, type Edge, type UsageModel } from './model.js';
export { descriptionsOf, isAtEnd, nextEdges } from './progress.js';
export { recommend, type Recommendation } from './recommend.js';
export { starterUsages } from './starter.js';
