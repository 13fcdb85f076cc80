// Heads-up five-card draw and nine-seat hold'em in boardgame.io, with only the moves that the benchmark makes.
// State is in memory.
const { Server, SocketIO } = require("boardgame.io/server");

const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."shdc"].map((suit) => rank + suit));
const ANTE = 5;
const MOVES_A_HAND = 6;

/** A stand-in for ranking: pairs and better by how many cards share a rank. */
const strength = (hand) => hand.reduce((sum, card) => sum + hand.filter((c) => c[0] === card[0]).length, 0);

function pass(G, playerID, verb) {
  G.events.push({ seat: playerID, verb });
  if (G.events.length === MOVES_A_HAND) {
    G.stacks[strength(G.hands[0]) >= strength(G.hands[1]) ? 0 : 1] += G.pot;
    G.pot = 0;
  }
}

const draw = {
  name: "draw",
  disableUndo: true,
  setup: () => ({ deck: [], hands: [[], []], stacks: [1000, 1000], pot: 0, events: [] }),
  turn: { maxMoves: 1 },
  moves: {
    deal({ G, random }) {
      G.deck = random.Shuffle(DECK);
      G.hands = [G.deck.splice(0, 5), G.deck.splice(0, 5)];
      G.stacks = G.stacks.map((stack) => stack - ANTE);
      G.pot = 2 * ANTE;
      G.events = [];
    },
    check: ({ G, playerID }) => pass(G, playerID, "check"),
    pat: ({ G, playerID }) => pass(G, playerID, "pat"),
  },
  playerView: ({ G, playerID }) => ({
    stacks: G.stacks,
    pot: G.pot,
    events: G.events,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID || !G.pot ? hand : hand.map(() => "??"))),
  }),
};

const SEATS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const STAYING = SEATS.slice(5);
const ORDER = [0, ...SEATS, ...STAYING, ...STAYING, ...STAYING];
const BOARD_AFTER = { 9: 3, 13: 1, 17: 1 };
const BLIND = 10;

function pay(G, seat, total) {
  G.stacks[seat] -= total - G.bets[seat];
  G.pot += total - G.bets[seat];
  G.bets[seat] = total;
}

function act(G, seat, verb) {
  G.events.push({ seat, verb });
  G.board.push(...G.deck.splice(0, BOARD_AFTER[G.events.length] ?? 0));
  if (G.events.length === ORDER.length - 1) {
    const strengths = G.hands.map((hand) => (hand.length ? strength([...hand, ...G.board]) : 0));
    G.stacks[strengths.indexOf(Math.max(...strengths))] += G.pot;
    G.pot = 0;
  }
}

const holdem = {
  name: "holdem",
  disableUndo: true,
  setup: () => ({ deck: [], hands: [], board: [], stacks: SEATS.map(() => 1000), bets: [], pot: 0, events: [] }),
  turn: { maxMoves: 1, order: { first: () => 0, next: ({ ctx }) => ORDER[ctx.turn % ORDER.length] } },
  moves: {
    deal({ G, random }) {
      G.deck = random.Shuffle(DECK);
      G.hands = SEATS.map(() => G.deck.splice(0, 2));
      [G.board, G.events, G.bets] = [[], [], SEATS.map(() => 0)];
      pay(G, 7, BLIND / 2);
      pay(G, 8, BLIND);
    },
    fold({ G, playerID }) {
      G.hands[playerID] = [];
      act(G, playerID, "fold");
    },
    call({ G, playerID }) {
      pay(G, playerID, BLIND);
      act(G, playerID, "call");
    },
    check: ({ G, playerID }) => act(G, playerID, "check"),
  },
  playerView: (seen) => ({ ...draw.playerView(seen), board: seen.G.board, bets: seen.G.bets }),
};

// No pings, or it would hang up on players who idle while other tables are being seated.
const transport = new SocketIO({ socketOpts: { pingInterval: 3_600_000 } });
const server = Server({ games: [draw, holdem], transport, origins: [] });
// Koa's listen takes an address in place of a port, which keeps the run on loopback.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(0).then(({ appServer }) => console.log(`port ${appServer.address().port}`));
