<div class="prose">
  <h1>About Feltwork</h1>
  <p class="lead">Feltwork is a card room that you run yourself. It deals twelve kinds of poker, and
  blackjack, for play chips. It needs no account, and calls no other computer unless you go online.</p>
  <h2>The approach</h2>
  <p>The rules are written once, on the server. This page holds none of them: it sends a line of text, such as
  <code>hit</code> or <code>raise 75</code>, and gets back a view of the table with the moves that are legal.
  Each view is built from what its player may know, so a hidden card never reaches the browser. Every move is
  saved before it is shown, which is why a reload or a restart loses nothing.</p>
  <h2>The architecture</h2>
  <p>A game is a few pure functions over a round that never changes in place. A table puts seats, stacks and
  clocks around any game. The room runs the tables, saves them in SQLite or PostgreSQL, and lets computer
  players act through the same door as people. The browser, the terminal and the desktop window are three thin
  faces on that one room.</p>
  <h2>This page</h2>
  <p>The markup is XHTML 1.1, and all styling is in one CSS 2.1 sheet. The script is plain JavaScript classes,
  with no framework and no build step. A model that knows nothing of the document paces the cards, lays out the
  seats and counts your games since a reset, which it keeps in a cookie. Other classes draw what the model says, and
  controllers turn taps and keys into commands. The cards and chips are vector drawings, sharp on any screen.</p>
  <p>Feltwork is free software under the MIT licence.</p>
</div>
