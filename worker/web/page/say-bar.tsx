/** The box for the player's own words, the microphone, and the game's word back. */

import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../shared/icon.tsx";
import { capital } from "../shared/parts.tsx";
import { canListen, hush, listenOnce } from "../shared/speech.ts";
import { pageWords } from "../shared/words.ts";
import { IconButton } from "./dialog.tsx";
import { aside, play, readsAloud } from "./moves.ts";
import { announce } from "./store.ts";

/** Whoever speaks to the game is spoken to in return, until they turn that off. */
export function Microphone({ onHeard }: { onHeard(sentence: string): unknown }): JSX.Element | null {
  const [isListening, setListening] = useState(false);
  if (!canListen) return null;
  const listen = async (): Promise<void> => {
    if (isListening) return;
    hush();
    setListening(true);
    try {
      const heard = await listenOnce();
      if (!heard) return announce(pageWords("say.nothingHeard"));
      readsAloud.value = true;
      onHeard(heard);
    } catch {
      announce(pageWords("say.noMicrophone"));
    } finally {
      setListening(false);
    }
  };
  return (
    <button
      type="button"
      class="icon-button microphone"
      aria-label={pageWords("say.microphone")}
      aria-pressed={isListening}
      onClick={listen}
    >
      <Icon name="microphone" />
    </button>
  );
}

export function SayBar({
  prompt,
  onSay,
}: {
  prompt: string;
  onSay(sentence: string): Promise<{ refusal?: string }>;
}): JSX.Element {
  const submit = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const box = event.currentTarget.elements[0] as HTMLInputElement;
    const sentence = box.value.trim();
    box.value = "";
    // Words that never reached the server go back in the box.
    if (sentence && (await onSay(sentence)).refusal === "try_again") box.value ||= sentence;
  };
  return (
    <form class="say-bar" onSubmit={submit}>
      <input
        type="text"
        aria-label={pageWords("say.label")}
        placeholder={prompt}
        maxLength={200}
        autocomplete="off"
        enterKeyHint="send"
      />
      <Microphone onHeard={onSay} />
      <button type="submit" class="icon-button" aria-label={pageWords("say.send")}>
        <Icon name="send" />
      </button>
    </form>
  );
}

export function AsideNote(): JSX.Element {
  const shown = aside.value;
  const close = (): void => {
    aside.value = undefined;
  };
  return (
    <div class="asides" aria-live="polite">
      {shown?.text && (
        <div class="aside">
          <p>
            {shown.heading && <b class="overline">{shown.heading}</b>}
            {shown.text}
          </p>
          <IconButton icon="close" label={pageWords("button.dismiss")} onClick={close} />
          <div class="chips">
            {shown.choices.map(({ label, call }, at) => (
              // Keyed by place, so that the button keeps the focus while a hint grows stronger.
              <button type="button" key={at} onClick={() => play(call.tool, call.arguments)}>
                {capital(label)}
              </button>
            ))}
          </div>
        </div>
      )}
    </div>
  );
}
