import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomView } from "../../game/room/index.ts";
import { play } from "../page/moves.ts";
import { Scrolling } from "../shared/parts.tsx";
import { pageWords } from "../shared/words.ts";

const LENGTH = 4;

export function Keypad({ room: { tried, codesLeft, codeNotes } }: { room: RoomView["room"] }): JSX.Element {
  const [digits, setDigits] = useState("");
  const isTried = tried.includes(digits);
  const press = (digit: string): void => setDigits((before) => (before + digit).slice(0, LENGTH));
  const rubOut = (): void => setDigits((before) => before.slice(0, -1));
  const enter = (event: Event): void => {
    event.preventDefault();
    setDigits("");
    void play("enter_code", { code: digits });
  };
  const type = ({ key }: KeyboardEvent): void => {
    if (/^\d$/.test(key)) press(key);
    if (key === "Backspace") rubOut();
  };
  const keyFor = (digit: string): JSX.Element => (
    <button type="button" key={digit} onClick={() => press(digit)}>
      {digit}
    </button>
  );
  return (
    <Scrolling look="door" label={pageWords("keypad.door")}>
      <form class="keypad" onSubmit={enter} onKeyDown={type}>
        <output aria-label={pageWords("keypad.soFar")}>{digits.padEnd(LENGTH, "·")}</output>
        {[..."123456789"].map(keyFor)}
        <button type="button" class="word" onClick={rubOut}>
          {pageWords("keypad.delete")}
        </button>
        {keyFor("0")}
        <button type="submit" class="word primary" disabled={digits.length < LENGTH || isTried}>
          {pageWords("keypad.enter")}
        </button>
      </form>
      <p class={codesLeft === 1 ? "problem" : "fine"} role="status">
        {pageWords(isTried ? "keypad.alreadyTried" : "keypad.triesLeft", { count: codesLeft })}
      </p>
      {codeNotes.map((note) => (
        <p key={note} class="code-note">
          {note}
        </p>
      ))}
      {tried.length > 0 && (
        <ul class="tried" aria-label={pageWords("keypad.tried")}>
          {tried.map((code) => (
            <li key={code}>
              <s>{code}</s>
            </li>
          ))}
        </ul>
      )}
    </Scrolling>
  );
}
