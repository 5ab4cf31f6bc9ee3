import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tokenHeader } from "../shared/kept.ts";
import { store } from "./store.ts";

/** It has no address, since the server gives it only to a game that has opened its clue. */
async function fetchPicture(name: string): Promise<string> {
  const headers = { "Content-Type": "application/json", ...tokenHeader() };
  const body = JSON.stringify({ game: store.state.value?.game, name });
  const response = await fetch("/api/picture", { method: "POST", headers, body });
  if (!response.ok) throw new Error("The picture was refused.");
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  return new Promise((resolve) => reader.addEventListener("load", () => resolve(String(reader.result))));
}

const fetched = new Map<string, Promise<string>>();

/** The clue's words say all that matters, so a picture that fails to come is left out. */
export function CluePicture({ name }: { name?: string }): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ name: string; source: string }>();
  useEffect(() => {
    if (!name) return;
    const picture = fetched.get(name) ?? fetchPicture(name);
    fetched.set(name, picture);
    picture.then(
      (source) => setLoaded({ name, source }),
      () => fetched.delete(name),
    );
  }, [name]);
  return loaded && loaded.name === name ? <img class="clue-picture" src={loaded.source} alt="" /> : null;
}
