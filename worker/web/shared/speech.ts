/** The browser's own voice and ear, where it has them. */

import { baseOf } from "../../../case/format/language-tags.ts";
import type { ToolResult } from "../../base/tool-result.ts";
import { pageLanguage } from "./words.ts";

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

/** A recogniser wants a region too, as in "ja-JP". */
function localeOf(tag: string): string {
  const { language, region } = new Intl.Locale(tag).maximize();
  return region ? `${language}-${region}` : language;
}

/** Resolves with one sentence, or with nothing if none was heard. */
export function listenOnce(): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    if (!Recogniser) return resolve(undefined);
    const recognition = new Recogniser();
    recognition.lang = localeOf(pageLanguage());
    recognition.onresult = ({ results }) => resolve(results[0]?.[0]?.transcript);
    recognition.onerror = ({ error }) => (error === "no-speech" ? resolve(undefined) : reject(new Error(error)));
    recognition.onend = () => resolve(undefined);
    recognition.start();
  });
}

/** macOS lists its joke and toy voices among the rest, and they come first by name. */
const NOVELTY =
  /^(?:Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|(?:Pipe )?Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const NOVELTY_MAKERS = /com\.apple\.(?:eloquence|speech\.synthesis\.voice)/;

function ordinaryVoices(): SpeechSynthesisVoice[] {
  return speechSynthesis
    .getVoices()
    .filter(
      ({ lang, name, voiceURI }) =>
        baseOf(lang) === baseOf(pageLanguage()) && !NOVELTY.test(name) && !NOVELTY_MAKERS.test(voiceURI),
    )
    .toSorted((a, b) => Number(b.default) - Number(a.default));
}

const PITCHES = [1, 0.7, 1.3, 0.85, 1.15, 1.45];
const MS_FOR_A_LETTER = 120;
/** A character of these scripts is a syllable or two. */
const SYLLABIC = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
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
  const voices = ordinaryVoices();
  const segmenter = new Intl.Segmenter(pageLanguage(), { granularity: "sentence" });
  const sentences = pieces.flatMap(({ text, voice }) =>
    [...segmenter.segment(text)].map(({ segment }) => ({ segment, voice })),
  );
  for (const { segment, voice } of sentences) {
    if (mine !== turn) return;
    const utterance = new SpeechSynthesisUtterance(segment.trim());
    utterance.lang = pageLanguage();
    utterance.voice = voices[voice % voices.length] ?? null;
    utterance.pitch = PITCHES[voice % PITCHES.length] ?? 1;
    await new Promise((resolve) => {
      utterance.onend = resolve;
      utterance.onerror = resolve;
      setTimeout(resolve, 2000 + segment.length * MS_FOR_A_LETTER * (SYLLABIC.test(segment) ? 3 : 1));
      speechSynthesis.speak(utterance);
    });
  }
}

/** Reads a reply aloud, with the suspect's own words in the suspect's own voice. `cast` is everyone's name. */
export function speakReply({ narration, said, suspect = "" }: ToolResult, cast: readonly string[]): void {
  const at = said ? narration.indexOf(said) : -1;
  const pieces = at < 0 || !said ? [narration] : [narration.slice(0, at), said, narration.slice(at + said.length)];
  const voiced = pieces.map((text, index) => ({ text, voice: index === 1 ? 1 + cast.indexOf(suspect) : 0 }));
  void speak(voiced.filter(({ text }) => /\p{L}/u.test(text)));
}
