// A game with no part of its own on the page. The unit's screen says all that there is.

export const DRAWINGS = [];
export const rows = () => [];
export const picture = () => null;
