import fc from 'fast-check';
import { oddText } from './mutate.js';

const anyText = fc.oneof(fc.string(), oddText, fc.string({ unit: 'binary' }));

/** Values of a schema of the OpenAPI document. `byName` gives those of some properties. */
export function instancesOf(root, components, byName: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<unknown> {
  const of = (schema): fc.Arbitrary<unknown> => {
    const { $ref, type, anyOf, oneOf = anyOf, allOf, minimum: min, maximum: max, exclusiveMinimum: above } = schema;
    if ($ref) return of(components.schemas[$ref.split('/').at(-1)]);
    if (allOf) return of(allOf[0]);
    if (oneOf) return fc.oneof(...oneOf.map(of));
    if (schema.enum) return fc.constantFrom(...schema.enum);
    if (Array.isArray(type))
      return fc.oneof(
        ...type.map(one => ({ arbitrary: of({ ...schema, type: one }), weight: one === 'null' ? 1 : 6 })),
      );
    if (type === 'null') return fc.constant(null);
    if (type === 'boolean') return fc.boolean();
    if (type === 'string') return anyText;
    if (type === 'number') return fc.oneof(fc.nat(2000), fc.double({ noNaN: true, noDefaultInfinity: true }));
    if (type === 'integer')
      return fc.integer({ min: min ?? above ?? Number.MIN_SAFE_INTEGER, max: max ?? Number.MAX_SAFE_INTEGER });
    if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map(of));
    if (type === 'array') return fc.array(of(schema.items), { minLength: schema.minItems ?? 0, maxLength: 4 });
    if (!schema.properties) return fc.jsonValue({ maxDepth: 1 });
    const properties = Object.entries(schema.properties).map(([name, inner]) => [name, byName[name] ?? of(inner)]);
    return fc.record(Object.fromEntries(properties), { requiredKeys: schema.required ?? [] });
  };
  return of(root);
}
