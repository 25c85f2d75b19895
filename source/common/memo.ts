/** Remembers the result for the last argument, which is told by identity. */
export function rememberingLast<Argument, Value>(work: (argument: Argument) => Value): (argument: Argument) => Value {
  let last: { readonly argument: Argument; readonly value: Value } | undefined;
  return (argument) => {
    if (!last || last.argument !== argument) last = { argument, value: work(argument) };
    return last.value;
  };
}
