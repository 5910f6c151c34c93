// Turns what the camera's frames read into taps. A card that is held in view is one tap, however long it stays.

const AGREEING_FRAMES = 3;
// A held card is often unreadable for a moment, so it has gone only after this many frames and this long without it.
const [GONE_FRAMES, GONE_MS] = [8, 1200];

// Returns a function that takes a frame's card or null, and its time, and returns the card to tap or null.
export function watchForTaps() {
  const held = new Map();
  let [candidate, agreeing, frame] = [null, 0, 0];
  return (card, ms) => {
    frame += 1;
    if (held.has(card)) held.set(card, { frame, ms });
    for (const [other, seen] of held) if (frame - seen.frame >= GONE_FRAMES && ms - seen.ms >= GONE_MS) held.delete(other);
    agreeing = card === candidate ? agreeing + 1 : 1;
    candidate = card;
    if (!card || agreeing < AGREEING_FRAMES || held.has(card)) return null;
    held.clear();
    held.set(card, { frame, ms });
    return card;
  };
}
