/** A problem that the operator must mend. The program ends with this one sentence and a non-zero exit. */
export class Fatal extends Error {}
