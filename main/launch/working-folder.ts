/** Where the command was typed. npm runs its scripts from the project's folder. */
export function workingFolder(): string {
  return process.env.INIT_CWD ?? process.cwd();
}
