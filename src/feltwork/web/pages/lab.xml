<div class="study">
  <h1>Counter’s lab</h1>
  <p class="lead">For any blackjack game: when the count changes the play, how much to bet, and what that earns.</p>
  <form id="setting" action="">
    <div id="lab-games"></div>
    <p id="problem" class="problem"></p>
    <p id="lab-actions" class="hidden">
      <button type="submit" id="work" class="button primary">Work it out</button>
      <button type="button" id="compare" class="button">Add a second game</button>
    </p>
  </form>
  <p id="lab-stage" class="muted"></p>
  <div id="progress"></div>
  <p id="better" class="notice hidden"></p>
  <div id="findings"></div>
  <p class="footnote">The address of this page holds your setting, so you can keep it or send it to a friend. Edges and
    indices come from an exact solver, and wins from simulated rounds. Amounts are in chips.</p>
</div>
