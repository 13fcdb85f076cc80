// Made by scripts/js_types.py from feltwork.protocol and feltwork.calls. Change those, and run it.
// An amount is a number of chips with at most two decimals, and goes through chips.js before any arithmetic.

/**
 * @typedef {Record<string, string | number | boolean | null>} Rules
 * @typedef {{text: string, amount: number}} Size
 * @typedef {"" | "extra" | "aside" | "give_up" | "stake" | "wager" | "all_in" | "cards" | "keep" | "deal" |
 *   "seat" | "correction" | "answer" | "words"} Role
 * @typedef {{verb: string, text: string, key?: string, amount?: number, min?: number, max?: number,
 *   sizes?: Size[], confirm?: string, role?: Role, primary?: boolean, before_amount?: string,
 *   cards?: string[], group?: string}} Option
 * @typedef {{cards: string[], text: string, total: number | null, bust: boolean, bet: number,
 *   active: boolean, outcome: string | null, up: string[]}} Hand
 * @typedef {{name: string, stack: number, hands: Hand[], status: string, playing: boolean, to_act: boolean,
 *   bet: number, staked: number, first: boolean, drew: number | null, outcome: string | null,
 *   net: number | null, seconds_left: number | null, bot: string | null, host: boolean,
 *   opening: number | null, blind: string, bank: number | null, on_bank: boolean}} Seat
 * @typedef {{text: string, amount: number, seats: number[], winners: number[], shares: number[], why: string,
 *   cards: string[]}} Pot
 * @typedef {{seat: number, stack?: number, bet?: number, staked?: number, status?: string, playing?: boolean,
 *   drew?: number, hands?: Hand[], outcome?: string, net?: number}} SeatChange
 * @typedef {{seats?: SeatChange[], phase?: string, pot?: number, pots?: Pot[], board?: string[],
 *   winning_cards?: string[], second_board?: string[], third_board?: string[], rabbit_cards?: string[]}}
 *   Changes
 * @typedef {{kind: string, text: string, seat?: number, amount?: number, cards?: string[], hands?: Hand[],
 *   changes?: Changes, pause?: number, spot?: number}} RoundEvent
 * @typedef {{number: number, name: string | null, text: string}} ChatLine
 * @typedef {{name: string, bought: number, stack: number, net: number, corrected: number}} LedgerLine
 * @typedef {{name: string, place: number | null, prize: number | null, bounties?: number, table?: number}}
 *   Standing
 * @typedef {{small_blind: number, big_blind: number, ante?: number, minutes?: number, hands?: number,
 *   break_minutes?: number, big_blind_ante?: number}} Level
 * @typedef {{number: number, id: string}} Listed
 * @typedef {{players: number, chips: number, shortest: number[]}} Elsewhere
 * @typedef {{state: "open" | "running" | "finished", level: number, standings: Standing[], levels: Level[],
 *   on_break: boolean, hands_left: number | null, ticking: boolean, average_stack: number, pool: number,
 *   prizes: number[], lines: string[], starts_at: number | null, entrants: number, left: number,
 *   tables: Listed[], table: number | null, hand_for_hand: boolean, elsewhere: Elsewhere | null,
 *   announcement: string}} Tournament
 * @typedef {{from: string, to: string, amount: number, worth?: string}} Payment
 * @typedef {{name: string, nights: number, net: number, wins: number, places: string}} StandingsLine
 * @typedef {{filled: number, decks: number, label: string, text: string}} Tray
 * @typedef {{id: string, name: string}} ClubName
 * @typedef {{games: string[], dealers_choice: boolean, next_game: string, hands_left: number | null,
 *   chooser: number | null, lines: string[], primer: string[]}} MixView
 * @typedef {{id: string, title: string, private: boolean, betting: boolean, house_rules: string[],
 *   felt: string[], you_host: boolean, host_controls: Option[], clock: number | null, countdown: boolean,
 *   auto_deal: boolean, coach: boolean, paused: boolean, closed: boolean, waiting: string[],
 *   chat: ChatLine[], ledger: LedgerLine[], watchers: string[], next_rules: Rules | null,
 *   next_seats: number | null, time_bank: number, tournament: Tournament | null, settle: Payment[],
 *   series: StandingsLine[], next_table: string | null, can_practise: boolean, tray: Tray | null,
 *   club: ClubName | null, mix: MixView | null, unit: number}} Table
 * @typedef {{type: "view", game: string, version: number, you: number | null, turn: number,
 *   options: Option[], seats: (Seat | null)[], controls: Option[], unavailable: Option[], number: number,
 *   phase: string, prompt: string, summary: string, dealer: Hand | null, pot: number, pots: Pot[],
 *   to_call: number, events: RoundEvent[], rules: Rules, table: Table, place: number | null, left: boolean,
 *   dealt: string[], layout: "dealer" | "ring", hand_size: number, board_size: number, board: string[],
 *   button: number | null, big_blind: number | null, winning_cards: string[], headline: string,
 *   can_hint: boolean, second_board: string[], ahead: Option[], chosen_ahead: string,
 *   level_seconds: number | null, can_play_again: boolean, rabbit_cards: string[], third_board: string[]}}
 *   View
 * @typedef {{type: "done", id: number | string | null}} Done
 * @typedef {{type: "refused", id: number | string | null, code: string, message: string, field?: string,
 *   labelled?: string}} Refused
 * @typedef {{do: string, text: string, value_text: string, value: number | null, detail: string,
 *   best: boolean, share: number | null}} HintLine
 * @typedef {"" | "grey" | "gold" | "green" | "blue" | "red" | "cream" | "orange" | "pink" | "violet"} Colour
 * @typedef {[Colour, number][]} Shares
 * @typedef {{text: string, colour?: Colour, shares?: Shares, marks?: string[], name?: string,
 *   meaning?: string, to?: string, chosen?: boolean}} Cell
 * @typedef {{type: "grid", title: string, columns: string[], rows: ((Cell | string)[])[], words: number}}
 *   Grid
 * @typedef {{type: "squares", grids: Grid[], legend: Cell[]}} Squares
 * @typedef {{text: string, to: string, action: string, name: string, key: string, primary: boolean,
 *   confirm: string, content: string, file: string, export: string, imports: boolean}} Link
 * @typedef {{type: "hint", turn: number, text: string, lines: HintLine[], note: string,
 *   amount: number | null, squares: Squares | null, link: Link | null}} Hint
 * @typedef {{type: "remark", text: string, mistake: boolean}} Remark
 * @typedef {{type: "moved", table: string, message: string}} Moved
 * @typedef {{type: "watch", table: string, message: string}} Watch
 * @typedef {{type: "address", url: string, message: string, link: string}} NewAddress
 * @typedef {View | Done | Refused | Hint | Remark | Moved | Watch | NewAddress} Message
 * @typedef {{equity: number[], exact: boolean, standard_error: number, cpu_seconds: number, win: number[],
 *   tie: number[], standard_errors: number[], combinations: number[], deals: number, text: string,
 *   deals_per_cpu_second?: number, seed?: number, high?: number[], low?: number[]}} Equity
 * @typedef {{number: number, hand: string[], dealer: string[], played: string, best: string, cost: number,
 *   text: string, step: number, remark: string, board: string[], big_blinds: number}} Mistake
 * @typedef {{hands: string[], board?: string, dead?: string, game?: string, deals?: number | null,
 *   exact?: boolean, seed?: number | null}} EquityRequest
 * @typedef {{progress: number, so_far?: any, result?: any}} JobStep
 * @typedef {{name: string, title: string, hand_size: number, board_size: number, deck: string[]}} EquityGame
 * @typedef {{text: string, add?: string[], remove?: string[]}} RangeRequest
 * @typedef {{text: string, cells: Record<string, number>, share: number, words: string}} RangeGrid
 * @typedef {{name: string, text: string, rules: Rules, title: string, max_seats: number | null}} Preset
 * @typedef {{name: string, label: string, choices: [any, string][], optional: boolean}} RuleInfo
 * @typedef {[string, string[]][]} Guide
 * @typedef {{name: string, title: string, min_seats: number, max_seats: number, default_seats: number,
 *   presets: Preset[], rules: RuleInfo[], guide: Guide, levels: string[], about: string,
 *   layout: "dealer" | "ring", hand_size: number, board_size: number, keys: [string, string][],
 *   private_seats: number, wallet: boolean, nights: boolean, featured: string, coach: boolean, more: boolean,
 *   primer: string[]}} GameInfo
 * @typedef {{rules: Rules, house_rules: string[], guide: Guide, max_seats: number | null,
 *   keys: [string, string][]}} RulesInWords
 * @typedef {{reason: string, hands: number, files: number, names: string[]}} LeftOut
 * @typedef {{added: number, known: number, text: string, left_out: LeftOut[], candidates: string[],
 *   number: number | null}} Imported
 * @typedef {{text: string, share: number, result: Imported | null}} ImportStep
 * @typedef {{name: string, hands: Hand[], cards: string, score: string}} Opponent
 * @typedef {{number: number, game: string, title: string, finished_at: number | null, hands: Hand[],
 *   cards: string, score: string, opponent: string, opponent_hands: Hand[], bet: number | null,
 *   net: number | null, outcome: string, result: string, imported: boolean, opponents: Opponent[],
 *   board: string[], board_cards: string, second_board: string[], third_board: string[], straddle: string,
 *   tournament: number | null, verdict: string, unit: string, origin: string, rake: number | null}} PastRound
 * @typedef {{text: string, view: View}} RoundStep
 * @typedef {{text: string, step: number}} RoundStreet
 * @typedef {{round: PastRound, steps: RoundStep[], newer: number, streets: RoundStreet[]}} SteppedRound
 * @typedef {{played: number, won: number, mark: string}} Score
 * @typedef {{title: string, rounds: number, wins: number, pushes: number, losses: number,
 *   win_rate: number | null, net: number, text: string, unit: string}} Tally
 * @typedef {{number: number, wallet: number, rebought: number}} WalletPoint
 * @typedef {{overall: Tally, games: Tally[], wallet: WalletPoint[], wallet_text: string, wiped_text: string}}
 *   HistoryTotals
 * @typedef {{id: string, name: string, own_table: string, named: boolean, notice: string}} Me
 * @typedef {{id: string, name: string, about: string}} ClubSummary
 * @typedef {{url: string, seconds: number}} DeviceLink
 * @typedef {{id: string, game: string, title: string, names: string[], seats: number, stack: number | null,
 *   private: boolean, staked: number, closed: boolean, ledger: LedgerLine[], own_rules: Rules | null,
 *   tournament: string | null, night: number, next_table: string | null, can_play_again: boolean,
 *   ended_at: number | null}} TableSummary
 * @typedef {{game: string, rules?: Rules | string | null, level?: string | null, tournament?: boolean,
 *   many_tables?: boolean}} PrivateTableRequest
 * @typedef {{id: string, url: string}} TableLink
 * @typedef {{name: string, text: string, notice: string}} CarrierOffer
 * @typedef {{state: "unavailable" | "off" | "opening" | "open" | "failed", message: string, url: string,
 *   consent_url: string, offers: CarrierOffer[]}} Online
 * @typedef {{id: string, name: string, own_table: string, named: boolean, notice: string, token: string}}
 *   SignedIn
 * @typedef {{address: string, values?: Record<string, string>, action?: string, changed?: string,
 *   zone?: string}} ReportRequest
 * @typedef {{type: "paragraph", text: string, tone: "" | "quiet" | "note" | "question" | "right" | "wrong",
 *   lead: string}} Paragraph
 * @typedef {{type: "bullets", lines: string[]}} Bullets
 * @typedef {{label: string, text: string, meaning: string}} Figure
 * @typedef {{type: "figures", figures: Figure[], shares: Shares}} Figures
 * @typedef {{label: string, points: [number, number][], colour: Colour,
 *   stroke: "solid" | "dashed" | "dotted" | "faint" | "band" | "bars", figure: string}} Line
 * @typedef {{type: "plot", text: string, unit: string, lines: Line[], rings: Line | null, reach: number[]}}
 *   Plot
 * @typedef {{name: string, cards: string[], text: string}} Holding
 * @typedef {{type: "cards", holdings: Holding[], tray: Tray | null}} Cards
 * @typedef {{type: "countdown", prompt: string, cards: string[], at_a_time: number, to: string}} Countdown
 * @typedef {{to: string, text: string, holdings: Holding[], number: number | null, title: string,
 *   time: number | null, figure: Figure | null}} Entry
 * @typedef {{type: "entries", title: string, entries: Entry[]}} Entries
 * @typedef {{type: "links", links: Link[], moves: boolean}} Links
 * @typedef {{value: string, label: string, detail: string, share: number}} Choice
 * @typedef {Record<string, string[]>} Needs
 * @typedef {{verb: string, text: string, key: string, needs: string}} Command
 * @typedef {{type: "field", name: string, label: string, value: string, choices: Choice[],
 *   kind: "text" | "number" | "lines" | "cards" | "range" | "switch" | "radio" | "tiles" | "file",
 *   about: string, placeholder: string, live: boolean, needs: Needs, button: string, commands: Command[]}}
 *   Field
 * @typedef {{type: "form", blocks: Block[], buttons: Link[], in_turn: boolean, concludes: boolean}} Form
 * @typedef {{type: "section", title: string, blocks: Block[],
 *   look: "panel" | "plain" | "folded" | "appendix" | "empty", name: string, links: Link[], needs: Needs,
 *   key: string}} Section
 * @typedef {{type: "columns", blocks: Block[], weights: number[]}} Columns
 * @typedef {Paragraph | Bullets | Figures | Grid | Squares | Plot | Cards | Countdown | Entries | Links |
 *   Field | Form | Section | Columns} Block
 * @typedef {{type: "document", title: string, blocks: Block[], lead: string, links: Link[], address: string,
 *   news: string, spoken: string, focus: string, printable: boolean, question: Link | null,
 *   commands: Command[], done: boolean, poll: string}} Document
 * @typedef {{type: "working", text: string, share: number, if_stopped: string}} Working
 * @typedef {{store: string, url: string, loopback_only: boolean}} ServerInfo
 * @typedef {{small_blind: number, big_blind: number, ante?: number, minutes?: number, hands?: number,
 *   break_minutes?: number, big_blind_ante?: number}} LevelRequest
 * @typedef {{levels?: LevelRequest[] | string | null, payouts?: number[] | null, minutes?: number,
 *   late_entry_until?: number, rebuys_until?: number, entrants?: number | null, starts_at?: number | null,
 *   add_on?: number, bounty?: number}} TournamentRequest
 * @typedef {{game: string, rules?: Rules | string | null, seats?: number | null, stack?: number,
 *   clock?: number | null, coach?: boolean | null, min_stack?: number | null, max_stack?: number | null,
 *   time_bank?: number, tournament?: TournamentRequest | null, club?: string | null, approval?: boolean,
 *   chip_worth?: string, games?: string[] | string | null, dealers_choice?: boolean}} TableRequest
 * @typedef {{number: number, events: Record<string, number>[]}} AllInChances
 */

/** By its route, what each call is given and what it answers, or each step of that.
 * @typedef {{
 *   "GET /api/coach/rounds/{number}": [{number: string | number}, Mistake[]],
 *   "POST /api/equity": [EquityRequest, JobStep],
 *   "GET /api/equity/games": [{}, EquityGame[]],
 *   "POST /api/equity/range": [RangeRequest, RangeGrid],
 *   "GET /api/games": [{}, GameInfo[]],
 *   "GET /api/games/{game}/rules": [{game: string | number} & Rules, RulesInWords],
 *   "GET /api/history/export": [{format?: string}, Response],
 *   "POST /api/history/imports": [File, ImportStep],
 *   "GET /api/history/rounds/{number}": [{number: string | number}, SteppedRound],
 *   "GET /api/history/score": [{game?: string, since?: string}, Score],
 *   "GET /api/history/totals": [{}, HistoryTotals],
 *   "GET /api/me": [{}, Me],
 *   "PATCH /api/me": [{name: string}, Me],
 *   "GET /api/me/clubs": [{}, ClubSummary[]],
 *   "POST /api/me/links": [{table?: string | null}, DeviceLink],
 *   "GET /api/me/tables": [{closed?: boolean}, TableSummary[]],
 *   "POST /api/me/tables": [PrivateTableRequest, TableLink],
 *   "DELETE /api/online": [{}, Online],
 *   "GET /api/online": [{}, Online],
 *   "POST /api/online": [{carrier: string}, Online],
 *   "POST /api/players": [{name?: string | null}, SignedIn],
 *   "POST /api/qr": [{url: string}, Response],
 *   "POST /api/reports": [ReportRequest, Document | Working],
 *   "GET /api/server": [{}, ServerInfo],
 *   "POST /api/tables": [TableRequest, TableLink],
 *   "POST /api/tables/{table}/again": [{table: string | number}, TableLink],
 *   "GET /api/tables/{table}/chances": [{table: string | number}, AllInChances],
 *   "POST /api/tokens": [{code: string}, SignedIn],
 * }} Calls
 */

export {};
