export async function speakUci(): Promise<void> {
  throw new Error("UCI is not built yet");
}
