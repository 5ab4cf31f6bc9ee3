/** Cases that are sold. */

export const enterCode = "enter an unlock code";
export const whichCode = "What are the six words of your unlock code?";

export const locked = (title: string): string =>
  `${title} needs an unlock code, which comes with a copy from its shop. Say unlock and the six words, or list the cases.`;

export const unlocked = (title: string): string =>
  `${title} is on your shelf, and you should keep its code in case this game is lost. Say start ${title} when you are ready.`;

export const REFUSED = {
  unknown: "That is no unlock code of mine, and a word may have been misheard. Say all six words again.",
  revoked: "That code has been withdrawn. Ask the shop that sold it.",
  used_up:
    "That code is in use on as many shelves as it opens. Carry on with one of those games, or ask the shop; a place also comes free when a game is erased or expires.",
  withdrawn: "That code's case is no longer on the shelf. Ask the shop that sold it.",
};
