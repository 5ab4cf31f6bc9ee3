import { tokenHeader } from "../shared/kept.ts";
import { sealedPicture } from "../shared/sealed-picture.tsx";
import { store } from "./store.ts";

export const CluePicture = sealedPicture((name) =>
  fetch("/api/picture", {
    method: "POST",
    headers: { "Content-Type": "application/json", ...tokenHeader() },
    body: JSON.stringify({ game: store.state.value?.game, name }),
  }),
);
