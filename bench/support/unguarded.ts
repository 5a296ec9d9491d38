/** On a recording nothing is pressed, and its tests pay and delete, so it is read as with every risk allowed. */
export function unguarded(): undefined {
  return undefined;
}
