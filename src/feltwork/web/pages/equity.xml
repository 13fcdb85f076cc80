<div class="study">
  <h1>Poker equity</h1>
  <p class="lead">Each hand’s share of the pot, if all the cards were dealt now.</p>
  <div class="columns">
    <div class="panel">
      <form id="deal" action="">
        <p id="poker-games"><label for="game">Game</label> <select id="game"><option value="holdem">Texas hold’em</option></select></p>
        <div id="holdings"></div>
        <p><button type="button" id="add-hand" class="disclosure">Add a hand</button></p>
        <div id="common-cards"></div>
        <p id="problem" class="problem"></p>
        <p class="actions">
          <button type="submit" id="calculate" class="button primary">Calculate</button>
          <button type="button" id="clear" class="button">Clear</button>
        </p>
        <div id="progress"></div>
        <p id="method" class="muted"></p>
      </form>
    </div>
    <div class="panel">
      <h2 id="picking" class="caption">Cards</h2>
      <div id="deck"></div>
      <div id="range-tools">
        <div id="range"></div>
        <p id="range-size" class="muted"></p>
      </div>
    </div>
  </div>
  <p class="said note">Type cards as <code>AsKs</code>, or a range as <code>QQ+,AK</code>, <code>A2s+</code>,
    <code>T9s-65s</code> or <code>15%</code>. <code>AQo:50%</code> plays a hand half of the time. An empty hand is
    random. In stud, give the cards that you know of each hand. The address of this page holds your question, so you can send it to a friend.</p>
</div>
