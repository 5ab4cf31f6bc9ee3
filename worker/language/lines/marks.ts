/** How a sentence begins and ends, in any script. */

const STOPS = "[.!?…。！？।॥؟۔]";
const CLOSERS = `["”’'“‘»«」』）]`;
/** Japanese leaves out the full stop before a closing bracket. */
const ENDED = new RegExp(`(?:${STOPS}‘?(?:\\s?»|${CLOSERS})?|[」』])$`);
const ENDING = new RegExp(`${STOPS}+(${CLOSERS}?)$`);

export const FULL_STOP = /(?<!\.)[.。।۔]$/;

export const isEnded = (text: string): boolean => ENDED.test(text);

/** An author's sentence, ready to be continued. */
export const clause = (sentence: string): string => sentence.replace(ENDING, "$1");

export const capital = (text: string, tag: string): string => text.charAt(0).toLocaleUpperCase(tag) + text.slice(1);
