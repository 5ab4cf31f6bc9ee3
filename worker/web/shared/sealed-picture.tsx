import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

export type SealedPicture = (props: { name?: string }) => JSX.Element | null;

async function sourceOf(response: Response): Promise<string> {
  if (!response.ok) throw new Error("The picture was refused.");
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  return new Promise((resolve) => reader.addEventListener("load", () => resolve(String(reader.result))));
}

/**
 * A picture with no address, since the server gives it only to whoever has opened what it is on. The words say all that
 * matters, so one that fails to come is left out.
 */
export function sealedPicture(ask: (name: string) => Promise<Response>): SealedPicture {
  const fetched = new Map<string, Promise<string>>();
  return function Picture({ name }) {
    const [loaded, setLoaded] = useState<{ name: string; source: string }>();
    useEffect(() => {
      if (!name) return;
      const picture = fetched.get(name) ?? ask(name).then(sourceOf);
      fetched.set(name, picture);
      picture.then(
        (source) => setLoaded({ name, source }),
        () => fetched.delete(name),
      );
    }, [name]);
    return loaded && loaded.name === name ? <img class="clue-picture" src={loaded.source} alt="" /> : null;
  };
}
