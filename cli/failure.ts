/** A fault that the user can mend, told without a stack. */
export class Failure extends Error {}

export async function runCommand(command: () => unknown): Promise<void> {
  try {
    await command();
  } catch (error) {
    // A file that cannot be read or written is the user's to mend too.
    if (!(error instanceof Failure || (error instanceof Error && "syscall" in error))) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
