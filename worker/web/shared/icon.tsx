import type { JSX } from "preact";

const STROKES = {
  scene: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21",
  people:
    "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20a6.5 6 0 0 1 13 0M16 5a3.3 3.3 0 0 1 0 6.3M18 14.6a6 6 0 0 1 3.5 5.4",
  notebook: "M6 3h13v18H6zM3.5 7.5h4M3.5 12h4M3.5 16.5h4M11 8h5M11 12h5",
  accuse: "M12 3v17M7 20.5h10M4.5 7h15M5 7l-3 7a3 2.5 0 0 0 6 0zM19 7l-3 7a3 2.5 0 0 0 6 0z",
  hint: "M9 17.5h6M10 21h4M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5",
  keypad: "M5 2.5h14v19H5zM8.5 6.5h7M9 11.5v.1M12 11.5v.1M15 11.5v.1M9 14.5v.1M12 14.5v.1M15 14.5v.1M12 17.5v.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  back: "M14.5 5.5 8 12l6.5 6.5",
  send: "M12 19V5M6 11l6-6 6 6",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  done: "M5 12.5 10 17.5 19 7",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
