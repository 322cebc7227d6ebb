/** A command that cannot be carried out as it was given. The message says why. */
export class Misuse extends Error {}
