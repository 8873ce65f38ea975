/** Starts a request whose answer is kept for later. If it fails, the failure is for whoever asks again to tell. */
export async function ahead(request: Promise<unknown> | undefined): Promise<void> {
  await Promise.allSettled([request]);
}
