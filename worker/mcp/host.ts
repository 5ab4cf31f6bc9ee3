/** What differs between the hosts that a client may be. http/host.ts works it out for each request. */
export interface Host {
  /** A chat mounts another copy of the view for every result that names it. A device with one screen replaces it. */
  isChat: boolean;
  /** Set when tools should say how to sign in. */
  signIn?: { guests: boolean };
  /** Set for a guest who could link: the challenge to put in `save_progress`'s result. */
  challenge?: { header: string; asError: boolean };
}

/** In a chat the view opens a case, shows the notes, and reads an accusation back. */
const SHOWN_IN_A_CHAT = ["start_case", "restart_case", "review_notes", "accuse"];

export const showsView = ({ isChat }: Host, tool: string): boolean => !isChat || SHOWN_IN_A_CHAT.includes(tool);
