const LONGEST_STRETCH_MS = 15;

let resumedAt = 0;

/** Lets the editor's other work run when this thread has been busy for a while. Results never depend on it. */
export async function pause(): Promise<void> {
  if (Math.abs(Date.now() - resumedAt) < LONGEST_STRETCH_MS) return;
  await new Promise((resume) => setTimeout(resume, 0));
  resumedAt = Date.now();
}
