/** The questions that every suspect can be asked, and the things that any player might try. */

const ALWAYS_FREE = ["did_you_do_it", "why_lie", "whom_suspect", "about_you", "small_talk"] as const;
export const STOCK_QUESTIONS = [...ALWAYS_FREE, "what_noticed", "last_saw", "what_gain"] as const;
export type StockQuestion = (typeof STOCK_QUESTIONS)[number];

/** As a topic, a stock question has a prefix, since a case may have used its name for something else. */
export const stockTopic = (question: StockQuestion): string => `stock:${question}`;

const BY_TOPIC = new Map(STOCK_QUESTIONS.map((question) => [stockTopic(question), question]));

export const stockQuestionOf = (topic: string): StockQuestion | undefined => BY_TOPIC.get(topic);

export const stockQuestionNamed = (name: string): StockQuestion | undefined =>
  STOCK_QUESTIONS.find((question) => question === name);

export const isAlwaysFree = (topic: string): boolean => ALWAYS_FREE.some((question) => stockTopic(question) === topic);

/** The game hears these and has a reply to each. A case may write its own. */
export const USUAL_ATTEMPTS = [
  "police",
  "doctor",
  "shout",
  "leave",
  "force",
  "arrest",
  "frisk",
  "gather",
  "forensics",
  "cameras",
  "move_body",
  "wait",
] as const;
export type UsualAttempt = (typeof USUAL_ATTEMPTS)[number];
