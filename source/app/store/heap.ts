/** Frames and long files leave garbage, and V8 would let the heap grow to four times what is in use. */
export async function limitHeapGrowth(): Promise<void> {
  // Loaded late, so that the first frame does not wait for it.
  const { setFlagsFromString } = await import('node:v8');
  try {
    setFlagsFromString('--heap-growing-percent=20');
  } catch {
    // Only a tuning, which not every runtime has.
  }
}
