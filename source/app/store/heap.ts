/**
 * Frames and long files leave garbage. V8 would let the heap grow to four times what is in use,
 * and would keep doubling the space for new objects.
 */
export async function limitHeapGrowth(): Promise<void> {
  // Loaded late, so that the first frame does not wait for it.
  const { setFlagsFromString } = await import('node:v8');
  try {
    setFlagsFromString('--heap-growing-percent=20 --semi-space-growth-factor=1');
  } catch {
    // Only a tuning, which not every runtime has.
  }
}
