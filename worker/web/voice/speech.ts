/** The browser's own voice and ear, where it has them. */

interface Recognition {
  lang: string;
  onresult(event: { results: ArrayLike<ArrayLike<{ transcript: string }>> }): void;
  onerror(event: { error: string }): void;
  onend(): void;
  start(): void;
}

const { SpeechRecognition, webkitSpeechRecognition } = window as unknown as Record<
  string,
  (new () => Recognition) | undefined
>;
const Recogniser = SpeechRecognition ?? webkitSpeechRecognition;

export const canListen = Recogniser !== undefined;

/** Resolves with one sentence, or with nothing if none was heard. */
export function listenOnce(): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    if (!Recogniser) return resolve(undefined);
    const recognition = new Recogniser();
    recognition.lang = "en-US";
    recognition.onresult = ({ results }) => resolve(results[0]?.[0]?.transcript);
    recognition.onerror = ({ error }) => (error === "no-speech" ? resolve(undefined) : reject(new Error(error)));
    recognition.onend = () => resolve(undefined);
    recognition.start();
  });
}

const PITCHES = [1, 0.7, 1.3, 0.85, 1.15, 1.45];
const MS_FOR_A_LETTER = 120;
let turn = 0;

export function hush(): void {
  turn++;
  window.speechSynthesis?.cancel();
}

/**
 * Voice 0 is the companion's, and each suspect has another. It goes a sentence at a time, because
 * speechSynthesis can stall silently after about fifteen seconds.
 */
export async function speak(pieces: readonly { text: string; voice: number }[]): Promise<void> {
  hush();
  if (!window.speechSynthesis) return;
  const mine = turn;
  const voices = speechSynthesis.getVoices().filter(({ lang }) => lang.startsWith("en"));
  const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });
  const sentences = pieces.flatMap(({ text, voice }) =>
    [...segmenter.segment(text)].map(({ segment }) => ({ segment, voice })),
  );
  for (const { segment, voice } of sentences) {
    if (mine !== turn) return;
    const utterance = new SpeechSynthesisUtterance(segment.trim());
    utterance.voice = voices[voice % voices.length] ?? null;
    utterance.pitch = PITCHES[voice % PITCHES.length] ?? 1;
    await new Promise((resolve) => {
      utterance.onend = resolve;
      utterance.onerror = resolve;
      setTimeout(resolve, 2000 + segment.length * MS_FOR_A_LETTER);
      speechSynthesis.speak(utterance);
    });
  }
}
