/**
 * The options of a bake cannot be met. The message puts each option's name in double quotes, so
 * that the command line can show its flag instead.
 */
export class OptionError extends RangeError {}

/** Runs a parser on an option's text. If the text is refused, the error names the option. */
export async function parseOption<Value>(
  name: string,
  text: string,
  parse: (text: string) => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await parse(text.trim());
  } catch (error) {
    throw new OptionError(`"${name}" cannot be '${text}'. ${(error as Error).message}`);
  }
}
