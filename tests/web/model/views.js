// The least of a view that the model reads.

export function hand(cards, more = {}) {
  return { cards: cards.split(" "), text: "", bet: 0, outcome: null, ...more };
}

export function seat(more = {}) {
  return { name: "Ada", stack: 1000, hands: [], staked: 0, outcome: null, net: null, opening: 1000, ...more };
}

export function view(more = {}) {
  const table = { id: "t1", paused: false, closed: false, host_controls: [] };
  const lists = { options: [], controls: [], events: [], pots: [] };
  return {
    headline: "",
    you: 0,
    number: 1,
    turn: 1,
    phase: "play",
    seats: [seat()],
    table,
    ...lists,
    ...more,
  };
}
